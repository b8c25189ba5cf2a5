package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;

class CheckTest extends CommandFixture {
    private static final String TASK = """
        {"version": 3, "parameters": {"gap": {"value": 0, "max": 8, "step": 1}}, "world": {"width": 8, "height": 8}, "seed": 1,
         "paint": [{"material": "sand", "rect": [0, 0, 8, 2]}, {"material": "stone", "rect": ["gap", 3, "8 - gap", 1]}],
         "probes": [{"name": "down", "measure": "count", "rect": [0, 4, 8, 4]}],
         "task": {"mayChange": ["parameters.gap.value", "materials.sand.fall", "stages"],
                  "goals": [{"name": "=Sand gets through", "step": 60, "probe": "down", "atLeast": 5}, {"step": 1, "probe": "down", "atMost": 0}]}}""";
    private static final String GOOD = TASK.replace("\"value\": 0", "\"value\": 4");

    @BeforeEach
    void writeTask() throws IOException {
        writeFile("task.json", TASK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "seed": 1          | "seed": 1.0                                                  |
        "seed": 1          | "events": [], "view": {"speed": 5}, /* mine */ "seed": 1     |
        "seed": 1          | "seed": 1, "materials": {"sand": {"fall": 1}}                |
        "seed": 1          | "seed": 1, "materials": {"sand": {"fall": 1, "slide": 0.5}}  | materials.sand.slide
        "seed": 1          | "seed": 1, "materials": {"grit": {"like": "sand"}}           | materials.grit
        "seed": 1,         |                                                              | seed
        "width": 8         | "width": "8"                                                 |
        "seed": 1          | "seed": 1, "view": {"speed": "broken"}                       |
        {"value": 4, "max": 8, "step": 1} | 4                                                        |
        "value": 4         | "value": 4.5                                                 | parameters.gap.value (its slider does not have that value)
        "max": 8           | "max": 9                                                     | parameters.gap.max
        [0, 4, 8, 4]       | [0, 3, 8, 5]                                                 | probes.0.rect.1, probes.0.rect.3
        "atLeast": 5       | "atLeast": 1                                                 | task.goals.0.atLeast
        "stages"]          | "stages", "seed"]                                            | task.mayChange.3
        """)
    void anAnswerFailsIfItChangesWhatItMayNot(String old, String changed, String paths) throws IOException {
        assertThat(GOOD).contains(old);
        writeFile("answer.json", GOOD.replace(old, changed == null ? "" : changed));
        Result result = sandlab("check ~/task.json ~/answer.json");
        assertThat(result.status).isEqualTo(paths == null ? 0 : 1);
        assertThat(result.out)
                .contains(
                        paths == null
                                ? "answer.json: pass"
                                : "changes what it may not: " + paths + System.lineSeparator());
    }

    @Test
    void aFolderIsMarkedIntoATableAndOneBrokenFileStopsNoOther() throws IOException {
        Files.createDirectory(folder.resolve("b"));
        writeFile("a.json", "{\"version\": 3, \"wrold\": \"\\u001b[2J\"}");
        writeFile("b/good.JSON", GOOD);
        writeFile("c.json", TASK);
        writeFile("essay.txt", "");
        for (int time = 0; time < 2; time++) {
            Result result = sandlab("check ~/task.json ~ ~/missing.json --csv ~/marks.csv");
            assertThat(result.status).isOne();
            assertThat(result.out)
                    .contains(
                            "1 of 5 passed",
                            "a.json:1:16: unknown key",
                            "down is 0 at step 60, but must be at least 5");
            assertThat(result.err).isEmpty();
        }
        List<String> rows = linesOf("marks.csv");
        assertThat(rows)
                .hasSize(6)
                .first()
                .isEqualTo("file,result,goalsMet,reasons,'=Sand gets through,down at step 1,model");
        assertThat(rows.get(1)).contains("a.json,error,0,").endsWith(",,,2");
        assertThat(rows.get(2)).matches(".*good.JSON,pass,2,,\\d+,0,2");
        assertThat(rows.get(3)).contains("c.json,fail,1,").endsWith(",0,0,2");
        assertThat(rows.get(4)).contains("essay.txt,error");
        assertThat(rows.get(5)).contains("missing.json,error", "no such file");
    }

    @Test
    void everyStudentGetsARowWhateverWasHandedIn() throws IOException {
        for (String name : List.of("class/dan", "class/.git")) {
            Files.createDirectories(folder.resolve(name));
        }
        writeFile("class/.git/config", "");
        writeFile("class/ann", GOOD);
        writeFile("class/bob.json.txt", GOOD);
        Files.write(folder.resolve("class/cid.docx"), new byte[] {'P', 'K', 3, 4, 0, 0});
        Result result = sandlab("check ~/task.json ~/class --csv ~/marks.csv");

        assertThat(linesOf("marks.csv").stream().skip(1))
                .map(row -> row.replaceFirst("^.*?class.([^,]*),(\\w+).*", "$1 $2"))
                .containsExactly("bob.json.txt pass", "ann pass", "cid.docx error", "dan error");
        assertThat(result.out).contains("2 of 4 passed");
        assertThat(result.err).hasLineCount(1).contains(".git: note: not marked, because it is hidden");
    }

    @Test
    void thePatternOfAnAnswerIsNoAnswerAndNoAnswerIsReplacedByTheTable() throws IOException {
        String task = TASK.replace("\"stages\"]", "\"events\"]");
        writeFile("task.json", task);
        writeFile("a.rle", "x = 1, y = 1\no!");
        writeFile("b.txt", task);
        writeFile(
                "c.json",
                task.replace(
                        "\"seed\": 1",
                        "\"seed\": 1, \"events\": [{\"step\": 5, \"paint\": [{\"pattern\": \"a.rle\", \"legend\": {\"1\": \"sand\"}}]}]"));
        Result result = sandlab("check ~/task.json ~");

        assertThat(result.out).contains("b.txt: fail", "c.json: fail", "0 of 2 passed");
        assertThat(result.err).contains("a.rle: note: not marked");
        assertThat(sandlab("check ~/task.json ~ --csv ~/b.txt").err).contains("would replace the input");
    }

    @Test
    void anAnswerWithAForbiddenChangeIsNotRun() throws IOException {
        writeFile("a.json", GOOD.replace("\"width\": 8", "\"width\": 9"));
        sandlab("check ~/task.json ~/a.json --csv ~/marks.csv");

        assertThat(linesOf("marks.csv").get(1)).endsWith(",fail,0,changes what it may not: world.width,,,2");
    }

    /** The second answer is written only when the mark of the first is flushed. */
    @Test
    void eachMarkIsPrintedBeforeTheNextAnswerIsRead() throws IOException {
        writeFile("a.json", GOOD);
        Path second = folder.resolve("b.json");
        var out = new StringWriter() {
            @Override
            public void flush() {
                try {
                    Files.writeString(second, toString().contains("a.json: pass") ? GOOD : "");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        Main.execute(
                new PrintWriter(out),
                new PrintWriter(new StringWriter()),
                "check",
                folder + "/task.json",
                folder + "/a.json",
                second.toString());

        assertThat(out.toString()).contains("2 of 2 passed");
    }

    @Test
    void anAnswerThatTakesTooMuchWorkIsStoppedInEveryModeAndTheOthersAreMarked() throws IOException {
        String task = TASK.replace("\"stages\"]", "\"stages\", \"world\", \"engine\", \"paint\"]");
        String stage = "{\"rules\": ["
                + String.join(", ", Collections.nCopies(100, "{\"before\": [\"w.\"], \"after\": [\".w\"]}")) + "]}";
        String asleep = task.replace("\"value\": 0", "\"value\": 4")
                .replace("\"width\": 8, \"height\": 8", "\"width\": 1024, \"height\": 256")
                .replace(
                        "\"seed\": 1",
                        "\"seed\": 1, \"stages\": [" + String.join(", ", Collections.nCopies(10, stage)) + "]");
        String awake = asleep.replace("[0, 0, 8, 2]", "[0, 0, 1024, 250], \"fill\": 0.1");
        writeFile("task.json", task);
        writeFile(
                "a.json",
                task.replace("\"width\": 8, \"height\": 8", "\"width\": 16384, \"height\": 16384")
                        .replace("[0, 0, 8, 2]", "[0, 0, 16384, 16384]")
                        .replace("[\"gap\", 3, \"8 - gap\", 1]", "[0, 0, 16384, 16384]"));
        writeFile("b.json", awake);
        writeFile("c.json", asleep.replace("\"seed\": 1", "\"seed\": 1, \"engine\": {\"mode\": \"naive\"}"));
        Result result = sandlab("check ~/task.json ~");

        assertThat(result.out)
                .containsSubsequence(
                        "a.json: error",
                        "10 billion units",
                        "b.json: error",
                        "10 billion units",
                        "c.json: fail",
                        "down is 0 at step 60");
    }

    @Test
    void anAnswerThatOutgrowsTheLargestWorldGetsAnError() throws IOException {
        writeFile("a.json", Worlds.document("""
'world': {'width': 8, 'height': 1, 'edges': {'right': 'endless'}}, 'rules': {'levelling': false},
'paint': [{'material': 'stone', 'rect': [16360, 0, 1, 1]}], 'stages': [{'rules': [{'before': ['#.'], 'after': ['.#']}]}],
'probes': [{'name': 'all', 'measure': 'count'}], 'task': {'goals': [{'step': 99, 'probe': 'all', 'atLeast': 0}]}""").text());

        assertThat(sandlab("check ~/a.json ~/a.json").out)
                .contains("a.json: error", "cannot grow any further")
                .doesNotContain("bug");
    }

    @Test
    void theCellsOfACheckpointAreNotTrusted() throws IOException {
        writeFile("good.json", GOOD);
        assertThat(sandlab("run ~/good.json --steps 50 --save ~/saved.json").status)
                .isZero();
        String checkpoint = ScenarioDocument.read(folder.resolve("saved.json"))
                .member("checkpoint")
                .orElseThrow()
                .source();
        writeFile("forged.json", TASK.replace("\"seed\": 1", "\"seed\": 1, \"checkpoint\": " + checkpoint));
        assertThat(sandlab("check ~/task.json ~/forged.json").out)
                .contains("down is 0 at step 60")
                .doesNotContain("may not");
    }

    @Test
    void theTableReplacesNeitherTheTaskNorAnAnswer() throws IOException {
        writeFile("good.json", GOOD);
        for (String input : List.of("task", "good")) {
            assertThat(sandlab("check ~/task.json ~/good.json --csv ~/" + input + ".json").err)
                    .contains("would replace the input");
        }
        assertThat(folder.resolve("good.json")).hasContent(GOOD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "stages"]              | "stage"]                  | did you mean "stages"?
        parameters.gap.value   | parameters.gab            | no parameter "gab"
        parameters.gap.value   | parameters.gap.vaule      | did you mean "value"?
        "stages"]              | "rules.shceme"]           | did you mean "scheme"?
        "stages"]              | "stages.*"]               | covers everything inside
        "probe": "down", "atL  | "probe": "dawn", "atL     | did you mean "down"?
        , "atLeast": 5         |                           | "atLeast" is missing
        "atLeast": 5           | "atLeast": 5, "atMost": 4 | no value can meet this goal
        "=Sand gets through"   | "down at step 1"          | another goal has the name
        """)
    void aMistakeInTheTaskIsAnErrorAndMarksNobody(String old, String changed, String message) throws IOException {
        writeFile("bad.json", TASK.replace(old, changed == null ? "" : changed));
        Result result = sandlab("check ~/bad.json ~/task.json");
        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).contains("bad.json:", message);
    }

    @Test
    void aScenarioWithoutATaskAndAFolderWithoutAnswersAreErrors() {
        assertThat(sandlab("check hourglass ~/task.json").err).contains("has no \"task\"");
        assertThat(sandlab("check ~/task.json ~").err).contains("there is no answer in this folder");
    }
}
