package sandlab.engine.levelling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

/** A liquid finds the same level across a wrapped edge and under a gas, as it does between walls in a vacuum. */
class SurroundingsTest {
    private static final int WIDTH = 70;
    private static final int HEIGHT = 50;
    private static final Rect LEFT_ARM = new Rect(5, 4, 4, 44);
    private static final Rect RIGHT_ARM = new Rect(31, 4, 4, 44);

    /** The whole world is rolled, so that an edge cuts through the tube at any place. */
    @Property(tries = 30, seed = "22", shrinking = ShrinkingMode.OFF)
    void oilRaisesTheOtherArmWhereverTheTubeIs(@ForAll long seed, @ForAll Mode mode) {
        var random = new Random(seed);
        var shift = new Point(
                random.nextInt(4) == 0 ? 0 : random.nextInt(30, WIDTH),
                random.nextBoolean() ? 0 : random.nextInt(HEIGHT));
        String air = List.of("empty", "air", "spirit").get(random.nextInt(3));
        try (Simulation run = Worlds.settle(tube(shift, air, mode), 3000)) {
            // The spirit carries a part of the oil's weight: 20 · (850 − 400) / (1000 − 400) = 15.
            assertThat(rowsOfWater(run, RIGHT_ARM, shift) - rowsOfWater(run, LEFT_ARM, shift))
                    .isCloseTo(air.equals("spirit") ? 15 : 17, within(1.0));
            Worlds.assertLedgerBalances(run);
            // What has crossed the middle of the pipe is what the right arm has gained. The short way round is another
            // one.
            assertThat(run.readings().get("through")).isEqualTo(4 * (rowsOfWater(run, RIGHT_ARM, shift) - 18));
        }
    }

    private static Simulation tube(Point shift, String air, Mode mode) {
        String paint = Stream.of(
                        Map.entry("stone", new Rect(0, 0, WIDTH, HEIGHT)),
                        Map.entry(air, new Rect(5, 1, 30, 3)),
                        Map.entry(air, LEFT_ARM),
                        Map.entry(air, RIGHT_ARM),
                        Map.entry("water", new Rect(5, 45, 30, 3)),
                        Map.entry("water", new Rect(5, 30, 4, 15)),
                        Map.entry("water", new Rect(31, 30, 4, 15)),
                        Map.entry("oil", new Rect(5, 10, 4, 20)))
                .flatMap(patch -> partsOf(patch.getValue(), shift)
                        .map(part -> "{'material': '%s', 'rect': [%d, %d, %d, %d]}"
                                .formatted(patch.getKey(), part.x(), part.y(), part.width(), part.height())))
                .collect(Collectors.joining(", "));
        return Simulation.start(Worlds.scenario(
                """
            'world': {'width': %d, 'height': %d, 'edges': {'left': '@', 'right': '@', 'top': '$', 'bottom': '$'}}, 'paint': [%s],
            'materials': {'air': {'kind': 'gas'}, 'spirit': {'kind': 'liquid', 'density': 400}},
            'probes': [{'name': 'through', 'measure': 'crossings', 'material': 'water', 'column': %d}]""".formatted(WIDTH, HEIGHT, paint, (20 + shift.x()) % WIDTH)
                        .replace("@", shift.x() == 0 ? "wall" : "wrap")
                        .replace("$", shift.y() == 0 ? "wall" : "wrap"),
                "engine.mode=" + EnumNames.of(mode)));
    }

    private static Stream<Rect> partsOf(Rect area, Point shift) {
        return Stream.of(0, WIDTH)
                .flatMap(dx -> Stream.of(0, HEIGHT).map(dy -> area.shifted(shift.x() - dx, shift.y() - dy)));
    }

    private static double rowsOfWater(Simulation run, Rect arm, Point shift) {
        return partsOf(arm, shift)
                        .mapToInt(part -> Worlds.count(run, "water", part))
                        .sum()
                / 4.0;
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 64, 150})
    void aSeaAroundARingBecomesFlat(int width) {
        try (Simulation run = Worlds.settle(Simulation.start(Worlds.scenario("""
            'world': {'width': %d, 'height': 40, 'edges': {'left': 'wrap', 'right': 'wrap'}},
            'paint': [{'material': 'water', 'rect': [0, 36, 999, 4]}, {'material': 'water', 'rect': [0, 0, 3, 36]}]""".formatted(width))), 3000)) {
            assertThat(Worlds.count(run, "water", new Rect(0, 0, width, 35 - 108 / width)))
                    .isZero();
        }
    }

    @Test
    void aFallingColumnSqueezesWaterOutIntoAGas() {
        try (var run = Simulation.start(Worlds.scenario("""
            'world': {'width': 40, 'height': 50}, 'materials': {'air': {'kind': 'gas'}},
            'paint': [{'material': 'air', 'rect': [0, 0, 40, 50]}, {'material': 'water', 'rect': [0, 40, 40, 10]}, {'material': 'dirt', 'rect': [16, 4, 8, 36]}]"""))) {
            while (run.step() < 100) {
                assertThat(Worlds.count(Worlds.advance(run, 1), "water", new Rect(0, 0, 40, 30)))
                        .isZero();
            }
        }
    }
}
