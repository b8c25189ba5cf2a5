package sandlab.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sandlab.RandomScenario;
import sandlab.RandomStages;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.explain.Explainer;
import sandlab.grid.Cells;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;
import sandlab.text.InputException;

class EndlessTest {
    private static final String EDGES =
            "'edges': {'left': 'endless', 'right': 'endless', 'top': 'endless', 'bottom': 'endless'}";
    private static final String LIFE = """
        'materials': {'live': {'kind': 'solid', 'symbol': 'x'}},
        'stages': [{'rules': [{'before': ['.'], 'after': ['x'], 'count': {'of': 'live', 'is': 3}},
                              {'before': ['x'], 'after': ['.'], 'count': {'of': 'live', 'is': [0, 1, 4, 5, 6, 7, 8]}}]}]""";

    /** It flies up and to the left, by one cell in four steps. */
    private static final String GLIDER =
            "'world': {'width': 8, 'height': 8, " + EDGES + "}, 'paint': [{'rows': ['xxx', 'x..', '.x.']}], " + LIFE;

    /** A grain that jumps four cells to the left in each of 20 stages. */
    private static final String JUMPER =
            "'world': {'width': 8, 'height': 1, 'edges': {'left': 'endless'}}, 'paint': [{'rows': ['#']}], 'stages': ["
                    + String.join(
                            ", ", Collections.nCopies(20, "{'rules': [{'before': ['....#'], 'after': ['#....']}]}"))
                    + "]";

    /**
     * One run is made to store another part of the world now and then, by paint that covers no cell. Its cells are then counted
     * from another place, so anything that depended on that would differ.
     */
    @Property(tries = 40, seed = "21", shrinking = ShrinkingMode.OFF)
    void neitherTheModeNorTheStoredPartChangesACell(@ForAll long seed) {
        var random = new Random(seed);
        Optional<Scenario> generated = withEndlessEdges(seed, random);
        Assume.that(generated.isPresent());
        Scenario scenario = generated.get();
        Mode fastest = Mode.fastestFor(scenario.rules().scheme());
        try (var plain = Simulation.start(scenario.withEngine(scenario.engine().withMode(fastest)));
                var moved = Simulation.start(Worlds.forcingThreads(scenario.withEngine(scenario.engine()
                        .withMode(seed % 5 == 0 ? Mode.NAIVE : Mode.DIRTY_RECT)
                        .withThreads(2))))) {
            Set<Rect> parts = new HashSet<>();
            for (int step = 0; step < 24; step++) {
                if (step % 8 == 3) {
                    Rect part = moved.cells().bounds();
                    moved.edit(new Paint.Patch(
                            1, Rect.between(part.x() - 1, part.y() - 1, part.right() + 1, part.bottom() + 1), 0));
                }
                plain.advance();
                moved.advance();
                parts.add(moved.cells().bounds());
                assertThat(Cells.firstDifference(plain.cells(), moved.cells()))
                        .as("step %d", step)
                        .isEmpty();
                assertThat(moved.readings()).isEqualTo(plain.readings());
                assertThat(moved.isAtRest()).isEqualTo(plain.isAtRest());
            }
            Worlds.assertLedgerBalances(moved);
            assertThat(moved.hash()).isEqualTo(plain.hash());
            assertThat(parts).hasSizeGreaterThan(2);
        }
    }

    /** Empty if the generated rules fill empty space, or the world has a body. */
    private static Optional<Scenario> withEndlessEdges(long seed, Random random) {
        String members = (seed % 2 == 0 ? new RandomScenario(seed).members() : new RandomStages(seed).members())
                + ", 'probes': [{'name': 'a', 'measure': 'changed'}, {'name': 'b', 'measure': 'crossings', 'row': 1}, {'name': 'c', 'measure': 'clusters'}, {'name': 'd', 'measure': 'count', 'rect': [-9, -9, 30, 30]}]";
        List<String> settings = new ArrayList<>(List.of(
                "engine.chunkSize=16", "rules.scheme=" + (random.nextInt(4) == 0 ? "in-place" : "double-buffered")));
        List<Edge> edges = Worlds.scenario(members).automaton().edges().all();
        for (int i = 0; i < edges.size(); i++) {
            if (edges.get(i) != Edge.WRAP && random.nextInt(4) > 0) {
                settings.add("world.edges." + Edges.NAMES.get(i) + "=endless");
            }
        }
        try {
            return Optional.of(Worlds.scenario(members, settings.toArray(String[]::new)))
                    .filter(Scenario::isEndless);
        } catch (InputException e) {
            assertThat(e).hasMessageContaining("endless");
            return Optional.empty();
        }
    }

    /** A heap must not shift when the world grows, and liquids must not feel the end of what is stored. */
    @ParameterizedTest
    @EnumSource(Mode.class)
    void matterMovesAsInAWorldWhoseWallIsFarAway(Mode mode) {
        String members = """
            'world': {'width': %d, 'height': 40, 'edges': {'right': '%s'}}, 'rules': {'builtInReactions': false},
            'paint': [{'material': 'water', 'rect': [0, 0, 30, 40]}, {'material': 'oil', 'rect': [30, 0, 9, 40]},
                      {'material': 'sand', 'rect': [8, 0, 9, 20]}, {'material': 'steam', 'rect': [40, 9, 9, 30]}]""";
        try (var endless = Simulation.start(
                        Worlds.scenario(members.formatted(50, "endless"), "engine.mode=" + EnumNames.of(mode)));
                var wide = Simulation.start(Worlds.scenario(members.formatted(1000, "wall")))) {
            int before = endless.cells().width();
            assertThat(Cells.firstDifference(
                            Worlds.advance(endless, 300).cells(),
                            Worlds.advance(wide, 300).cells()))
                    .isEmpty();
            assertThat(endless.cells().width()).isGreaterThan(before);
        }
    }

    @Test
    void aGliderFliesOnAndEmptyRoomIsNotVisited() {
        try (var run = Simulation.start(Worlds.scenario(
                GLIDER + ", 'probes': [{'name': 'c', 'measure': 'centre'}]", "engine.mode=dirty-rect"))) {
            Map<String, Double> start = run.readings();
            long mostVisits = 0;
            while (run.step() < 2000) {
                run.advance();
                mostVisits = Math.max(mostVisits, run.activity().cellsVisited());
            }
            assertThat(Worlds.picture(run).lines().limit(3).map(row -> row.substring(0, 4)))
                    .containsExactly("xxx.", "x...", ".x..");
            assertThat(run.cells().extent()).isEqualTo(Rect.between(-500, -500, 8, 8));
            assertThat(run.readings().get("c.x")).isCloseTo(start.get("c.x") - 500, within(1e-9));
            assertThat(mostVisits).isLessThan(100);
        }
    }

    @Test
    void aGrownWorldIsRewoundSavedAndExplained() {
        ScenarioDocument document = Worlds.document(GLIDER);
        try (var timeline = new Timeline(document.scenario(), List.of(), 1L << 26)) {
            timeline.goTo(1200);
            String hash = timeline.run().hash();
            ScenarioDocument saved = document.withCheckpoint(timeline).reparsed();
            assertThat(Explainer.explain(timeline, 1200, new Point(-299, -301)).headline())
                    .isEqualTo("The empty cell at (-299, -301) turns into live by rule 1.");
            assertThat(Explainer.explain(timeline, 1200, new Point(9000, 0)).sections())
                    .last()
                    .asString()
                    .contains("no chunks yet");
            timeline.goTo(2000);
            assertThat(Worlds.advance(Simulation.start(saved.scenario()), 800).hash())
                    .isEqualTo(timeline.run().hash());
            timeline.goTo(1200);
            assertThat(timeline.run().hash()).isEqualTo(hash);
            assertThat(Worlds.problems(() ->
                            saved.with(Worlds.settings("world.edges.left=wall")).scenario()))
                    .singleElement()
                    .asString()
                    .contains("no longer endless");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DIRTY_RECT", "BITWISE"})
    void atTheLargestSizeTheRunEndsBeforeACellIsWrong(Mode mode) {
        try (var run = Simulation.start(Worlds.scenario(JUMPER, "engine.mode=" + EnumNames.of(mode)))) {
            while (!run.isFinished()) {
                run.advance();
            }
            assertThat(run.endReason()).contains(EndReason.EDGE);
            assertThat(run.cells().extent().x()).isEqualTo(-80 * run.step()).isBetween(-16_384, -15_900);
            assertThat(Worlds.problems(run::advance))
                    .singleElement()
                    .asString()
                    .contains("ends at step " + run.step(), "16,384");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'stages': [{'rules': [{'before': ['.'], 'after': ['#'], 'chance': 0.001}]}]    | give the stage a "rect"
        'reactions': [{'cell': 'empty', 'becomes': 'sand'}]                           | would fill the endless world
        'probes': [{'name': 'a', 'measure': 'count', 'material': 'empty'}]            | infinitely many empty cells
        'bodies': [{'box': [2, 2], 'at': [4, 4]}]                                     | or an endless one
        'paint': [{'material': 'stone', 'rect': [-9000, 0, 18000, 1]}]                | reach further than a world can
        'rules': {'scheme': 'in-place'}, 'engine': {'chunkSize': 13}                  | needs a "chunkSize" of 8
        """)
    void whatNeedsInfinitelyManyCellsIsRefused(String members, String message) {
        assertThat(Worlds.problems(
                        () -> Worlds.scenario("'world': {'width': 8, 'height': 8, " + EDGES + "}, " + members)))
                .singleElement()
                .asString()
                .contains("test.json:1:", message);
    }
}
