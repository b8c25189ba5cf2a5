package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.api.Sandbox;
import sandlab.io.UserFolder;
import sandlab.io.document.Bookmark;
import sandlab.io.document.PreparedPane;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Note;
import sandlab.ui.look.Look;

/** What version 1.0 stored and offered. Neither these expectations nor the files in {@code version-1} may change. */
class CompatibilityTest {
    private static final String HASH_AT_300 = "f0ea2cd0a1df594e";
    private static final String HASH_AT_400 = "cd091d5bd376b7d3";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheStoredFiles() throws Exception {
        FileUtils.copyDirectory(new File(getClass().getResource("version-1").toURI()), folder.toFile());
    }

    @ParameterizedTest
    @CsvSource({
        "scenario.json, naive",
        "scenario.json, dirty-rect",
        "scenario.json, bitwise",
        "checkpoint.json, naive",
        "checkpoint.json, dirty-rect",
        "checkpoint.json, bitwise"
    })
    void theScenarioAndTheCheckpointMeetTheirHashes(String file, String mode) {
        try (Sandbox run = Sandbox.load(folder.resolve(file).toString(), "engine.mode=" + mode)) {
            run.advance(300 - run.step());
            assertThat(run.hash()).isEqualTo(HASH_AT_300);
            run.finish();
            assertThat(run.hash()).isEqualTo(HASH_AT_400);
            assertThat(run.probes()).containsEntry("drained", 454.0).containsEntry("rate", 1.05);
            assertThat(run.count("grès")).isEqualTo(515);
        }
    }

    @Test
    void whatTheWindowTakesFromThemIsWhole() {
        ScenarioDocument document = ScenarioDocument.read(folder.resolve("checkpoint.json"));
        assertThat(document.panes())
                .extracting(PreparedPane::caption)
                .containsExactly("Every cell", "Only what changed");
        assertThat(document.view().bookmarks()).containsExactly(new Bookmark(100, "Ice"));
        assertThat(document.notes()).extracting(Note::text).containsExactly("Watch the neck.");
        var look = new Look(new UserFolder(folder), failure -> {});
        assertThat(List.of(
                        look.light().get(),
                        look.safeColors().get(),
                        look.textPercent().get()))
                .containsExactly(true, true, 130);
    }

    @Test
    void theSweepFolderCarriesOnWithoutRepeatingARun() throws IOException {
        Path sweep = folder.resolve("sweep");
        Map<Path, String> tables = new HashMap<>();
        for (String name : List.of("runs.csv", "summary.csv", "series.csv")) {
            tables.put(sweep.resolve(name), Files.readString(sweep.resolve(name)));
            Files.delete(sweep.resolve(name));
        }
        assertThat(Result.of("sweep", folder.resolve("scenario.json").toString(), "--out", sweep.toString()).out)
                .startsWith("2 runs: 2 done earlier, 0 done now");
        tables.forEach((table, stored) ->
                assertThat(table).usingCharset(StandardCharsets.UTF_8).hasContent(stored));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open     | --compare
            validate | --help
            run      | --json --grid --png --gif --csv --chunk-csv --save
            compare  | --json --modes --gif
            bench    | --json --modes --csv
            explain  | --step --cell
            sweep    | --out --vary --seeds --every --timed --shard --slurm --shards --sbatch
            """)
    void everyFlagIsStillThere(String command, String flags) {
        assertThat(Main.commandLineFor(command)
                        .getSubcommands()
                        .get(command)
                        .getCommandSpec()
                        .optionsMap())
                .containsKeys((flags + " --steps --seed --mode --threads --chunk-size --set").split(" "));
    }

    /** By their erased signatures, which is how a compiled program finds them. */
    @Test
    void everyMethodOfTheApiIsStillThere() {
        assertThat(Sandbox.class.getMethods())
                .extracting(method -> method.toString().replaceAll("(\\w+\\.)+", ""))
                .contains(
                        "public static Sandbox load(String,String[])",
                        "public static Sandbox parse(String,String[])",
                        "public void advance(int)",
                        "public void finish()",
                        "public void paint(String,int,int,int,int)",
                        "public int step()",
                        "public int width()",
                        "public int height()",
                        "public String materialAt(int,int)",
                        "public long count(String)",
                        "public Map probes()",
                        "public String hash()",
                        "public void close()");
    }
}
