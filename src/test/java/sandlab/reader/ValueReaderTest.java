package sandlab.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.RandomFormulas;
import sandlab.Worlds;
import sandlab.explain.Explainer;
import sandlab.grid.Point;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.text.InputException;

class ValueReaderTest {
    private static final String WORLD =
            "'world': {'width': 9, 'height': 9}, 'values': {'dye': {}, 'age': {'moves': true}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'stages': [{'set': {'dye': 'dey + 1'}}] | stages[0].set.dye | did you mean "dye"
            'stages': [{'set': {'dey': 1}}] | stages[0].set.dey | is not a value
            'stages': [{'set': {'dye': 'dye(9, 0)'}}] | stages[0].set.dye | up to 8 cells
            'stages': [{'set': {'dye': 'laplace(dye(8, 0))'}}] | stages[0].set.dye | up to 8 cells
            'stages': [{'set': {'dye': 'dye(x, 0)'}}] | stages[0].set.dye | whole numbers
            'stages': [{'set': {'dye': 'sum8(sum8(sum8(sum8(dye))))'}}] | stages[0].set.dye | 1,000
            'stages': [{'set': {'dye': 'sand'}}] | stages[0].set.dye | is(sand)
            'stages': [{'set': {'dye': 'is(snad)'}}] | stages[0].set.dye | sand
            'stages': [{'set': {'dye': 'dye = 1'}}] | stages[0].set.dye | ==
            'stages': [{'schedule': 'blocks', 'set': {'dye': 1}}] | stages[0].set | no anchor
            'stages': [{'set': {'dye': 1}, 'rules': []}] | stages[0].rules | either
            'stages': [{'rules': [{'before': ['s'], 'after': ['.'], 'chance': 'dye'}]}] | chance | random() <
            'stages': [{'schedule': 'checkerboard', 'set': {'dye': 'sum8(dye)'}}] | stages[0] | other colour
            'view': {'show': 'dey'} | view.show | did you mean "dye"
            'parameters': {'dye': 1} | values.dye | parameter
            """)
    void aMistakeIsLocatedAndExplained(String members, String path, String cause) {
        assertThat(Worlds.problems(() -> Worlds.scenario(WORLD + ", " + members)))
                .singleElement()
                .asString()
                .matches("test.json:1:\\d+: .*")
                .contains(path, cause);
    }

    @Test
    void eachLimitIsStated() {
        String many = IntStream.range(0, 170).mapToObj(i -> "'v" + i + "': {}").collect(Collectors.joining(", "));
        assertThat(Worlds.problems(
                        () -> Worlds.scenario("'world': {'width': 9, 'height': 9}, 'values': {" + many + "}")))
                .singleElement()
                .asString()
                .contains("values", "16");
        assertThat(Worlds.problems(() ->
                        Worlds.scenario(WORLD + ", 'stages': [{'set': {'dye': '" + "dye + ".repeat(2000) + "1'}}]")))
                .singleElement()
                .asString()
                .contains("stages[0].set.dye", "1,000");
    }

    /** A formula that is accepted must also run, and be explained. */
    @Test
    void aDamagedFormulaIsRefusedInWordsOrRuns() {
        var random = new Random(33);
        var formulas = new RandomFormulas(random, List.of("sand", "empty"));
        List<String> extras = List.of(
                "",
                "",
                ",",
                "(",
                ")",
                "u",
                "-",
                "<",
                "=",
                "!",
                " and ",
                " not ",
                "if(",
                "9",
                ".",
                "e",
                "random()",
                "laplace(",
                "is",
                "≤",
                "&&");
        int accepted = 0;
        for (int round = 0; round < 1500; round++) {
            var text = new StringBuilder(formulas.any(random.nextInt(3)).text());
            int place = random.nextInt(text.length());
            text.replace(place, place + random.nextInt(3), extras.get(random.nextInt(extras.size())));
            try {
                var timeline = new Timeline(
                        Worlds.scenario(
                                "'world': {'width': 3, 'height': 2}, 'values': {'u': {}, 'v': {}, 'w': {}}, 'stages': [{'set': {'u': '"
                                        + text + "'}}]"),
                        List.of(),
                        0);
                assertThat(Explainer.explain(timeline, 0, new Point(1, 1))
                                .sections()
                                .toString())
                        .contains("The new u is");
                accepted++;
            } catch (InputException e) {
                assertThat(e.getMessage())
                        .matches("test.json:1:\\d+: stages\\[0].set.u: .{9,400}")
                        .doesNotContain("Exception", "null");
            }
        }
        assertThat(accepted).isBetween(100, 1000);
    }

    @Test
    void theDeepestFormulasFitOnTheStack() {
        for (String text : List.of(
                "(".repeat(497) + "dye" + ")".repeat(497),
                "-".repeat(996) + "dye",
                "not ".repeat(248) + "dye",
                "dye+".repeat(249) + "1",
                "x^".repeat(499) + "1")) {
            assertThat(Worlds.advance(
                                    Simulation.start(Worlds.scenario(WORLD
                                            + ", 'stages': [{'rect': [0, 0, 2, 1], 'set': {'dye': '" + text + "'}}]")),
                                    1)
                            .step())
                    .isOne();
        }
    }
}
