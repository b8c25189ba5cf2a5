package sandlab.sim;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Particle;
import sandlab.body.state.Pose;
import sandlab.grid.Cell;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.material.MaterialSet;
import sandlab.scenario.Probe;
import sandlab.scenario.Sink;

/** Measures the probes of one simulation. A value that does not exist, such as the centre of no cells, is NaN. */
final class ProbeEvaluator {
    private final Simulation run;
    private final List<Probe> probes;
    private final List<List<String>> columns;
    private final List<Probe.Flux> fluxes;
    private final long[] drained;

    /** The position of each flux probe in {@link #drained}, by its name. */
    private final Map<String, Integer> fluxNumbers = new HashMap<>();

    private final Map<Shape, Region> regions = new HashMap<>();

    /** The bodies and particles, fetched once for all the probes of a reading. */
    private OffGrid offGrid = OffGrid.NOTHING;

    /** {@code drainedSoFar} has the count that each flux probe starts from, by {@link Probe.Flux#countKey}. */
    ProbeEvaluator(Simulation run, Map<String, Long> drainedSoFar) {
        this.run = run;
        probes = run.scenario().probes();
        columns = probes.stream().map(Probe::columns).toList();
        fluxes = run.scenario().fluxes();
        fluxes.forEach(flux -> fluxNumbers.put(flux.name(), fluxNumbers.size()));
        drained = fluxes.stream()
                .mapToLong(flux -> drainedSoFar.getOrDefault(countKeyOf(flux), 0L))
                .toArray();
    }

    void countDrained(Sink sink, int material) {
        for (int i = 0; i < drained.length; i++) {
            Probe.Flux flux = fluxes.get(i);
            if (flux.sink().equals(sink.name())
                    && flux.materials().contains(material)
                    && run.step() >= flux.from()
                    && run.step() < flux.until()) {
                drained[i]++;
            }
        }
    }

    Map<String, Long> drained() {
        Map<String, Long> counts = new TreeMap<>();
        IntStream.range(0, drained.length).forEach(i -> counts.put(countKeyOf(fluxes.get(i)), drained[i]));
        return counts;
    }

    private String countKeyOf(Probe.Flux flux) {
        return flux.countKey(run.scenario().materials());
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
            return new double[] {
                drained[Objects.requireNonNull(fluxNumbers.get(flux.name()))] / (flux.perStep() ? steps : 1)
            };
        } else if (probe instanceof Probe.OfBody wanted) {
            return Optional.ofNullable(poses.get(wanted.body()))
                    .map(pose -> new double[] {pose.at().x(), pose.at().y(), pose.degrees()})
                    .orElse(new double[] {Double.NaN, Double.NaN, Double.NaN});
        }

        return new double[] {((Probe.Formula) probe).value().applyAsDouble(earlier)};
    }

    /** Counts cells and particles. For the whole world, the ledger has the answer and no cell needs to be read. */
    private double count(Probe.Count probe) {
        if (probe.area().equals(run.cells().bounds())) {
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
        // The sums of m, m·x, m·y, m·x² and m·y², where m is the mass of a cell.
        double[] sums = new double[5];
        forEach(probe.materials(), probe.area(), (x, y, material) -> {
            double mass = run.scenario().materials().get(material).density();
            sums[0] += mass;
            sums[1] += mass * x;
            sums[2] += mass * y;
            sums[3] += mass * x * x;
            sums[4] += mass * y * y;
        });
        double x = sums[1] / sums[0];
        double y = sums[2] / sums[0];
        double spreadX = Math.sqrt(Math.max(0, sums[3] / sums[0] - x * x));
        double spreadY = Math.sqrt(Math.max(0, sums[4] / sums[0] - y * y));
        return probe.spread() ? new double[] {spreadX, spreadY} : new double[] {x + 0.5, y + 0.5};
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

    private void forEach(Set<Integer> materials, Shape area, Painter.Surface action) {
        MaterialSet wanted = setOf(materials);
        int[] row = new int[run.cells().width()];
        for (Rect stretch : regions.computeIfAbsent(
                        area, shape -> new Region(shape, run.cells().bounds()))
                .runs()) {
            run.cells().readRow(stretch.x(), stretch.y(), stretch.width(), row);
            for (int i = 0; i < stretch.width(); i++) {
                if (wanted.contains(Cell.material(row[i]))) {
                    action.put(stretch.x() + i, stretch.y(), Cell.material(row[i]));
                }
            }
        }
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
