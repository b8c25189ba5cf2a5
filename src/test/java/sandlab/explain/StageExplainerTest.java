package sandlab.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.RandomStages;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.grid.Point;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.text.EnumNames;

class StageExplainerTest {
    private static final Pattern MOVE = Pattern.compile("is moved to \\((-?\\d+), (-?\\d+)\\)");
    private static final Pattern CHANGE =
            Pattern.compile("(?:turns into|cell becomes|is filled with the|is replaced with the) (\\w+)|(is removed)");

    /** Nothing but one stage changes these worlds, so the headline must say what the next step holds. */
    @Property(tries = 120, seed = "21", shrinking = ShrinkingMode.OFF)
    void theHeadlineIsWhatTheEngineDid(@ForAll long seed, @ForAll Mode mode, @ForAll @IntRange(max = 4) int step) {
        Scenario scenario = Worlds.scenario(
                new RandomStages(seed).sized(12, 10).withOneStageOfSolids().members(),
                "engine.mode=" + EnumNames.of(mode),
                "events=null");
        Simulation before = Worlds.advance(Simulation.start(scenario), step);
        Simulation after = Worlds.advance(Simulation.start(scenario), step + 1);
        var timeline = new Timeline(scenario, List.of(), 0);
        timeline.goTo(step);
        before.cells().bounds().forEachCell((x, y) -> {
            Explanation told = Explainer.explain(timeline, step, new Point(x, y));
            String old = nameAt(before, new Point(x, y));
            // A random stage can move and change a grain several times. The last move and the last change count.
            Point place = MOVE.matcher(told.headline())
                    .results()
                    .map(move -> new Point(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2))))
                    .reduce(new Point(x, y), (earlier, later) -> later);
            String expected = CHANGE.matcher(told.headline())
                    .results()
                    .map(change -> Objects.requireNonNullElse(change.group(1), "empty"))
                    .reduce(old, (earlier, later) -> later);
            boolean isInside = after.cells().bounds().contains(place);
            assertThat(told.headline().contains("leaves the world"))
                    .as("%s", told)
                    .isNotEqualTo(isInside);
            if (isInside) {
                assertThat(nameAt(after, place)).as("%s", told).isEqualTo(expected);
            }
            told.place().ifPresent(end -> assertThat(end).isEqualTo(place));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#W.` | 0 | {'name': 'hop', 'before': ['#.'], 'after': ['.#']}                       | Rule 1 (hop) does not match: the cell at (1, 0) must be empty, but it is wood.
            `..#` | 2 | {'before': ['#.'], 'after': ['.#']}                                      | must be empty, but it is the world's edge.
            `.#W` | 1 | {'before': ['#'], 'after': ['.'], 'count': {'of': 'wood', 'is': [2, 3]}} | It needs 2 or 3 of the 8 neighbours to be wood, but the count is 1.
            `#..` | 0 | {'before': ['#'], 'after': ['.'], 'chance': 0.000001}                    | The chance is 0.0001%. This time it does not happen.
            `#..` | 0 | {'before': ['#.'], 'after': ['.#']}                                      | The stone cell at (0, 0) is moved to (1, 0) by rule 1.
            `#..` | 1 | {'before': ['#.'], 'after': ['.#']}                                      | Rule 1 matches at (0, 0) and writes to this cell. It applies.
            `#..` | 0 | {'before': ['#.'], 'after': ['.#'], 'enabled': false}                    | Rule 1 is switched off.
            `.#.` | 1 | {'before': ['#.'], 'after': ['.#'], 'symmetry': 'mirror'}                | One of these is picked at random
            `#.#` | 0 | {'before': ['#.'], 'after': ['.#'], 'symmetry': 'mirror'}                | Rule 1 at (2, 0) writes one of the same cells, so it is a rival. Between matches of one rule, the winner is chosen at random
            `#.W` | 0 | {'before': ['.W'], 'after': ['W.']}, {'before': ['#.'], 'after': ['.#']} | The earlier rule wins, and that rival wins.
            `...` | 0 | {'before': ['.'], 'after': ['#'], 'count': {'of': 'empty', 'is': 8}}     | exactly 8 of the 8 neighbours to be empty, but the count is 1. A place beyond a wall
            `#.#` | 1 | {'before': ['.'], 'after': ['W'], 'chance': 'count4(stone) / 8'}         | Its chance is count4(stone) / 8, and here count4(stone) is 2. The chance is 25%.
            `#..` | 2 | {'before': ['.'], 'after': ['W'], 'count': {'of': 'stone', 'is': 1, 'neighbours': ['x....']}} | exactly 1 of the 1 drawn neighbours to be stone, and the count is 1.
            `#..` | 0 | {'before': ['#'], 'after': ['.'], 'chance': 0.99999}                     | The chance is 99.999%.
            `#..` | 0 | {'before': ['#'], 'after': ['.'], 'chance': 1e-9}                        | The chance is 1 in 1,000,000,000.
            `#..` | 0 | {'before': ['#'], 'after': ['W']}]}, {'rules': [{'before': ['W'], 'after': ['#']} | by rule 1 of stage 1, and then turns into stone by rule 1 of stage 2.
            """)
    void itSaysWhy(String row, int x, String rules, String words) {
        Scenario scenario = Worlds.scenario(
                "'world': {'width': 3, 'height': 1}, 'paint': [{'rows': ['%s']}], 'stages': [{'rules': [%s]}]"
                        .formatted(row, rules));
        assertThat(Explainer.explain(new Timeline(scenario, List.of(), 0), 0, new Point(x, 0))
                        .toString())
                .contains(words);
    }

    @Test
    void manyRulesForOtherMaterialsShareOneSentence() {
        String others = "{'before': ['W'], 'after': ['.'], 'chance': 0.5}, ".repeat(5);

        assertThat(explain("'stages': [{'rules': [" + others + "{'before': ['#'], 'after': ['.']}]}]", 0))
                .contains(
                        "This cell is stone. These rules need another material here: 1, 2, 3, 4, 5.", "Rule 6 matches")
                .doesNotContain("Rule 2");
    }

    @Test
    void aBlockIsOutsideTheRectangleIfItsFirstCellIs() {
        String rule = "{'before': ['##', '..'], 'after': ['..', '##']}";

        assertThat(explain("'stages': [{'schedule': 'blocks', 'rect': [1, 0, 1, 1], 'rules': [" + rule + "]}]", 1))
                .contains("that starts at (0, 0).", "This block starts outside the stage's rectangle");
    }

    private static String explain(String stages, int x) {
        Scenario scenario =
                Worlds.scenario("'world': {'width': 2, 'height': 2}, 'paint': [{'rows': ['##']}], " + stages);
        return Explainer.explain(new Timeline(scenario, List.of(), 0), 0, new Point(x, 0))
                .toString();
    }

    private static String nameAt(Simulation run, Point cell) {
        return run.scenario()
                .materials()
                .get(run.cells().materialAt(cell.x(), cell.y()))
                .name();
    }

    @Test
    void itListsEveryAttemptThatFallsOnACell() {
        Scenario scenario = Worlds.scenario("""
                'world': {'width': 6, 'height': 5}, 'stages': [{'schedule': 'random', 'rules': [
                  {'before': ['.'], 'after': ['#'], 'chance': 0.5}, {'before': ['#'], 'after': ['.'], 'chance': 0.5}]}]""");
        var timeline = new Timeline(scenario, List.of(), 0);
        List<String> sentences = new ArrayList<>();
        scenario.world()
                .bounds()
                .forEachCell((x, y) -> sentences.addAll(Explainer.explain(timeline, 0, new Point(x, y))
                        .sections()
                        .get(0)
                        .sentences()));
        assertThat(sentences.stream()
                        .filter(sentence -> sentence.endsWith("falls on this cell.") && sentence.startsWith("Attempt")))
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 30)
                        .mapToObj(i -> "Attempt " + i + " falls on this cell.")
                        .toList());
        assertThat(sentences).contains("Rule 1 matches its picture. So it gets the numbers from 0 to 0.5.");
    }
}
