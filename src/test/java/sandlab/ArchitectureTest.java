package sandlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "text",
            "material",
            "grid",
            "rule",
            "engine",
            "body",
            "snapshot",
            "scenario",
            "sim",
            "explain",
            "render",
            "json",
            "reader",
            "io",
            "api",
            "experiment",
            "session",
            "ui",
            "cli");
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("sandlab");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        assertThat(SOURCE)
                .allMatch(type -> LAYERS.contains(type.getPackageName().split("\\.")[1]));
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(0, layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(layer, layer + 1))
                    .check(SOURCE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tools.jackson.., io",
        "org.knowm.., io",
        "org.fxmisc.., ui",
        "org.dyn4j.., body",
        "javafx.., ui",
        "org.controlsfx.., ui",
        "picocli.., cli"
    })
    void aLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage("sandlab." + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void theModelNeedsNoDisplayFilesOrReflection() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(0, LAYERS.indexOf("io")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "java.io..", "java.nio.file..", "java.lang.reflect..")
                .check(SOURCE);
    }

    private static String[] packages(int from, int until) {
        return LAYERS.subList(from, until).stream()
                .map(layer -> "sandlab." + layer + "..")
                .toArray(String[]::new);
    }
}
