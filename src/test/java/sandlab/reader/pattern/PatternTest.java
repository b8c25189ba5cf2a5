package sandlab.reader.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Rect;
import sandlab.io.Gzip;
import sandlab.io.OutputFile;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.InputException;

class PatternTest {
    private static final String GLIDER = "#N Glider\n#C A comment\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    private static final String CELLS = "!Name: Glider\n.O\n..O\nOOO\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                GLIDER,
                CELLS,
                "bo$2bo$3o!",
                "#Life 1.06\n1 1\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
                "#Life 1.05\n#D A glider\n#N\n#P 4 9\n***\n#P 5 7\n*\n.*\n",
                "x\u00a0=\u00a03, y = 3\nbo$2bo$3o!",
                "X=3,Y=3,RULE=b3/s23\r\nBO$2BO$3O!\r\n",
                "#r 23/3\rx = 3, y = 3\rbo$2\rbo$3o! text after the end",
                "\uFEFFx = 3, y = 3, rule = Life\n\n.A$2.A$3A!",
                "!\r\n.*.\r\n..*\r\n***\r\n\r\n"
            })
    void everyFormOfAGliderOpensAndGlides(String text) throws IOException {
        Path file = Files.writeString(folder.resolve(text.startsWith("!") ? "a.cells" : "a.RLE"), text);
        var run = Simulation.start(ScenarioDocument.open(file.toString())
                .with(Worlds.settings("world.width=5", "world.height=5"))
                .scenario());
        assertThat(Worlds.picture(run)).isEqualTo(".....\n..x..\n...x.\n.xxx.\n.....\n");
        assertThat(Worlds.picture(Worlds.advance(run, 4))).isEqualTo(".....\n.....\n...x.\n....x\n..xxx\n");
        assertThat(Worlds.advance(run, 40).cells().extent()).isEqualTo(new Rect(0, 0, 15, 15));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1, y = 1, rule = B2-a/S12 ; o!          | a.rle:1:22: the rule "B2-a/S12" is non-totalistic
            x = 1, y = 1, rule = WireWorld ; o!         | "WireWorld" is the name of a rule table
            x = 1, y = 1, rule = B2/S34H ; o!           | a hexagonal grid
            x = 1, y = 1, rule = B03/S23 ; o!           | has B0
            x = 1, y = 1, rule = B3/S23:K9,9 ; o!       | the rule "B3/S23:K9,9" runs on
            x = 2, y = 2 ; oo$oz!                       | a.rle:2:5: "z" has no meaning in RLE
            x = 2, y = 2 ; oo                           | may be cut short
            99999999999o!                               | this run is too long
            x = 1, y = 1, rule = B36/S23 o!             | start a new line before the cells
            [M2] (golly 4.1) ; #R B3/S23                | the format Macrocell
            !Rule: B3/S23 ; !Rule: B2/S ; O             | a.rle:2:8: the rule "B2/S" differs from
            !Rule: HighLife ; O                         | "HighLife" is the name of a rule table, or a nickname
            #C The replicator of B36/S23 ; 3o!          | a.rle:1:22: the rule "B36/S23" is mentioned here
            x = 1, y = 1, rule = B0/S:T0,9 ; o!         | give it a torus
            x = 1, y = 1, rule = B0/S8:T9,9 ; o!        | Golly runs another rule
            #Life 1.06 ; 0 0 ; 1 x                      | a.rle:3:1: found "1 x"
            #Life 1.06 ; 0 0 ; 99999 0                  | a.rle:3:1: this makes the pattern 100000 by 1
            #Life 1.05 ; #P 0 0 ; .*? ; *               | a.rle:3:3: "?" is not a cell
            16000o16000$o!                               | 16000 by 16001 cells, but a pattern may have
            """)
    void whatCannotRunIsRefusedWithItsPlaceAndCause(String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), text.replace(" ; ", "\n"));
        assertThat(Worlds.problems(() -> ScenarioDocument.open(file.toString()).scenario()))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.cells", "a.txt", "a.lif"})
    void aRuleInACommentOfACellsFileIsUsed(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "!Rule 30 is another one\n!Rule: 23/36\nOO\n");

        assertThat(ScenarioDocument.read(file).scenario().description()).contains("B36/S23");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "!Rule: B36/S23 (HighLife) ; OO",
                "!Rule B36/S23 ; OO",
                "!Rule B36/S23 (HighLife) ; OO",
                "!The rule is 23/36, not B3/S23 ; OO",
                "! rule = HighLife, b36/s23. ; OO",
                "#C Rule: B36/S23 ; x = 2, y = 1 ; oo!",
                "oo! ; The rule: 23/36",
                "#Life 1.05 ; #R 23/36 ; **",
                "#Life 1.06 ; #D Rule B36/S23 ; 0 0",
                "#C Unlike in B3/S23, it moves at 2/5 c ; x = 2, y = 1, rule = B36/S23 ; oo!"
            })
    void aRuleIsUsedWhereverTheFileStatesIt(String text) throws IOException {
        Scenario scenario = ScenarioDocument.read(Files.writeString(folder.resolve("a.txt"), text.replace(" ; ", "\n")))
                .scenario();
        assertThat(LifeStage.of(scenario.automaton(), scenario.space())
                        .orElseThrow()
                        .notation())
                .isEqualTo("B36/S23");
    }

    @Test
    void aPackedPatternOpensAndSoDoesOneThatABrowserHasUnpacked() throws IOException {
        byte[] packed = Gzip.compress(GLIDER.getBytes(StandardCharsets.UTF_8));
        assertThat(List.of(
                        Files.write(folder.resolve("a.rle.gz"), packed),
                        Files.writeString(folder.resolve("b.rle.gz"), GLIDER)))
                .allSatisfy(file -> assertThat(
                                Simulation.start(ScenarioDocument.read(file).scenario())
                                        .readings())
                        .containsEntry("population", 5.0));
        Path cut = Files.write(folder.resolve("c.rle.gz"), Arrays.copyOf(packed, 30));
        assertThat(Worlds.problems(() -> ScenarioDocument.read(cut)))
                .singleElement()
                .asString()
                .contains("damaged or cut short");
    }

    @ParameterizedTest
    @CsvSource({
        "a.mcl, #MCell 4.20, the format MCell",
        "a.rule, @RULE WireWorld, a rule table",
        "a.ZIP, PK, a zip archive"
    })
    void anotherFormatIsNamed(String name, String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThat(Worlds.problems(() -> ScenarioDocument.read(file)))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = 0, y = 0, rule = B3/S23:P4,3 | 0 | xx../..../....",
                "x = 2, y = 1, rule = B3/S23:P4,3 | 0 | ..../.xx./....",
                "x = 2, y = 1, rule = B0/S:T6,4 | 1 | xxxxxx/x....x/x....x/x....x"
            })
    void aWorldWithEdgesPlacesThePatternAsGollyDoes(String header, int steps, String picture) throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), header + "\noo!");
        assertThat(Worlds.picture(Worlds.advance(
                                Simulation.start(ScenarioDocument.read(file).scenario()), steps))
                        .lines())
                .containsExactly(picture.split("/"));
    }

    @Test
    void aSecondPatternInAFileGetsAWarning() throws IOException {
        Path file = Files.writeString(folder.resolve("a.rle"), GLIDER + GLIDER);

        assertThat(ScenarioDocument.read(file).warnings())
                .singleElement()
                .asString()
                .contains("a.rle:7:1: a second pattern");
    }

    @Test
    void aPaintedPatternIsAnInputAndIsSavedInsideTheScenario() throws IOException {
        Path pattern = Files.writeString(folder.resolve("a.rle"), GLIDER);
        ScenarioDocument document = ScenarioDocument.read(Files.writeString(folder.resolve("a.json"), """
                {"version": 3, "world": {"width": 4, "height": 3},
                 "events": [{"step": 0, "paint": [{"pattern": "a.rle", "at": [1, 0], "legend": {"1": "stone"}}]}]}
                """));
        assertThat(Worlds.problems(() -> document.inputFiles().check(pattern)))
                .singleElement()
                .asString()
                .contains("would replace");
        Path saved = Files.createDirectory(folder.resolve("elsewhere")).resolve("b.json");
        OutputFile.save(saved, document::writeTo);
        assertThat(Worlds.picture(Worlds.advance(
                        Simulation.start(ScenarioDocument.read(saved).scenario()), 1)))
                .isEqualTo("..#.\n...#\n.###\n");
    }

    @Test
    void aDamagedPatternGivesAValidScenarioOrALocatedError() throws IOException {
        List<String> originals = List.of(
                GLIDER,
                CELLS,
                "#Life 1.05\n#R 23/3\n#P -1 2\n.*\n**\n",
                "#Life 1.06\n0 1\n-2 3\n",
                "#CXRLE Pos=-2,-1\nx = 4, y = 2, rule = 345/2/30:T12,10\n.ABpA$2C!\n");
        String alphabet = "0123456789bo$!#.,=:/-ABOpxyTV \n";
        var random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            var text = new StringBuilder(originals.get(i % originals.size()));
            for (int change = random.nextInt(4); change >= 0; change--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        String.valueOf(alphabet.charAt(random.nextInt(alphabet.length())))
                                .repeat(random.nextInt(3)));
            }
            Path file = Files.writeString(folder.resolve("a.rle"), text);
            ScenarioDocument document;
            try {
                document = ScenarioDocument.open(file.toString());
            } catch (InputException e) {
                assertThat(e.problems())
                        .as("%s", text)
                        .allMatch(problem -> problem.location().line() > 0);
                refused++;
                continue;
            }
            assertThat(document.scenario().paint()).as("%s", text).hasSize(1);
        }
        assertThat(refused).isBetween(500, 2500);
    }
}
