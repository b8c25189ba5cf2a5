package sandlab;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.engine.Mode;
import sandlab.homework.Marker;
import sandlab.math.PortableMath;
import sandlab.session.tools.Gesture;
import sandlab.session.tools.GestureFactory;
import sandlab.workspace.Delivery;
import sandlab.workspace.Driver;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "math",
            "text",
            "material",
            "grid",
            "formula",
            "rule",
            "engine",
            "body",
            "snapshot",
            "scenario",
            "sim",
            "explain",
            "palette",
            "json",
            "migration",
            "reader",
            "io",
            "document",
            "picture",
            "homework",
            "workspace",
            "session",
            "drawing",
            "experiment",
            "web",
            "api",
            "ui",
            "cli");
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("sandlab");
    private static final DescribedPredicate<JavaClass> FILES_OR_DISPLAY = resideInAnyPackage(
                    "java.awt..",
                    "javax.imageio..",
                    "java.nio.file..",
                    "java.nio.channels..",
                    "java.net..",
                    "java.lang.reflect..",
                    "sandlab.io")
            .or(nameMatching("java[.]io[.](File|RandomAccessFile).*|.*[.]FileUtils"));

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

    /** Each package and each sub-package is a slice of its own, so a cycle between a package and its child counts too. */
    @Test
    void thereIsNoCycleAmongPackagesAndSubPackages() {
        slices().matching("sandlab.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "tools.jackson.., json io",
        "org.knowm.., picture",
        "org.fxmisc.., ui",
        "org.dyn4j.., body",
        "javafx.., ui",
        "org.controlsfx.., ui",
        "picocli.., cli",
        "sandlab.engine.bitwise.., engine",
        "sandlab.body.terrain.., body",
        "sandlab.body.displacement.., body"
    })
    void aLibraryOrAnInnerPackageIsUsedOnlyAtHome(String used, String homes) {
        noClasses()
                .that()
                .resideOutsideOfPackages(Stream.of(homes.split(" "))
                        .map(home -> "sandlab." + home + "..")
                        .toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(used)
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "engine.array, engine.bitwise",
        "engine.bitwise, engine.array",
        "body.terrain, body.displacement",
        "body.displacement, body.terrain"
    })
    void packagesWithSeparateJobsDoNotKnowEachOther(String one, String other) {
        noClasses()
                .that()
                .resideInAPackage("sandlab." + one)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("sandlab." + other)
                .check(SOURCE);
    }

    @Test
    void theModelAndTheReaderNeedNoDisplayFilesOrReflection() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(0, LAYERS.indexOf("io")))
                .or()
                .resideInAnyPackage("sandlab.workspace", "sandlab.session..", "sandlab.drawing..")
                .should()
                .dependOnClassesThat(FILES_OR_DISPLAY)
                .check(SOURCE);
    }

    @Test
    void onlyTheClassesThatOpenADocumentOrItsImagesTouchFiles() {
        noClasses()
                .that(resideInAPackage("sandlab.document"))
                .and()
                .haveNameNotMatching(".*[.](ScenarioDocument|Shipped|PaintFiles|PaintFile|PngPixels)\\b.*")
                .should()
                .dependOnClassesThat(FILES_OR_DISPLAY)
                .check(SOURCE);
    }

    /**
     * Everything else in {@code Math} and {@code StrictMath} must go through {@link PortableMath}. The packages that
     * are left out only show results, or record what the user does as data.
     */
    @Test
    void codeThatAffectsCellsUsesOnlyMathThatIsExactOnEveryPlatform() {
        String exact = "min|max|abs|floor|ceil|sqrt|signum|copySign|floorMod|floorDiv|multiplyHigh|\\w+Exact";
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "sandlab.text",
                        "sandlab.palette",
                        "sandlab.session",
                        "sandlab.drawing..",
                        "sandlab.web..",
                        "sandlab.picture",
                        "sandlab.experiment..",
                        "sandlab.homework",
                        "sandlab.ui..",
                        "sandlab.cli")
                .and()
                .doNotBelongToAnyOf(PortableMath.class)
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "the target is an inexact function",
                        access -> access.getTargetOwner().getSimpleName().matches("(Strict|Fast)?Math")
                                && !access.getName().matches(exact)))
                .check(SOURCE);
    }

    /**
     * A view shows the session, and passes input on to it. So it cannot play, turn pages, use tools or mark homework in a
     * way of its own, and the window and the web player cannot drift apart.
     */
    @Test
    void theViewsLeaveAllBehaviourToTheSession() {
        noClasses()
                .that()
                .resideInAnyPackage("sandlab.ui..", "sandlab.web..", "sandlab.drawing..")
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        Gesture.class, GestureFactory.class, Driver.class, Delivery.class, Marker.Marking.class))
                .orShould()
                .callConstructorWhere(DescribedPredicate.describe(
                        "it makes a part of a session",
                        call -> call.getTargetOwner()
                                .getSimpleName()
                                .matches("Reply|LessonPage|Workspace|SimulationLoop")))
                .orShould()
                .callMethodWhere(
                        DescribedPredicate.describe(
                                "it moves the run or edits the workspace by itself",
                                call -> call.getTargetOwner()
                                                .getSimpleName()
                                                .matches("Playhead|Workspace|SimulationLoop")
                                        && !call.getName()
                                                .matches(
                                                        "setup|work|playhead|revision|hash|targetStep|timelineAfterSeek|isUnsaved|hasUnsavedEdits|markSaved(As)?")))
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("sandlab.ui..")
                .and()
                .doNotHaveSimpleName("Exporter")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("sandlab.web..")
                .check(SOURCE);
    }

    /** A class that needs to know something about a mode asks for the mode's abilities. */
    @Test
    void noClassTestsForTheBitwiseMode() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Mode.class)
                .should()
                .accessField(Mode.class, "BITWISE")
                .check(SOURCE);
    }

    private static String[] packages(int from, int until) {
        return LAYERS.subList(from, until).stream()
                .map(layer -> "sandlab." + layer + "..")
                .toArray(String[]::new);
    }

    @Test
    void onlyTheMigrationsKnowOlderVersions() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".java")
                            && !file.getParent().endsWith("migration")))
                    .allSatisfy(file -> assertThat(Files.readString(file))
                            .as("%s", file)
                            .doesNotContainPattern("(?i)\\b(version|release)[\\\\\",: ]+\\d"));
        }
    }
}
