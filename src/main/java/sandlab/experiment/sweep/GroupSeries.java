package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sandlab.scenario.Probe;
import sandlab.sim.EndReason;
import sandlab.text.NumberFormats;

/**
 * The probe readings over time of the runs of one combination. A world at rest never changes again, so the later readings of a run that
 * came to rest are known. They are added, up to the last step of the longest run. Otherwise a mean at a late step would be only that
 * of the runs that were still going.
 */
final class GroupSeries {
    static final int MAX_POINTS = 300;
    private static final int MIN_POINTS = 10;

    /** A curve keeps the readings of each run at each of its points. To fit into memory, a curve of very many runs has fewer points. */
    private static final int MAX_READINGS = 60_000;

    private final SweepFolder folder;
    private final int every;
    private final RunGroup group;
    private final List<RunRecord> records;
    private final int firstStep;
    private final int lastStep;

    /** The probes of this combination. They are read only if a run came to rest. */
    private final List<Probe> probes;

    GroupSeries(Plan plan, SweepFolder folder, RunGroup group) {
        this.folder = folder;
        this.group = group;
        every = plan.spec().every();
        firstStep = plan.document().scenario().firstStep();
        records = RunOutcome.records(group.outcomes()).toList();
        lastStep = records.stream().mapToInt(RunRecord::step).max().orElse(0);
        probes = records.stream().anyMatch(this::restsEarly) ? plan.probesOf(group.first()) : List.of();
    }

    int firstStep() {
        return firstStep;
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

    /** Returns a note if the curve of these runs cannot go on to the last step. */
    Optional<String> endNote(String curve) {
        return lastKnownStep() < lastStep
                ? Optional.of("The curve \"" + curve + "\" ends early, because a run was stopped at step "
                        + NumberFormats.count(lastKnownStep()) + ", and its later values are not known.")
                : Optional.empty();
    }

    /** Divides an axis into equal parts, and returns the first step with a row in each part. */
    private Set<Integer> spreadSteps(IntToDoubleFunction placeOfStep, int parts) {
        int last = lastKnownStep() == lastStep ? lastStep : lastKnownStep() / every * every;
        Supplier<IntStream> rows = () -> IntStream.concat(
                        IntStream.rangeClosed((firstStep + every - 1) / every, last / every)
                                .map(row -> row * every),
                        IntStream.of(last))
                .filter(step -> Double.isFinite(placeOfStep.applyAsDouble(step)));
        DoubleSummaryStatistics range = rows.get().mapToDouble(placeOfStep).summaryStatistics();
        Map<Integer, Integer> byPart = new HashMap<>();
        rows.get()
                .forEach(step -> byPart.putIfAbsent(
                        (int) (parts
                                * ((placeOfStep.applyAsDouble(step) - range.getMin())
                                        / (range.getMax() - range.getMin()))),
                        step));
        return Set.copyOf(byPart.values());
    }

    /** Returns the runs as they were at some steps, with only some columns. Each group looks as if its runs had ended there. */
    List<RunGroup> atSteps(Set<String> columns, IntToDoubleFunction placeOfStep, int mostPoints) {
        Map<Integer, List<RunOutcome>> byStep = new TreeMap<>();
        spreadSteps(placeOfStep, Math.max(MIN_POINTS, Math.min(mostPoints, MAX_READINGS / records.size())) - 1)
                .forEach(step -> byStep.put(step, new ArrayList<>()));
        for (RunOutcome outcome : group.outcomes()) {
            forEach(outcome, (step, readings) -> {
                if (byStep.containsKey(step)) {
                    Map<String, Double> kept = new HashMap<>(readings);
                    kept.keySet().retainAll(columns);
                    var record = new RunRecord(0, step, EndReason.STEPS, "", Map.copyOf(kept), Map.of(), "", List.of());
                    byStep.get(step).add(new RunOutcome(outcome.run(), Optional.of(record), ""));
                }
            });
        }
        byStep.values().removeIf(List::isEmpty);
        return RunGroup.ofEach(byStep.values());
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
        // A mean needs every step. Other probes need only those that get a row.
        int stride = probes.stream().anyMatch(Probe.Mean.class::isInstance) ? 1 : every;
        Map<String, Double> readings = record.readings();
        for (int step = record.step(); step < lastStep; ) {
            step = (int) Math.min(lastStep, (step / stride + 1L) * stride);
            readings = readingsAtRest(record, readings, step);
            if (step % every == 0 || step == lastStep) {
                action.accept(step, readings);
            }
        }
    }

    private boolean restsEarly(RunRecord record) {
        return record.endedBy() == EndReason.REST && record.step() < lastStep;
    }

    /**
     * Returns what the probes would read at a step after the run has come to rest. Only rates, formulas and means depend on the step.
     * The error of a mean is not known, because it needs the whole series.
     */
    private Map<String, Double> readingsAtRest(RunRecord record, Map<String, Double> previous, int step) {
        Map<String, Double> readings = new HashMap<>(record.readings());
        readings.put("step", (double) step);
        for (Probe probe : probes) {
            if (probe instanceof Probe.Flux rate && rate.perStep()) {
                double stepsAtRest = stepsCounted(rate, record.step());
                double cells =
                        stepsAtRest == 0 ? 0 : Math.rint(readings.getOrDefault(rate.name(), Double.NaN) * stepsAtRest);
                readings.put(rate.name(), cells / stepsCounted(rate, step));
            } else if (probe instanceof Probe.Mean mean && step >= mean.from()) {
                double value = mean.of().applyAsDouble(readings);
                double before = step == mean.from()
                        ? value
                        : previous.getOrDefault(mean.columns().get(0), Double.NaN);
                readings.put(mean.columns().get(0), before + (value - before) / (step - mean.from() + 1));
                readings.put(mean.columns().get(1), Double.NaN);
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
