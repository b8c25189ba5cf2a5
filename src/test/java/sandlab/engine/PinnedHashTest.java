package sandlab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import sandlab.Worlds;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.Shipped;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Any change to these hashes changes users' results. {@code pinned-hashes.csv} has a name, a step and a hash. */
class PinnedHashTest {
    @ParameterizedTest
    @CsvFileSource(resources = "pinned-hashes.csv")
    void everyModeThatServesAScenarioMeetsItsHash(String name, int step, String hash) {
        Scenario scenario = ScenarioDocument.open(name)
                .with(Worlds.settings("engine.wakeNeighbours=true", "engine.threads=2"))
                .scenario();
        for (Mode mode : Mode.values()) {
            if (mode.serves(scenario.rules().scheme())) {
                try (var run =
                        new Simulation(scenario.withEngine(scenario.engine().withMode(mode)))) {
                    assertThat(Worlds.advance(run, step).hash()).as("%s", mode).isEqualTo(hash);
                }
            }
        }
    }

    @Test
    void everyShippedScenarioHasOne() throws IOException {
        try (var table = new Scanner(getClass().getResourceAsStream("pinned-hashes.csv"))) {
            assertThat(table.useDelimiter(",.*\\R").tokens())
                    .containsExactlyInAnyOrderElementsOf(
                            Shipped.all().stream().map(Shipped::name).toList());
        }
    }
}
