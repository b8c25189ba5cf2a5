package sandlab.sim;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Pose;
import sandlab.scenario.Probe;

/** Measures the probes of one simulation. A value that does not exist, such as the centre of no cells, is NaN. */
final class ProbeEvaluator {
    private final Simulation run;
    private final List<Probe> probes;
    private final List<List<String>> columns;
    private final ProbeCounters counters;
    private final CellProbes cells;

    /** The bodies and particles, fetched once for all the probes of a reading. */
    private OffGrid offGrid = OffGrid.NOTHING;

    ProbeEvaluator(Simulation run, ProbeCounters counters) {
        this.run = run;
        this.counters = counters;
        cells = new CellProbes(run);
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
            return new double[] {cells.count(count, offGrid.particles())};
        } else if (probe instanceof Probe.Mass mass) {
            return cells.mass(mass, offGrid.particles());
        } else if (probe instanceof Probe.Heights heights) {
            return cells.heights(heights);
        } else if (probe instanceof Probe.Flux flux) {
            double steps = Math.max(0, Math.min(run.step(), flux.until()) - flux.from());
            return new double[] {counters.countOf(flux) / (flux.perStep() ? steps : 1)};
        } else if (probe instanceof Probe.Counter counter) {
            return new double[] {counters.countOf(counter)};
        } else if (probe instanceof Probe.Clusters clusters) {
            return cells.clusters(clusters);
        } else if (probe instanceof Probe.OfBody wanted) {
            return Optional.ofNullable(poses.get(wanted.body()))
                    .map(pose -> new double[] {pose.at().x(), pose.at().y(), pose.degrees()})
                    .orElse(new double[] {Double.NaN, Double.NaN, Double.NaN});
        }

        return new double[] {((Probe.Formula) probe).value().applyAsDouble(earlier)};
    }
}
