package sandlab.sim;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Pose;
import sandlab.math.RunningMean;
import sandlab.scenario.Probe;

/** Measures the probes of one simulation. A value that does not exist, such as the centre of no cells, is NaN. */
final class ProbeEvaluator {
    private final Simulation run;
    private final List<Probe> probes;
    private final List<List<String>> columns;
    private final ProbeCounters counters;
    private final CellProbes cells;
    private final IdentityHashMap<Probe.Mean, RunningMean> means = new IdentityHashMap<>();
    private final IdentityHashMap<Probe.OfValues, ValueProbe> valueProbes = new IdentityHashMap<>();
    private final BitSet neededByMeans = new BitSet();
    private final int firstStepOfMeans;

    /** The bodies and particles, fetched once for all the probes of a reading. */
    private OffGrid offGrid = OffGrid.NOTHING;

    /** {@code stored} has what the means have collected so far, by their keys. */
    ProbeEvaluator(Simulation run, ProbeCounters counters, Map<String, List<Long>> stored) {
        this.run = run;
        this.counters = counters;
        cells = new CellProbes(run);
        probes = run.scenario().probes();
        columns = probes.stream().map(Probe::columns).toList();
        Set<String> needed = new HashSet<>();
        for (Probe probe : probes) {
            if (probe instanceof Probe.Mean mean) {
                means.put(mean, new RunningMean(stored.getOrDefault(mean.key(), List.of())));
                needed.addAll(mean.needs());
            }
        }
        IntStream.range(0, probes.size())
                .filter(i -> needed.contains(probes.get(i).name()))
                .forEach(neededByMeans::set);
        firstStepOfMeans =
                means.keySet().stream().mapToInt(Probe.Mean::from).min().orElse(Integer.MAX_VALUE);
    }

    /** Adds the state to each mean that does not have it yet. Call it when the first state is complete, and after each step. */
    void updateMeans() {
        if (run.step() >= firstStepOfMeans) {
            read(neededByMeans::get);
        }
    }

    /** What the counters and the means have collected, by their keys. */
    Map<String, List<Long>> toStore() {
        Map<String, List<Long>> stored = counters.toStore();
        means.forEach((probe, mean) -> stored.put(probe.key(), mean.toStore()));
        return stored;
    }

    /** The value of each column, in the order of the probes. */
    Map<String, Double> read() {
        return read(any -> true);
    }

    /** Reads the probes with some numbers. On its way, it updates the means, because each needs the readings before it. */
    private Map<String, Double> read(IntPredicate isWanted) {
        Map<String, Double> readings = new LinkedHashMap<>();
        offGrid = probes.isEmpty() ? OffGrid.NOTHING : run.offGrid();
        Map<String, Pose> poses = new HashMap<>();
        offGrid.bodies().forEach(body -> poses.put(body.spec().name(), body.pose()));
        // Formulas may use the step, but it is not a reading. No probe may have this name.
        readings.put("step", (double) run.step());
        for (int probe = 0; probe < probes.size(); probe++) {
            if (probes.get(probe) instanceof Probe.Mean mean
                    && meanOf(mean).count() <= (long) run.step() - mean.from()) {
                meanOf(mean).add(mean.of().applyAsDouble(readings));
            }
            double[] values =
                    isWanted.test(probe) ? measure(probes.get(probe), readings, poses) : ArrayUtils.EMPTY_DOUBLE_ARRAY;
            for (int i = 0; i < values.length; i++) {
                readings.put(columns.get(probe).get(i), Double.isFinite(values[i]) ? values[i] : Double.NaN);
            }
        }
        readings.remove("step");
        return readings;
    }

    private double[] measure(Probe probe, Map<String, Double> earlier, Map<String, Pose> poses) {
        if (probe instanceof Probe.Count count) {
            return new double[] {cells.count(count, offGrid.particles())};
        } else if (probe instanceof Probe.Mass mass) {
            return cells.mass(mass, offGrid.particles());
        } else if (probe instanceof Probe.Heights heights) {
            return cells.heights(heights);
        } else if (probe instanceof Probe.Roughness roughness) {
            return new double[] {cells.roughness(roughness)};
        } else if (probe instanceof Probe.Matches matches) {
            return new double[] {cells.matches(matches)};
        } else if (probe instanceof Probe.Mean mean) {
            return new double[] {meanOf(mean).mean(), meanOf(mean).error()};
        } else if (probe instanceof Probe.Flux flux) {
            double steps = Math.max(0, Math.min(run.step(), flux.until()) - flux.from());
            return new double[] {counters.countOf(flux) / (flux.perStep() ? steps : 1)};
        } else if (probe instanceof Probe.Counter counter) {
            return new double[] {counters.countOf(counter)};
        } else if (probe instanceof Probe.Clusters clusters) {
            return cells.clusters(clusters);
        } else if (probe instanceof Probe.OfValues values) {
            return valueProbes
                    .computeIfAbsent(values, first -> new ValueProbe(run, values))
                    .measure(offGrid.particles());
        } else if (probe instanceof Probe.OfBody wanted) {
            return Optional.ofNullable(poses.get(wanted.body()))
                    .map(pose -> new double[] {pose.at().x(), pose.at().y(), pose.degrees()})
                    .orElse(new double[] {Double.NaN, Double.NaN, Double.NaN});
        }

        return new double[] {((Probe.Formula) probe).value().applyAsDouble(earlier)};
    }

    private RunningMean meanOf(Probe.Mean probe) {
        return Objects.requireNonNull(means.get(probe));
    }
}
