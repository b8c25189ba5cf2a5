package sandlab.experiment.sweep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import sandlab.scenario.Probe;
import sandlab.sim.EndReason;

/**
 * The probe readings over time of the runs of one combination. A world at rest never changes again, so the later readings of a run that
 * came to rest are known. They are added, up to the last step of the longest run. Otherwise a mean at a late step would be only that
 * of the runs that were still going.
 */
final class GroupSeries {
    private final SweepFolder folder;
    private final int every;
    private final List<RunRecord> records;
    private final int lastStep;

    /** The probes of this combination. They are read only if a run came to rest. */
    private final List<Probe> probes;

    GroupSeries(Plan plan, SweepFolder folder, RunGroup group) {
        this.folder = folder;
        every = plan.spec().every();
        records = RunOutcome.records(group.outcomes()).toList();
        lastStep = records.stream().mapToInt(RunRecord::step).max().orElse(0);
        probes = records.stream().anyMatch(this::restsEarly) ? plan.probesOf(group.first()) : List.of();
    }

    int lastStep() {
        return lastStep;
    }

    /** Returns the last step at which the readings of all runs are known. After it, some run was stopped while it could still change. */
    int lastKnownStep() {
        return records.stream()
                .filter(record -> !restsEarly(record))
                .mapToInt(RunRecord::step)
                .min()
                .orElse(lastStep);
    }

    /** Calls {@code action} with each step of a run that has a row in the series, and with its readings by column name. */
    void forEach(RunOutcome outcome, BiConsumer<Integer, Map<String, Double>> action) {
        RunRecord record = outcome.record().orElseThrow();
        if (!restsEarly(record)) {
            SeriesFile.forEach(folder, outcome, action);
            return;
        }
        // The step at which the run came to rest gets no row of its own, because the other runs have none there.
        SeriesFile.forEach(folder, outcome, (step, readings) -> {
            if (step % every == 0) {
                action.accept(step, readings);
            }
        });
        for (int step = record.step(); step < lastStep; ) {
            step = (int) Math.min(lastStep, (step / every + 1L) * every);
            action.accept(step, readingsAtRest(record, step));
        }
    }

    private boolean restsEarly(RunRecord record) {
        return record.endedBy() == EndReason.REST && record.step() < lastStep;
    }

    /** Returns what the probes would read at a step after the run has come to rest. Only rates and formulas depend on the step. */
    private Map<String, Double> readingsAtRest(RunRecord record, int step) {
        Map<String, Double> readings = new HashMap<>(record.readings());
        readings.put("step", (double) step);
        for (Probe probe : probes) {
            if (probe instanceof Probe.Flux rate && rate.perStep()) {
                double stepsAtRest = stepsCounted(rate, record.step());
                double cells =
                        stepsAtRest == 0 ? 0 : Math.rint(readings.getOrDefault(rate.name(), Double.NaN) * stepsAtRest);
                readings.put(rate.name(), cells / stepsCounted(rate, step));
            } else if (probe instanceof Probe.Formula formula) {
                double value = formula.value().applyAsDouble(readings);
                readings.put(formula.name(), Double.isFinite(value) ? value : Double.NaN);
            }
        }
        return readings;
    }

    private static double stepsCounted(Probe.Flux rate, int step) {
        return Math.max(0, Math.min(step, rate.until()) - rate.from());
    }
}
