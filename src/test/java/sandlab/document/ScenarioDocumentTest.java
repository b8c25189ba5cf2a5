package sandlab.document;

import static org.assertj.core.api.Assertions.assertThat;
import static sandlab.Worlds.problems;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.grid.Rect;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

class ScenarioDocumentTest {
    private static final String WORLD = "'world': {'width': 8, 'height': 8}";
    private static final String CLEAN = """
            {"version": 3, "name": "Düne", "world": {"width": 16, "height": 8},
             "paint": [{"material": "sand", "rect": [1, 2, 3, 4]}]}""";

    @TempDir
    Path folder;

    @Test
    void everyProblemIsReportedWithItsLineColumnAndRemedy() {
        String text = """
                {
                  "version": 3,
                  "world": {"width": 0, "hieght": 8},
                  "paint": [
                    {"material": "snad", "rect": [0, 0, 4]}
                  ]
                }""";
        assertThat(problems(() -> ScenarioDocument.parse("a.json", text).scenario()))
                .containsExactly(
                        "a.json:3:22: world.width: found 0, but expected a whole number from 1 to 16384",
                        "a.json:3:25: world: unknown key \"hieght\"; did you mean \"height\"?",
                        "a.json:5:18: paint[0].material: \"snad\" is unknown; did you mean \"sand\"?",
                        "a.json:5:34: paint[0].rect: found a list of 3, but expected [x, y, width, height]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'emiters': []                                                        | did you mean "emitters"?
            'steps': 1.5                                                         | expected a whole number
            'steps': null                                                        | found null
            'seed': 1e999                                                        | expected a whole number
            'stop': 'never'                                                      | the choices are rest, steps
            'name': 5                                                            | text in double quotes
            'engine': {'chunkSize': 7}                                           | from 8 to 256
            'engine': {'wakeNeighbours': 'perhaps'}                              | true or false
            'engine': []                                                         | an object
            'paint': {}                                                          | a list
            'paint': [{'material': 'sand'}]                                      | there is no shape
            'paint': [{'rect': [0, 0, 1, 1]}]                                    | "material" is missing
            'paint': [{'material': 'sand', 'rect': [0, 0, 1, 1], 'circle': [1, 1, 1]}] | both a rect and a circle
            'paint': [{'material': 'sand', 'rect': [0, 0, -1, 1]}]               | paint[0].rect[2]
            'paint': [{'material': 'sand', 'rect': [0, 0, 1, 1], 'fill': 50}]    | from 0 to 1
            'paint': [{'material': 'sand', 'rect': [0, 0, 1, 1], 'thickness': 2}] | only a line
            'paint': [{'material': 'sand', 'polygon': [[0, 0], [1, 1]]}]         | three or more corners
            'paint': [{'rows': ['.?']}]                                          | character 2, "?"
            'paint': [{'rows': ['x'], 'legend': {'x': 'gold'}}]                  | "gold" is unknown
            'paint': [{'rows': ['.'], 'legend': {'xy': 'sand'}}]                 | one character
            'emitters': [{'material': 'sand', 'rect': [0, 0, 1, 1], 'from': 5, 'until': 2}] | from 5 to
            'events': [{'paint': []}]                                            | "step" is missing
            'seed': 1, 'seed': 2                                                 | repeated from line 1
            'seed': 1 'steps': 2                                                 | was expecting comma
            'seed': {'a': [1 /* ]                                                | the file is cut short
            'engine': {'threads': 2]                                             | close marker
            'paint': [7}                                                         | close marker
            'seed': NaN                                                          | not valid JSON
            'materials': {'a': {'like': 'gold'}}                                 | "gold" is unknown
            'materials': {'a': {'like': 'b'}, 'b': {'like': 'a'}}                | a is like b is like a
            'materials': {'a': {'like': 'a'}}                                    | cycle
            'materials': {'a': {'color': '#123456'}}                             | needs a "kind"
            'materials': {'a': 7}                                                | an object
            'materials': {'a': {'kind': 'plasma'}}                               | solid, powder, liquid, gas
            'materials': {'a': {'kind': 'gas', 'symbol': 's'}}                   | already the symbol of sand
            'materials': {'mud': {'symbol': 'x'}, 'oil': {'symbol': 'x'}}        | already the symbol of mud
            'materials': {'a': {'kind': 'gas', 'symbol': ' '}}                   | one visible character
            'materials': {'a': {'kind': 'gas'}, 'A': {'kind': 'gas'}}            | letter case
            'materials': {'empty': {}}                                           | cannot be changed
            'materials': {'sand': {'fall': 1.5}}                                 | from 0 to 1
            'materials': {'sand': {'fall': 1.001}}                               | from 0 to 1
            'materials': {'sand': {'color': 'red'}}                              | in hex
            'materials': {'sand': {'decaysTo': 'mud'}}                           | no "lifetime"
            'materials': {'mud': {'decaysTo': 'gold'}, 'a': {'like': 'mud'}}     | "gold" is unknown
            'reactions': [{'cell': 'sand', 'meets': 'gold', 'becomes': 'mud'}]   | reactions[0].meets
            'reactions': [{'cell': 'sand', 'meets': 'oil'}]                      | "becomes" is missing
            'reactions': [{'cell': 'oil', 'meets': 'oil', 'becomes': 'mud', 'chance': 2}] | from 0 to 1
            'rules': {'order': 'shuffled'}                                       | in-place
            'view': {'panes': [{}, {'set': {'world[width]': 4}}]}                | the world's size
            """)
    void oneMistakeIsOneProblem(String members, String remedy) {
        assertThat(problems(() -> Worlds.scenario(WORLD + ", " + members)))
                .singleElement()
                .asString()
                .matches("test\\.json:1:\\d+: [^`]*")
                .contains(remedy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "7", "{", "{\"version\": 3, \"world\": [", "{} {}", "{\"version\": 3}"})
    void whatIsNoScenarioIsRefusedWithAPlace(String text) {
        assertThat(problems(() -> ScenarioDocument.parse("a.json", text).scenario()))
                .allMatch(line -> line.matches("a\\.json:1:\\d+: .+"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"version\": 3, // }", "{\"version\": 3,", "{\"a\": {\"b\": 1", "{\"a\": [1,"})
    void theParsersAdviceToProgrammersIsLeftOut(String text) {
        assertThat(problems(() -> ScenarioDocument.parse("a.json", text)))
                .singleElement()
                .asString()
                .contains("cut short")
                .doesNotContain("Source", "Feature");
    }

    @Test
    void aPanesSettingIsCheckedAndBlamedOnItsPlaceInTheFile() {
        ScenarioDocument document =
                Worlds.document(WORLD + ",\n'view': {'panes': [{}, {'set': {'rules.memory': 'some'}}]}");
        assertThat(problems(document::panes))
                .containsExactly("test.json:2:49: rules.memory: found \"some\", but expected true or false");
    }

    @Test
    void aNameIsOneVisibleLine() {
        assertThat(Worlds.scenario(WORLD + ", 'name': 'a\\nb\\u0000'").name()).isEqualTo("a b");
        assertThat(Worlds.scenario(WORLD + ", 'name': ' '").name()).isEqualTo("test");
    }

    @Test
    void endlessNestingIsRefused() {
        assertThat(problems(() -> ScenarioDocument.parse("a.json", "[".repeat(100_000))))
                .singleElement()
                .asString()
                .contains("nested");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"})
    void everydayEncodingsReadAlike(String charset, boolean mark) throws IOException {
        Path file = Files.write(
                folder.resolve("a.json"), ((mark ? "\ufeff" : "") + CLEAN.replace("\n", "\r\n")).getBytes(charset));
        assertThat(ScenarioDocument.read(file).scenario())
                .isEqualTo(ScenarioDocument.parse("a", CLEAN).scenario());
    }

    @Test
    void everydaySpellingsReadAlike() {
        String loose =
                CLEAN.replace("16", "16.0 /* cells */").replace("8}", "\"8\",}").replace("sand", "Sand") + " // end";
        assertThat(ScenarioDocument.parse("a", loose).scenario())
                .isEqualTo(ScenarioDocument.parse("a", CLEAN).scenario());
    }

    @Test
    void theLetterCaseOfAMaterialsOwnNameChangesNoCellOrHash() {
        String members = """
                'world': {'width': 16, 'height': 16}, 'materials': {'%s': {'like': 'sand'}},
                'reactions': [{'cell': 'émeri', 'meets': 'water', 'becomes': 'mud', 'chance': 0.1}],
                'paint': [{'material': 'water', 'rect': [0, 8, 16, 8]}, {'material': 'émeri', 'rect': [0, 0, 16, 4]}]""";
        Function<String, List<String>> outcome = name -> {
            Simulation run = Worlds.advance(
                    Simulation.start(Worlds.scenario(members.formatted(name), "materials.émeri.fall=0.5")), 20);
            return List.of(Worlds.picture(run), run.hash());
        };
        assertThat(outcome.apply("ÉMERI")).isEqualTo(outcome.apply("émeri"));
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() throws IOException {
        Path file = Files.write(folder.resolve("a.json"), CLEAN.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(problems(() -> ScenarioDocument.read(file)))
                .containsExactly(file + ":1:26: this is not UTF-8 text; save the file as UTF-8");
    }

    @Test
    void settingsReachIntoObjectsAndListsAndLeaveTheDocumentAlone() {
        ScenarioDocument document = ScenarioDocument.parse("a", CLEAN);
        Scenario changed = document.with(Worlds.settings("engine.chunkSize=13", "paint[0].rect.2=9", "name=7"))
                .scenario();
        assertThat(changed.engine().chunkSize()).isEqualTo(13);
        assertThat(changed.paint().get(0).bounds()).isEqualTo(new Rect(1, 2, 9, 4));
        assertThat(changed.name()).isEqualTo("7");
        assertThat(document.scenario().engine()).isEqualTo(EngineSettings.DEFAULT.withMode(Mode.BITWISE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "engine.chunksize=9",
                "paint.1.fill=1",
                "world.width.x=1",
                "seed",
                "world=[",
                "world.width=",
                "rules.levelng=null"
            })
    void aBadSettingIsBlamedAndNotTheFile(String setting) {
        assertThat(problems(() -> ScenarioDocument.parse("a", CLEAN)
                        .with(Worlds.settings(setting))
                        .scenario()))
                .singleElement()
                .asString()
                .startsWith("test");
    }
}
