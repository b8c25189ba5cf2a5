package sandlab.engine.levelling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sandlab.RandomScenario;
import sandlab.Worlds;
import sandlab.grid.Cell;
import sandlab.grid.Cells;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.scenario.Scenario;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;

class LevellingTest {
    private static final String TUBE = """
            {'material': 'stone', 'rect': [0, 0, 40, 256]}, {'material': 'stone', 'rect': [216, 0, 40, 256]},
            {'material': 'stone', 'rect': [88, 0, 80, 232]}, {'material': 'water', 'rect': [40, 20, 48, 236]}""";
    private static final String FILLED_BEND =
            ", {'material': 'water', 'rect': [88, 232, 128, 24]}, {'material': 'water', 'rect': [168, 220, 48, 12]}";
    private static final String OIL_FILM =
            ", {'material': 'oil', 'rect': [40, 18, 48, 2]}, {'material': 'oil', 'rect': [168, 218, 48, 2]}";

    static Stream<Arguments> basins() {
        return Stream.of("double-buffered", "in-place")
                .flatMap(
                        scheme -> Stream.of(
                                Arguments.of("a dam break", scheme, "{'material': 'water', 'rect': [0, 64, 128, 192]}"),
                                Arguments.of("a U-tube", scheme, TUBE),
                                Arguments.of("a U-tube in which no cell can move", scheme, TUBE + FILLED_BEND),
                                Arguments.of("a U-tube under oil", scheme, TUBE + FILLED_BEND + OIL_FILM),
                                Arguments.of(
                                        "water under oil",
                                        scheme,
                                        "{'material': 'oil', 'rect': [0, 200, 256, 56]}, {'material': 'water', 'circle': [90, 120, 50]}")));
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("basins")
    void waterEndsLevelAndAsleepWithEveryCellKept(String name, String scheme, String paint) {
        Simulation run = world(paint, "rules.scheme=" + scheme);
        long[] before = Cells.census(run.cells(), run.scenario().materials());
        Worlds.settle(run, 1500);
        IntSummaryStatistics surface = surface(run, 0, 256);
        assertThat(surface.getMax() - surface.getMin()).isLessThanOrEqualTo(1);
        assertThat(run.activity().awakeCount()).isZero();
        assertThat(Cells.census(run.cells(), run.scenario().materials())).isEqualTo(before);
    }

    @Test
    void withoutLevellingTheUnevenTubeIsAtRestAsItStands() {
        assertThat(Worlds.settle(world(TUBE + FILLED_BEND, "rules.levelling=false"), 5)
                        .step())
                .isOne();
    }

    /** The rows follow from the volumes. Each is the row that its pool fills only in part. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [128, 0, 128, 255]  | 216 | 247
        [60, 115, 200, 255] | 229 | 239
        [200, 115, 60, 255] | 198 | 250
        """)
    void poolsThatAWallSeparatesKeepTheirOwnLevels(String wall, int leftRow, int rightRow) {
        Simulation run = world("""
                {'material': 'stone', 'line': %s},
                {'material': 'water', 'rect': [0, 130, 40, 126]}, {'material': 'water', 'rect': [216, 230, 40, 26]}""".formatted(wall));
        Worlds.settle(run, 2500);
        int onTheRight = 0;
        for (int y = 0; y < 256; y++) {
            for (int x = 255; Cell.material(run.cells().get(x, y)) != Worlds.id(run, "stone") && x > 0; x--) {
                onTheRight += Cell.material(run.cells().get(x, y)) == Worlds.id(run, "water") ? 1 : 0;
            }
        }
        assertThat(onTheRight).isEqualTo(40 * 26);
        assertThat(surface(run, 0, 1).getMin()).isBetween(leftRow, leftRow + 1);
        assertThat(surface(run, 255, 256).getMin()).isBetween(rightRow, rightRow + 1);
    }

    @Test
    void waterRunsOffAShelfToTheLastDrop() {
        Simulation run = world(
                "{'material': 'water', 'rect': [100, 30, 50, 60]}, {'material': 'stone', 'rect': [80, 90, 90, 1]}");
        assertThat(Worlds.count(Worlds.advance(run, 600), "water", new Rect(0, 0, 256, 91)))
                .isZero();
    }

    /** The tall side asks for more cells than the narrow surface has, so several layers must go at once. */
    @Test
    void theSurfaceOfACollapsingColumnStaysFlat() {
        Simulation run = world("{'material': 'water', 'rect': [0, 56, 60, 200]}");
        for (int step = 0; step < 80; step++) {
            var rows = surface(Worlds.advance(run, 1), 0, 30);
            assertThat(rows.getMax() - rows.getMin()).as("step %d", step).isLessThanOrEqualTo(2);
        }
        assertThat(surface(run, 0, 30).getMin()).isGreaterThan(90);
    }

    @Test
    void aLakeDrainsThroughAnOpenEdge() {
        Simulation run = world("{'material': 'water', 'rect': [0, 200, 256, 56]}", "world.edges.right=open");
        assertThat(Worlds.count(Worlds.settle(run, 3000), "water")).isZero();
        Worlds.assertLedgerBalances(run);
    }

    /** The pass keeps maps and skips steps to save work. An engine started afresh has kept nothing, and must agree. */
    @Property(tries = 40, seed = "6", shrinking = ShrinkingMode.OFF)
    void whatThePassRemembersNeverChangesACell(@ForAll long seed) {
        Scenario scenario = Worlds.scenario(
                new RandomScenario(seed).members(),
                "rules.levelling=true",
                "rules.preset=" + (seed % 3 == 0 ? "natural" : "physical"),
                "rules.memory=true");
        var run = Simulation.start(scenario);
        for (int step = 0; step < 110; step++) {
            Simulation fresh = Worlds.advance(Simulation.restore(scenario, Pipeline.STANDARD, run.snapshot()), 1);
            run.advance();
            assertThat(Cells.firstDifference(run.cells(), fresh.cells())).isEmpty();
            assertThat(run.isAtRest()).isEqualTo(fresh.isAtRest());
        }
    }

    private static Simulation world(String paint, String... settings) {
        return Simulation.start(
                Worlds.scenario("'world': {'width': 256, 'height': 256}, 'paint': [" + paint + "]", settings));
    }

    /** The rows of the water cells that have neither water nor stone on top. */
    private static IntSummaryStatistics surface(Simulation run, int left, int right) {
        var rows = new IntSummaryStatistics();
        int water = Worlds.id(run, "water");
        int stone = Worlds.id(run, "stone");
        new Region(Rect.between(left, 1, right, 256), run.cells().bounds()).forEach((x, y) -> {
            int above = Cell.material(run.cells().get(x, y - 1));
            if (Cell.material(run.cells().get(x, y)) == water && above != water && above != stone) {
                rows.accept(y);
            }
        });
        assertThat(rows.getCount()).isPositive();
        return rows;
    }
}
