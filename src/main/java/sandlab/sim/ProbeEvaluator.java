package sandlab.sim;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Particle;
import sandlab.body.state.Pose;
import sandlab.grid.BitGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.scenario.Probe;

/** Measures the probes of one simulation. A value that does not exist, such as the centre of no cells, is NaN. */
final class ProbeEvaluator {
    private final Simulation run;
    private final List<Probe> probes;
    private final List<List<String>> columns;
    private final ProbeCounters counters;
    private final Map<Shape, Region> regions = new HashMap<>();

    /** The bodies and particles, fetched once for all the probes of a reading. */
    private OffGrid offGrid = OffGrid.NOTHING;

    ProbeEvaluator(Simulation run, ProbeCounters counters) {
        this.run = run;
        this.counters = counters;
        probes = run.scenario().probes();
        columns = probes.stream().map(Probe::columns).toList();
    }

    /** The value of each column, in the order of the probes. */
    Map<String, Double> read() {
        Map<String, Double> readings = new LinkedHashMap<>();
        offGrid = probes.isEmpty() ? OffGrid.NOTHING : run.offGrid();
        Map<String, Pose> poses = new HashMap<>();
        offGrid.bodies().forEach(body -> poses.put(body.spec().name(), body.pose()));
        // Formulas may use the step, but it is not a reading. No probe may have this name.
        readings.put("step", (double) run.step());
        for (int probe = 0; probe < probes.size(); probe++) {
            double[] values = measure(probes.get(probe), readings, poses);
            for (int i = 0; i < values.length; i++) {
                readings.put(columns.get(probe).get(i), Double.isFinite(values[i]) ? values[i] : Double.NaN);
            }
        }
        readings.remove("step");
        return readings;
    }

    private double[] measure(Probe probe, Map<String, Double> earlier, Map<String, Pose> poses) {
        if (probe instanceof Probe.Count count) {
            return new double[] {count(count)};
        } else if (probe instanceof Probe.Mass mass) {
            return mass(mass);
        } else if (probe instanceof Probe.Heights heights) {
            return heights(heights);
        } else if (probe instanceof Probe.Flux flux) {
            double steps = Math.max(0, Math.min(run.step(), flux.until()) - flux.from());
            return new double[] {counters.countOf(flux) / (flux.perStep() ? steps : 1)};
        } else if (probe instanceof Probe.Counter counter) {
            return new double[] {counters.countOf(counter)};
        } else if (probe instanceof Probe.Clusters clusters) {
            return clusters(clusters);
        } else if (probe instanceof Probe.OfBody wanted) {
            return Optional.ofNullable(poses.get(wanted.body()))
                    .map(pose -> new double[] {pose.at().x(), pose.at().y(), pose.degrees()})
                    .orElse(new double[] {Double.NaN, Double.NaN, Double.NaN});
        }

        return new double[] {((Probe.Formula) probe).value().applyAsDouble(earlier)};
    }

    /** Counts cells and particles. For the whole world, the ledger has the answer and no cell needs to be read. */
    private double count(Probe.Count probe) {
        if (probe.area().equals(run.cells().space())) {
            return (double) probe.materials().stream()
                    .mapToLong(id -> run.ledger()
                            .entry(run.scenario().materials().get(id))
                            .balance())
                    .sum();
        }
        long[] count = {0};
        forEach(probe.materials(), probe.area(), (x, y, material) -> count[0]++);
        return (double) count[0];
    }

    private double[] mass(Probe.Mass probe) {
        Rect area = probe.area().bounds().intersection(reachOf(probe.materials(), probe.area()));
        double[] columns = new double[area.width()];
        double[] rows = new double[area.height()];
        forEach(probe.materials(), probe.area(), (x, y, material) -> {
            double mass = run.scenario().materials().get(material).density();
            columns[x - area.x()] += mass;
            rows[y - area.y()] += mass;
        });
        Edges edges = run.scenario().automaton().edges();
        Spread inX =
                Spread.of(columns, edges.wrapsX() && area.width() == run.cells().width());
        Spread inY =
                Spread.of(rows, edges.wrapsY() && area.height() == run.cells().height());
        return probe.spread()
                ? new double[] {inX.deviation(), inY.deviation()}
                : new double[] {area.x() + inX.mean(), area.y() + inY.mean()};
    }

    private double[] heights(Probe.Heights probe) {
        Rect area = probe.area();
        MaterialSet wanted = setOf(probe.materials());
        double[] heights = new double[probe.count()];
        for (int i = 0; i < heights.length; i++) {
            int y = area.y();
            while (y < area.bottom() && !wanted.contains(run.cells().materialAt(area.x() + i * probe.every(), y))) {
                y++;
            }
            heights[i] = area.bottom() - y;
        }
        return heights;
    }

    private double[] clusters(Probe.Clusters probe) {
        Rect area = reachOf(probe.materials(), probe.area());
        var marked = new BitGrid(area.width(), area.height());
        forEachCell(probe.materials(), probe.area(), (x, y, material) -> marked.flip(x - area.x(), y - area.y()));
        Clusters found = Clusters.of(
                marked,
                new Topology(
                        area.shifted(-area.x(), -area.y()),
                        run.scenario().automaton().edges()));
        return new double[] {found.count(), found.largest()};
    }

    /** Returns the cells in which a probe can find its materials. In an endless world, empty cells lie beyond the stored ones too. */
    private Rect reachOf(Set<Integer> materials, Shape area) {
        Rect stored = run.cells().bounds();
        return materials.contains(Material.EMPTY)
                ? stored.union(area.bounds().intersection(run.cells().space()))
                : stored;
    }

    private void forEachCell(Set<Integer> materials, Shape area, Painter.Surface action) {
        MaterialSet wanted = setOf(materials);
        CellStore cells = run.cells();
        Rect reach = reachOf(materials, area);
        int[] row = new int[reach.width()];
        Consumer<Rect> read = part -> {
            for (int y = part.y(); y < part.bottom(); y++) {
                cells.readRow(part.x(), y, part.width(), row);
                for (int i = 0; i < part.width(); i++) {
                    if (wanted.contains(Cell.material(row[i]))) {
                        action.put(part.x() + i, y, Cell.material(row[i]));
                    }
                }
            }
        };
        if (area.equals(cells.space())) {
            cells.filledAreas().forEach(read);
        } else {
            regions.computeIfAbsent(area, shape -> new Region(shape, cells.space())).runs().stream()
                    .map(reach::intersection)
                    .forEach(read);
        }
    }

    /** Visits the cells and the particles. */
    private void forEach(Set<Integer> materials, Shape area, Painter.Surface action) {
        MaterialSet wanted = setOf(materials);
        forEachCell(materials, area, action);
        for (Particle particle : offGrid.particles()) {
            Point at = particle.at().cell();
            if (wanted.contains(Cell.material(particle.cell())) && area.bounds().contains(at) && area.contains(at)) {
                action.put(at.x(), at.y(), Cell.material(particle.cell()));
            }
        }
    }

    private MaterialSet setOf(Set<Integer> ids) {
        return new MaterialSet(run.scenario().materials(), material -> ids.contains(material.id()));
    }
}
