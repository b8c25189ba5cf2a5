package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.document.ScenarioDocument;

/** No override is ignored in silence. */
class OverrideNotesTest extends CommandFixture {
    @BeforeEach
    void writeTheScenario() throws IOException {
        writeFile("a.json", """
                {"version": 3, "steps": 2, "parameters": {"n": {"value": 2}}, "world": {"width": 8, "height": 8},
                 "materials": {"grit": {"like": "sand"}}, "paint": [{"material": "sand", "rect": [0, 0, "n", 1], "fill": 1}],
                 "view": {"panes": [{}, {"set": {"seed": 3}}]}}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --set steps=5 --steps 1                            | --set steps=5 is replaced by --steps 1
            run --set paint[0].fill=0 --set paint.0.fill=1         | --set paint[0].fill=0 is replaced by --set paint.0.fill=1
            run --set paint.0.fill=0 --set paint=[]                | --set paint.0.fill=0 is replaced by --set paint=[]
            run --set engine={"threads":2} --threads 1             | gives a value for engine.threads that is replaced by --threads 1
            run --set sweep.seeds=3                                | --set sweep.seeds=3 has no effect
            explain --step 0 --cell 0,0 --steps 5                  | --steps 5 has no effect
            compare --seed 7 --gif ~/a.gif                         | --seed 7 is replaced by the "set" of pane 2
            compare --set engine={"mode":"bitwise"}                | is replaced by the modes naive, dirty-rect
            compare --set view.step=1                              | --set view.step=1 has no effect
            sweep --out ~/o --steps 5 --vary steps=1,2             | --steps 5 is replaced by the values
            sweep --out ~/o --set paint.0.fill=0 --vary paint=[] | --set paint.0.fill=0 is replaced by the values
            sweep --out ~/o --set rules={"slide":"random"} --vary rules.slide=random,left-first | gives a value for rules.slide that is replaced
            sweep --out ~/o --set sweep.seeds=3 --seeds 1          | --set sweep.seeds=3 is replaced by --seeds 1
            sweep --out ~/o --set seed=n*10 --vary parameters.n=1,2 | the same seeds, starting at 20
            """)
    void anOverrideWithoutEffectGetsOneNote(String command, String note) {
        Result result = onTheScenario(command + (command.startsWith("sweep") ? " --shard 0/1" : ""));
        assertThat(result.status).as(result.err).isZero();
        assertThat(result.err.lines()).singleElement().asString().contains(note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --set steps=1 --steps 1 --seed 4",
                "run --set engine={\"mode\":\"naive\"} --threads 2",
                "run --set sweep.seeds=3 --save ~/saved.json",
                "compare --mode bitwise --seed 7",
                "sweep --out ~/o --shard 0/1 --set rules={} --vary rules.slide=random,left-first --seeds 2 --seed 5"
            })
    void overridesThatAllTakeEffectGetNone(String command) {
        Result result = onTheScenario(command);
        assertThat(result.err).isEmpty();
        assertThat(result.status).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vary materials.grit.density=1500,1600 --vary materials.GRIT.density=1700 | vary the same value
            --vary paint.0.fill=0,1 --vary paint.00.fill=1                             | vary the same value
            --threads 0                                                                | --threads 0
            --merge --shard 0/2                                                        | --merge does no runs
            """)
    void aSweepWhoseTablesWouldMisleadIsRefused(String flags, String message) {
        Result result = onTheScenario("sweep --out ~/o " + flags);
        assertThat(result.err).contains(message);
        assertThat(result.status).isEqualTo(2);
        assertThat(folder.resolve("o")).doesNotExist();
    }

    @Test
    void anOverrideFixesAnAxisOfTheScenarioInAnySpelling() throws IOException {
        writeFile(
                "b.json",
                String.join("\n", linesOf("a.json"))
                        .replaceFirst("}$", ", \"sweep\": {\"vary\": {\"parameters.n\": [1, 2, 3]}}}"));
        assertThat(sandlab("sweep ~/b.json --out ~/o --set parameters.n.value=5").err)
                .isEmpty();
        assertThat(linesOf("o/runs.csv").stream().skip(1))
                .singleElement()
                .asString()
                .startsWith("5,");
    }

    @Test
    void theNumberOfParallelRunsIsNoSettingOfTheRuns() throws IOException {
        onTheScenario("sweep --out ~/o --vary engine.threads=1,2 --shard 0/1");
        assertThat(sandlab("sweep ~/o/scenario.json --out ~/o --threads 384").out)
                .startsWith("2 runs: 2 done earlier");
        onTheScenario("sweep --out ~/p --set engine.threads=3 --threads 2 --shard 0/1");
        assertThat(ScenarioDocument.read(folder.resolve("p/scenario.json"))
                        .scenario()
                        .engine()
                        .threads())
                .isEqualTo(3);
    }

    @Test
    void aCheckpointIsNotSweptIfEvenOneValueChangesItsPast() {
        onTheScenario("run --steps 1 --save ~/saved.json");
        Result result = sandlab("sweep ~/saved.json --out ~/o --vary parameters.n=2,3");
        assertThat(result.status).isEqualTo(2);
        assertThat(folder.resolve("o")).doesNotExist();
    }

    private Result onTheScenario(String command) {
        return sandlab(command.replaceFirst(" ", " ~/a.json "));
    }

    @Test
    void aSweepOverPatternsWarnsAboutEachThatIsForAnotherRule() throws IOException {
        writeOwnLife();
        writeFile("b.rle", "x = 3, y = 1, rule = B2/S\n3o!");
        writeFile("c.rle", "x = 3, y = 1, rule = 23/3\n3o!");

        Result result = sandlab(
                "sweep ~/a.json --out ~/o --shard 0/1 --steps 1 --seeds 2 --vary paint.0.pattern=a.rle,b.rle,c.rle");

        assertThat(result.status).as(result.err).isZero();
        assertThat(result.err.lines())
                .singleElement()
                .asString()
                .contains("for the rule \"B2/S\", but this scenario's stage has the rule B3/S23");
    }

    @Test
    void twoSweptPatternsWithTheSameOtherRuleAreBothNamed() throws IOException {
        writeOwnLife();
        writeFile("b.rle", "x = 3, y = 1, rule = B2/S\n3o!");
        writeFile("c.rle", "x = 2, y = 1, rule = B2/S\n2o!");

        Result result = sandlab("sweep ~/a.json --out ~/o --shard 0/1 --steps 1 --vary paint.0.pattern=b.rle,c.rle");

        assertThat(result.err).containsOnlyOnce("the pattern \"b.rle\"").containsOnlyOnce("the pattern \"c.rle\"");
    }

    @Test
    void sweptPatternsWithOneNameInTwoFoldersEachGetTheirWarning() throws IOException {
        writeOwnLife();
        for (String name : List.of("p", "q")) {
            Files.createDirectory(folder.resolve(name));
            writeFile(name + "/b.rle", "x = 3, y = 1, rule = B2/S\n3o!");
        }

        Result result =
                sandlab("sweep ~/a.json --out ~/o --shard 0/1 --steps 1 --vary paint.0.pattern=p/b.rle,q/b.rle");

        assertThat(result.err.lines()).hasSize(2).allMatch(line -> line.contains("is for the rule \"B2/S\""));
    }

    /** A scenario with a stage of the user's own keeps that stage, whatever it paints. */
    private void writeOwnLife() throws IOException {
        writeFile("a.rle", "x = 3, y = 1, rule = B3/S23\n3o!");
        writeFile(
                "a.json",
                ScenarioDocument.open("life")
                        .withMember("paint", List.of(Map.of("pattern", "a.rle")))
                        .text());
    }
}
