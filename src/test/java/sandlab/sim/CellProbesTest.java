package sandlab.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.math3.stat.StatUtils;
import sandlab.Worlds;
import sandlab.grid.Point;
import sandlab.grid.Shape;
import sandlab.grid.Topology;
import sandlab.scenario.Probe;

/** Compares the probes, which read whole strips, with plain loops over the cells. */
class CellProbesTest {
    @Property(tries = 60, seed = "31", shrinking = ShrinkingMode.OFF)
    void theProbesMeasureWhatALoopOverTheCellsFinds(@ForAll long seed) {
        var random = new Random(seed);
        int width = random.nextInt(20, 200);
        int height = random.nextInt(20, 280);
        String edges = List.of("wall", "wrap", "endless").get(random.nextInt(3));
        String rect = "'rect': [%d, %d, %d, %d]"
                .formatted(
                        random.nextInt(9),
                        random.nextInt(9),
                        random.nextInt(2, width - 8),
                        random.nextInt(2, height - 8));
        String circle = "'circle': [%d, %d, %d]"
                .formatted(random.nextInt(width), random.nextInt(height), random.nextInt(5, 99));
        String whole = "'rect': [0, 0, %d, %d]".formatted(width, height);
        String of = List.of("'a'", "['a', 'b']", "['b', 'empty']").get(random.nextInt(3));
        String members = """
                'seed': %d, 'world': {'width': %d, 'height': %d, 'edges': {'left': 'EDGE', 'right': 'EDGE', 'top': 'EDGE', 'bottom': 'EDGE'}},
                'materials': {'a': {'kind': 'solid', 'density': 700}, 'b': {'kind': 'solid', 'density': 2900}},
                'paint': [{'material': 'a', 'fill': 0.5, WHOLE}, {'material': 'b', 'fill': 0.2, WHOLE}],
                'probes': [{'name': 'n', 'measure': 'count', 'material': OF, SHAPE}, {'name': 'groups', 'measure': 'clusters', 'material': OF, SHAPE},
                  {'name': 'h', 'measure': 'heights', 'material': 'b', 'every': 3, RECT},
                  {'name': 'c', 'measure': 'centre', 'material': ['a', 'b'], RECT}, {'name': 's', 'measure': 'spread', 'material': ['a', 'b'], RECT},
                  {'name': 'r', 'measure': 'roughness', 'material': 'b', 'every': 3, RECT},
                  {'name': 'corners', 'measure': 'matches', 'legend': {'1': OF, '2': 'a'}, 'picture': ['1?', '?2'], 'symmetry': 'mirror', SHAPE}]""".formatted(seed, width, height)
                .replace("EDGE", edges)
                .replace("SHAPE", List.of(rect, circle, whole).get(random.nextInt(3)))
                .replace("WHOLE", whole)
                .replace("RECT", rect)
                .replace("OF", of);
        String mode = edges.equals("endless") || random.nextBoolean() ? "bitwise" : "naive";
        try (var run = Simulation.start(Worlds.scenario(members, "engine.mode=" + mode))) {
            Map<String, Double> readings = run.readings();
            List<Probe> probes = run.scenario().probes();
            var count = (Probe.Count) probes.get(0);
            Set<Point> cells = cellsOf(run, count.materials(), count.area());
            assertThat(readings.get("n")).isEqualTo(cells.size());
            List<Integer> sizes = clusterSizes(cells, edges.equals("wrap") ? new Point(width, height) : null);
            assertThat(readings.get("groups.count")).isEqualTo(sizes.size());
            assertThat(readings.get("groups.largest"))
                    .isEqualTo(sizes.stream().reduce(0, Math::max).doubleValue());
            Set<Point> lower = cellsOf(run, Set.of(Worlds.id(run, "a")), count.area());
            Topology topology = run.cells().topology(run.scenario().automaton().edges());
            assertThat(readings.get("corners"))
                    .isEqualTo(cells.stream()
                            .flatMap(cell ->
                                    Stream.of(-1, 1).map(dx -> topology.wrap(new Point(cell.x() + dx, cell.y() + 1))))
                            .filter(lower::contains)
                            .count());
            checkHeights(run, (Probe.Heights) probes.get(2));
            checkMass(run, (Probe.Mass) probes.get(3), "x", Point::x);
            checkMass(run, (Probe.Mass) probes.get(3), "y", Point::y);
        }
    }

    private static void checkHeights(Simulation run, Probe.Heights probe) {
        Set<Point> cells = cellsOf(run, probe.materials(), probe.area());
        Map<String, Double> readings = run.readings();
        double[] heights = probe.columns().stream().mapToDouble(readings::get).toArray();
        assertThat(readings.get("r")).isCloseTo(Math.sqrt(StatUtils.populationVariance(heights)), within(1e-9));
        for (int i = 0; i < probe.count(); i++) {
            int x = probe.area().x() + 3 * i;
            int top = cells.stream()
                    .filter(cell -> cell.x() == x)
                    .mapToInt(Point::y)
                    .min()
                    .orElse(probe.area().bottom());
            assertThat(readings.get(probe.columns().get(i)))
                    .isEqualTo(probe.area().bottom() - top);
        }
    }

    private static void checkMass(Simulation run, Probe.Mass probe, String axis, ToIntFunction<Point> place) {
        double[] moments = new double[3];
        for (Point cell : cellsOf(run, probe.materials(), probe.area())) {
            double mass = run.scenario()
                    .materials()
                    .get(run.cells().materialAt(cell.x(), cell.y()))
                    .density();
            for (int power = 0; power < moments.length; power++) {
                moments[power] += mass * Math.pow(place.applyAsInt(cell) + 0.5, power);
            }
        }
        double mean = moments[1] / moments[0];
        assertThat(run.readings().get("c." + axis)).isCloseTo(mean, within(1e-9));
        assertThat(run.readings().get("s." + axis))
                .isCloseTo(Math.sqrt(moments[2] / moments[0] - mean * mean), within(1e-6));
    }

    private static Set<Point> cellsOf(Simulation run, Set<Integer> materials, Shape shape) {
        Set<Point> cells = new HashSet<>();
        shape.bounds().intersection(run.cells().space()).forEachCell((x, y) -> {
            if (shape.contains(new Point(x, y))
                    && materials.contains(run.cells().materialAt(x, y))) {
                cells.add(new Point(x, y));
            }
        });
        return cells;
    }

    /** {@code ring} is the size of a wrapped world, or null. */
    private static List<Integer> clusterSizes(Set<Point> cells, Point ring) {
        Set<Point> left = new HashSet<>(cells);
        List<Integer> sizes = new ArrayList<>();
        for (Point first : cells) {
            int size = 0;
            for (var front = new ArrayDeque<>(List.of(first)); !front.isEmpty(); ) {
                Point next = front.pop();
                int x = ring == null ? next.x() : Math.floorMod(next.x(), ring.x());
                int y = ring == null ? next.y() : Math.floorMod(next.y(), ring.y());
                if (left.remove(new Point(x, y))) {
                    size++;
                    front.addAll(List.of(
                            new Point(x - 1, y), new Point(x + 1, y), new Point(x, y - 1), new Point(x, y + 1)));
                }
            }
            sizes.add(size);
        }
        sizes.removeIf(size -> size == 0);
        return sizes;
    }
}
