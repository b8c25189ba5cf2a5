package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CheckpointCommandsTest extends CommandFixture {
    @Test
    void aCheckpointCarriesOnWhereverAScenarioOpens() {
        JsonNode straight = sandlab("run crates --steps 500 --seed 4 --json").json();
        assertThat(straight.at("/bodies/11/name").asString()).isEqualTo("ball");
        assertThat(straight.at("/bodies/11/y").asDouble()).isGreaterThan(100);

        sandlab("run crates --steps 137 --seed 4 --mode naive --save ~/saved.json");
        assertThat(sandlab("run ~/saved.json --steps 300 --save ~/saved.json").status)
                .isZero();
        JsonNode resumed = sandlab("run ~/saved.json --steps 500 --json").json();
        assertThat(List.of("hash", "ledger", "bodies", "mode"))
                .allMatch(key -> resumed.get(key).equals(straight.get(key)));
        assertThat(sandlab("compare ~/saved.json --steps 320").out).startsWith("identical");
        assertThat(sandlab("run ~/saved.json --steps 299").err).contains("already at step 300");
    }

    @Test
    void aSavedFluxGoesByWhatItCountsAndAChangedOneIsRefused() {
        sandlab("run hopper --steps 150 --save ~/saved.json");
        JsonNode straight = sandlab("run hopper --json").json().at("/probes/discharge");
        assertThat(straight.asDouble()).isPositive();
        assertThat(sandlab("run ~/saved.json --json --set sweep=null --set probes.0.name=q")
                        .json()
                        .at("/probes/q"))
                .isEqualTo(straight);
        assertThat(sandlab("run ~/saved.json --json --set materials.snow.kind=powder")
                        .json()
                        .at("/probes/discharge"))
                .isEqualTo(straight);
        assertThat(sandlab("run ~/saved.json --set probes.0.from=140").err).contains("\"discharge\" is new or changed");
        assertThat(sandlab("run ~/saved.json --json --set probes.0.from=150")
                        .json()
                        .at("/probes/discharge"))
                .isEqualTo(sandlab("run hopper --json --set probes.0.from=150")
                        .json()
                        .at("/probes/discharge"));
    }

    @Test
    void aChangeThatReachesBackBeforeACheckpointSaysSo() {
        sandlab("run crates --steps 260 --save ~/saved.json");
        assertThat(sandlab("run ~/saved.json --steps 260").err).isEmpty();
        assertThat(sandlab("run ~/saved.json --steps 260 --seed 9").err).contains("replayed from step 256");
    }

    @Test
    void aForeignCheckpointIsRefusedAndAFailedSaveLeavesTheOldOne() throws IOException {
        sandlab("run cup --steps 9 --save ~/saved.json --png ~/foreign");
        assertThat(sandlab("run ~/foreign"))
                .matches(result -> result.status == 2 && result.err.contains("this file is binary, but a scenario"));

        String old = Files.readString(folder.resolve("saved.json"));
        assertThat(sandlab("run cup --steps 20 --save ~/saved.json --grid ~/no/such/folder").status)
                .isEqualTo(2);
        assertThat(folder.resolve("saved.json")).hasContent(old);
    }
}
