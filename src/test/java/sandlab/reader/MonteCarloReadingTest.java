package sandlab.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Chances that are formulas, drawn neighbours, schedules with attempts, and paint with {@code exactly}. */
class MonteCarloReadingTest {
    private static String stage(String schedule, String rule) {
        return "'steps': 100, 'world': {'width': 8, 'height': 8}, 'stages': [{'schedule': '%s', 'rules': [{%s}]}]"
                .formatted(schedule, rule);
    }

    private static String chance(String formula) {
        return stage("cells", "'before': ['.'], 'after': ['#'], 'chance': '" + formula + "'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count4(stone) / 2     | the chance is 1.5 when count4(stone) is 3, but a chance must be from 0 to 1; to limit it, write min(1, …)
            0.5 - count8(sand)    | the chance is -0.5 when count8(sand) is 1
            1 / count4(stone)     | the chance has no finite value when count4(stone) is 0
            step / 50             | when step is 51
            count4(stoen)         | "stoen" is not a material; did you mean "stone"
            count4(red-sand)      | single quotes around a name that is not a plain word
            count4()              | the name of a material
            count6(stone)         | the choices are count4, count8
            count4(sand) * count4(oil) * count4(mud) * count4(water) * count4(stone) | 5 different counts, but at most 4
            """)
    void aBadChanceIsRefusedAtItsPlace(String formula, String complaint) {
        assertThat(Worlds.problems(() -> Worlds.scenario(chance(formula))))
                .singleElement()
                .asString()
                .matches("test.json:1:\\d+: stages\\[0].rules\\[0].chance: .*")
                .contains(complaint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'before': ['.#'], 'after': ['##'], 'symmetry': 'rotate', 'chance': '1 / count4(stone)'",
                "'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': [1, 2]}, 'chance': 'count4(stone) / 2'",
                "'before': ['.'], 'after': ['#'], 'chance': '(count4(stone) + count4(Sand)) / 4'",
                "'before': ['.'], 'after': ['#'], 'chance': '(count8(stone) - count4[stone]) / 4'",
                "'before': ['.'], 'after': ['#'], 'chance': '0.6 + count4(stone) * 0.1 + 0.1 + 0.2 - 0.3'"
            })
    void countsThatCannotOccurAreNotChecked(String rule) {
        assertThat(Worlds.scenario(stage("cells", rule))
                        .automaton()
                        .stages()
                        .get(0)
                        .rules()
                        .get(0)
                        .isActive())
                .isTrue();
    }

    @Test
    void aNameThatIsNoPlainWordGoesInQuotes() {
        Scenario scenario = ScenarioDocument.parse("test.json", """
                {"version": 3, "world": {"width": 3, "height": 1}, "materials": {"red-sand": {"kind": "solid", "symbol": "r"}}, "paint": [{"rows": ["r"]}],
                 "stages": [{"rules": [{"before": ["."], "after": ["#"], "chance": "min(1, count4('red-sand'))"}]}]}""").scenario();
        assertThat(Worlds.picture(Worlds.settle(Simulation.start(scenario), 5))).isEqualTo("r#.\n");
    }

    @Test
    void aRunStopsBeforeTheFirstStepWhoseChanceIsInvalid() {
        Simulation run = Worlds.advance(Simulation.start(Worlds.scenario(chance("step / 120"))), 121);
        assertThat(Worlds.problems(run::advance))
                .singleElement()
                .asString()
                .contains("rules[0].chance", "when step is 121");
        assertThat(run.step()).isEqualTo(121);
        assertThat(run.canSnapshot()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            checkerboard | 'before': ['#.'], 'after': ['.#']                                                     | may change only one cell
            checkerboard | 'before': ['.?#'], 'after': ['#?#']                                                   | only cells of the other colour
            checkerboard | 'before': ['.'], 'after': ['#'], 'chance': 'count8(stone) / 8'                        | only cells of the other colour
            checkerboard | 'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': 1}                    | only cells of the other colour
            blocks       | 'before': ['#.', '..'], 'after': ['..', '..'], 'chance': 'count4(stone) / 4'          | a block has no anchor
            cells        | 'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': 1, 'neighbours': ['xx']}  | no middle cell
            cells        | 'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': 1, 'neighbours': ['...']} | no neighbour
            cells        | 'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': 1, 'neighbours': ['x#x']} | an x for each neighbour
            cells        | 'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': 3, 'neighbours': ['x.x']} | from 0 to 2
            """)
    void aRuleThatCannotWorkIsRefused(String schedule, String rule, String complaint) {
        assertThat(Worlds.problems(() -> Worlds.scenario(stage(schedule, rule))))
                .singleElement()
                .asString()
                .contains("stages[0].rules[0]", complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            checkerboard | world={"width": 7, "height": 8, "edges": {"left": "wrap", "right": "wrap"}} | wrapped side of odd length
            random       | world.edges.top=endless                                                     | give the stage a "rect"
            random       | stages.0.when=rest                                                          | cannot be "random"
            """)
    void aScheduleThatDoesNotFitIsRefused(String schedule, String setting, String complaint) {
        assertThat(Worlds.problems(() -> Worlds.scenario(stage(schedule, "'before': ['#'], 'after': ['.']"), setting)))
                .singleElement()
                .asString()
                .contains(complaint);
    }

    @Test
    void drawnNeighboursTurnWithTheirRule() {
        Simulation run = Simulation.start(Worlds.scenario("""
                'world': {'width': 7, 'height': 5}, 'paint': [{'at': [3, 2], 'rows': ['#']}],
                'stages': [{'rules': [{'before': ['.'], 'after': ['W'], 'symmetry': 'rotate',
                  'count': {'of': 'stone', 'is': 1, 'neighbours': ['....x', '.....', '.....']}}]}]"""));
        assertThat(Worlds.picture(Worlds.settle(run, 5))).isEqualTo("""
                ..W....
                .....W.
                ...#...
                .W.....
                ....W..
                """);
    }

    @Test
    void aCertainRuleHidesALaterOneOnlyInTheOrientationsThatAnAttemptTries() {
        String rules = "'before': ['#.'], 'after': ['..'], 'symmetry': 'rotate'}, {'before': ['#.'], 'after': ['W.']";
        assertThat(Worlds.document(stage("cells", rules)).warnings()).hasSize(1);
        assertThat(Worlds.document(stage("random", rules)).warnings()).isEmpty();
    }

    @Test
    void exactlyPaintsThatManyCellsAndFavoursNone() {
        int[] painted = new int[5];
        for (int seed = 0; seed < 500; seed++) {
            String row = Worlds.picture(Simulation.start(Worlds.scenario(
                    "'world': {'width': 5, 'height': 1}, 'paint': [{'material': 'stone', 'rect': [-3, 0, 20, 4], 'exactly': 2}]",
                    "seed=" + seed)));
            assertThat(row.replace(".", "")).isEqualTo("##\n");
            Arrays.setAll(painted, x -> painted[x] + (row.charAt(x) == '#' ? 1 : 0));
        }
        assertThat(IntStream.of(painted)).allSatisfy(count -> assertThat(count).isBetween(160, 240));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'exactly': 6              | the shape has only 5 cells in the world
            'exactly': 2, 'fill': 0.5 | remove one of them
            'exactly': 1.5            | a whole number
            """)
    void exactlyMustBePossible(String keys, String complaint) {
        assertThat(Worlds.problems(() -> Worlds.scenario(
                        "'world': {'width': 5, 'height': 1}, 'paint': [{'material': 'stone', 'rect': [0, 0, 9, 9], "
                                + keys + "}]")))
                .singleElement()
                .asString()
                .contains("paint[0].exactly", complaint);
    }

    @ParameterizedTest
    @CsvSource({
        "random, 0.8, 0.8, 1",
        "checkerboard, 0.5, 0.6, 1",
        "random, 0.7, 0.3, 0",
        "random, 0.3, 1, 0",
        "cells, 0.8, 0.8, 0"
    })
    void ratesThatAddUpToMoreThanOneGetAWarning(String schedule, double first, double second, int warnings) {
        String rules = "'before': ['#'], 'after': ['.'], 'chance': %s}, {'before': ['#'], 'after': ['W'], 'chance': %s"
                .formatted(first, second);
        assertThat(Worlds.document(stage(schedule, rules)).warnings())
                .hasSize(warnings)
                .allMatch(one -> one.message().contains("add up to more than 1"));
    }
}
