package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sweeps of scenario version 1. The folder {@code shipped-sweep-1} was made by sandlab 1.0, and must not change. */
class SweepVersionTest extends CommandFixture {
    private static final String SAME = "sweep percolation --out ~ --set parameters.size=32";
    private static final String WIDER = SAME + " --seeds 3 --vary parameters.density=0.55,0.6,0.65";

    /** What sandlab 1.0 gives for {@link #WIDER}. */
    private static final String WIDER_HASHES = "4ca786f53379aa9b f9c7fcbb5fc8816b cbbc62f6e9ecc003 ccb5748ed7dcdd46"
            + " cded25c9af75590f 4dc572b42738e910 5df6601c03a28586 e792eeafbfc5dcda 0fd876287900b0fd";

    @BeforeEach
    void copyTheStoredFolder() throws Exception {
        FileUtils.copyDirectory(
                new File(getClass().getResource("shipped-sweep-1").toURI()), folder.toFile());
    }

    @Test
    void theSameCommandCarriesOnWithTheStoredScenarioAndSaysSoOnce() throws IOException {
        List<String> rows = linesOf("runs.csv");
        Result result = sandlab(SAME + " --seeds 2 --vary parameters.density=0.55,0.6");
        assertThat(result.out).startsWith("4 runs: 4 done earlier, 0 done now");
        assertThat(result.err).containsOnlyOnce("carries on with").containsOnlyOnce("is version 1");
        assertThat(linesOf("runs.csv")).isEqualTo(rows);
        assertThat(String.join("", linesOf("report.html"))).containsOnlyOnce("is version 1");
    }

    @Test
    void moreSeedsAndValuesInShardsGiveTheOldHashes() throws IOException {
        sandlab(WIDER + " --shard 0/2");
        sandlab(WIDER + " --shard 1/2");
        assertThat(sandlab(WIDER + " --merge").out).startsWith("9 runs: 9 done earlier, 0 missing");
        assertThat(hashes()).isEqualTo(WIDER_HASHES);
    }

    @Test
    @NeedsSlurm
    void slurmGivesTheOldHashesToo() throws IOException {
        Result result = sandlab(WIDER + " --slurm --shards 1 --sbatch=--wait");
        assertThat(result.out).as(result.err).contains("has written");
        assertThat(hashes()).isEqualTo(WIDER_HASHES);
    }

    @ParameterizedTest
    @ValueSource(strings = {SAME + " --set version=2", SAME + " --steps 5", "sweep hopper --out ~"})
    void anotherVersionOrScenarioIsRefused(String command) throws IOException {
        List<String> rows = linesOf("runs.csv");
        Result result = sandlab(command);
        assertThat(result.err).contains("results of another scenario");
        assertThat(result.status).isEqualTo(2);
        assertThat(linesOf("runs.csv")).isEqualTo(rows);
    }

    @Test
    void aNewFolderGetsTheCurrentVersionAndNoNotice() throws IOException {
        Result result = sandlab(
                "sweep percolation --out ~/new --set parameters.size=16 --set parameters.density=0.5 --seeds 1");
        assertThat(result.err).isEmpty();
        assertThat(String.join("", linesOf("new/report.html"))).doesNotContain("is version 1");
    }

    private String hashes() throws IOException {
        return linesOf("runs.csv").stream()
                .skip(1)
                .map(row -> row.split(",", -1)[4])
                .collect(Collectors.joining(" "));
    }
}
