package sandlab.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static sandlab.experiment.KnownResultsTest.open;
import static sandlab.experiment.KnownResultsTest.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.sim.Simulation;

/** The shipped automata do what their descriptions say. */
class AutomataTest {
    /** The spaceships go round in 192 steps, and the other periods divide 30 or 4. All meet again after 960. */
    @Test
    void theEaterSwallowsEveryGliderAndNothingElseCollides() {
        Simulation run = Worlds.advance(open("life"), 300);
        String earlier = Worlds.picture(run);
        assertThat(Worlds.picture(Worlds.advance(run, 480))).isNotEqualTo(earlier);
        assertThat(Worlds.picture(Worlds.advance(run, 480))).isEqualTo(earlier);
    }

    /**
     * A chunk wakes the rectangle around its changes, and one more cell on each side. Nothing else may be awake. When
     * the blinkers have been erased too, the still lifes cost nothing.
     */
    @ParameterizedTest
    @ValueSource(strings = {"dirty-rect", "bitwise"})
    void aSettledSoupSleepsWhereverNothingChanges(String mode) {
        String engine = "engine={'mode': '" + mode + "', 'chunkSize': 16}";
        String world = "world={'width': 256, 'height': 256}";
        Simulation run =
                open("life", engine, world, "paint=[{'material': 'live', 'rect': [96, 96, 64, 64], 'fill': 0.35}]");
        String settled = Worlds.picture(Worlds.advance(run, 4000));
        assertThat(Worlds.picture(Worlds.advance(run, 2)))
                .as("only blinkers are left")
                .isEqualTo(settled);

        List<String> before = settled.lines().toList();
        List<String> after = Worlds.picture(Worlds.advance(run, 1)).lines().toList();
        List<Rect> awake = new ArrayList<>();
        run.activity().forEachDirtyRect(awake::add);
        List<Point> changed = new ArrayList<>();
        List<Point> liveAndAsleep = new ArrayList<>();
        run.cells().bounds().forEachCell((x, y) -> {
            if (before.get(y).charAt(x) != after.get(y).charAt(x)) {
                changed.add(new Point(x, y));
            } else if (after.get(y).charAt(x) == 'x' && awake.stream().noneMatch(rect -> rect.contains(x, y))) {
                liveAndAsleep.add(new Point(x, y));
            }
        });
        assertThat(liveAndAsleep).isNotEmpty();
        Map<Point, Rect> woken = new HashMap<>();
        for (Point cell : changed) {
            woken.merge(
                    new Point(cell.x() / 16, cell.y() / 16),
                    new Rect(cell.x(), cell.y(), 1, 1).grown(1),
                    AutomataTest::around);
        }
        assertThat(awake)
                .isNotEmpty()
                .allMatch(rect -> woken.values().stream()
                        .anyMatch(near -> !near.intersection(rect).isEmpty()));
        assertThat(run.activity().cellsVisited()).isLessThan(256 * 256 / 2);

        char[][] still = after.stream().map(String::toCharArray).toArray(char[][]::new);
        changed.forEach(cell -> still[cell.y()][cell.x()] = '.');
        List<String> rows =
                Stream.of(still).map(row -> "'" + new String(row) + "'").toList();
        Simulation calm = Worlds.advance(open("life", engine, world, "paint=[{'rows': " + rows + "}]"), 3);
        assertThat(Worlds.count(calm, "live")).isGreaterThan(100);
        assertThat(calm.activity().cellsVisited()).isZero();
    }

    @Test
    void briansBrainIsStillBusyAfterAMinute() {
        assertThat(reading(Worlds.advance(open("brians-brain"), 1200), "firing"))
                .isGreaterThan(200);
    }

    /** The upper clock ticks 30 times in 360 steps. Some of its electrons arrive together with the lower clock's. */
    @ParameterizedTest
    @CsvSource({"12, 30, 0", "18, 40, 30", "24, 30, 15", "30, 36, 30"})
    void theDiodesAndGatesOfWireworldWork(int period, int or, int xor) {
        Simulation run = Worlds.advance(open("wireworld", "parameters.period=" + period), 100);
        Map<String, Double> electrons = new TreeMap<>();
        for (int step = 0; step < 360; step++) {
            Worlds.advance(run, 1).readings().forEach((probe, heads) -> electrons.merge(probe, heads, Double::sum));
        }
        assertThat(electrons)
                .isEqualTo(Map.of("diode", 30.0, "reversed", 0.0, "either", (double) or, "only_one", (double) xor));
    }

    /** A heap that is painted too high has neighbours that topple together, which single grains never cause. */
    @Test
    void theSandpileLosesNoGrainAwayFromItsEdges() {
        Simulation run = open(
                "sandpile",
                "paint=[{'material': 'height-7', 'circle': [32, 32, 9]},"
                        + " {'material': 'height-4', 'circle': [32, 32, 9], 'fill': 0.5}]");
        int atStart = grains(run);
        while (!run.wasLastStepQuiet()) {
            assertThat(grains(Worlds.advance(run, 1))).isEqualTo(atStart);
        }
        assertThat(reading(run, "toppling")).isZero();
        assertThat(grains(Worlds.advance(run, 1))).isEqualTo(atStart + 1);
    }

    @Test
    void theCrystalGrowsOnlyByParticlesThatStick() {
        Simulation run = open("crystal");
        int particles = reading(run, "stuck") + reading(run, "free");
        assertThat(reading(Worlds.advance(run, 300), "stuck"))
                .isGreaterThan(100)
                .isEqualTo(particles - reading(run, "free"));
    }

    @Test
    void theMargolusHourglassLeavesAFewGrainsOnItsSlopes() {
        Simulation run = open("margolus-sand");
        int grains = reading(run, "above");
        int left = reading(Worlds.settle(run, run.scenario().steps()), "above");
        assertThat(left).isBetween(1, grains / 20);
        assertThat(reading(run, "below")).isEqualTo(grains - left);
    }

    private static Rect around(Rect one, Rect other) {
        return Rect.between(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.max(one.right(), other.right()),
                Math.max(one.bottom(), other.bottom()));
    }

    private static int grains(Simulation run) {
        return IntStream.rangeClosed(1, 7)
                .map(height -> height * Worlds.count(run, "height-" + height))
                .sum();
    }
}
