package sandlab.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.experiment.Comparison;
import sandlab.scenario.Scenario;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ShippedTest {
    static Stream<Shipped> gallery() {
        return Shipped.all().stream()
                .filter(shipped -> List.of("", "automata", "heat").contains(shipped.group()));
    }

    @Test
    void everyFileInExperimentsIsShippedValidAndFoundByItsName() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("experiments"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".json"))).hasSameSizeAs(Shipped.all());
        }
        for (Shipped shipped : Shipped.all()) {
            assertThat(Shipped.named(shipped.name())).contains(shipped);
            assertThat(shipped.document().scenario().description()).isNotBlank();
            assertThat(shipped.document().text())
                    .as("needs no migration")
                    .isEqualTo(Files.readString(Path.of(shipped.source())));
            assertThat(shipped.document().warnings()).isEmpty();
            assertThat(shipped.document().panes())
                    .allMatch(pane -> !pane.caption().isBlank());
        }
    }

    @Test
    void aFolderMayBePartOfAName() {
        assertThat(Shipped.named("bench/avalanche").map(Shipped::path)).contains("bench/avalanche.json");
        assertThat(Shipped.named("lessons/10-life").map(Shipped::path)).contains("lessons/10-life.json");
    }

    @Test
    void theLessonsAreInTheOrderOfTheirNumbers() {
        for (List<Shipped> listed : List.of(Shipped.all(), Shipped.byTopic())) {
            assertThat(listed.stream()
                            .filter(shipped -> shipped.group().equals("lessons"))
                            .map(shipped -> Integer.parseInt(shipped.name().replaceAll("-.*", ""))))
                    .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13);
        }
    }

    @Test
    void everySliderOfAnAutomatonWorksAtBothEnds() {
        for (Shipped shipped :
                gallery().filter(one -> one.group().equals("automata")).toList()) {
            JsonNode parameters =
                    new JsonMapper().readTree(shipped.document().text()).path("parameters");
            for (String name : parameters.propertyNames()) {
                if (parameters.get(name).isObject()) {
                    List<ScenarioDocument> ends = Stream.of("min", "max")
                            .map(end -> "parameters." + name + "="
                                    + parameters.get(name).get(end))
                            .map(setting -> shipped.document().with(Worlds.settings(setting)))
                            .toList();
                    assertThat(ends)
                            .allSatisfy(end -> assertThat(end.warnings()).isEmpty());
                    assertThat(ends.get(0).scenario().isSameRunAs(ends.get(1).scenario()))
                            .as("%s of %s", name, shipped.name())
                            .isFalse();
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("gallery")
    void theModesAgreeUnlessTheScenarioBreaksWakingOnPurpose(Shipped shipped) {
        Scenario scenario =
                shipped.document().with(Worlds.settings("steps=200")).scenario();
        List<Scenario> variants = Stream.of(Mode.values())
                .filter(mode -> mode.serves(scenario.rules().scheme()))
                .map(mode -> scenario.withEngine(scenario.engine().withMode(mode)))
                .toList();
        assertThat(Comparison.of(variants, () -> {}).identical())
                .isEqualTo(scenario.engine().wakeNeighbours());
    }
}
