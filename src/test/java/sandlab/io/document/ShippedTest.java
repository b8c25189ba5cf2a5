package sandlab.io.document;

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

class ShippedTest {
    static Stream<Shipped> gallery() {
        return Shipped.all().stream().filter(shipped -> shipped.group().isEmpty());
    }

    @Test
    void everyFileInExperimentsIsShippedValidAndFoundByItsName() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("experiments"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".json"))).hasSameSizeAs(Shipped.all());
        }
        for (Shipped shipped : Shipped.all()) {
            assertThat(Shipped.named(shipped.name())).contains(shipped);
            assertThat(shipped.document().scenario().description()).isNotBlank();
            assertThat(shipped.document().scenario().version()).isEqualTo(2);
            assertThat(shipped.document().warnings()).isEmpty();
            assertThat(shipped.document().panes())
                    .allMatch(pane -> !pane.caption().isBlank());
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
