package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import sandlab.document.SweepSpec;
import sandlab.engine.Mode;
import sandlab.experiment.Benchmark;
import sandlab.experiment.Machine;
import sandlab.experiment.RunTotals;
import sandlab.experiment.RunWarnings;
import sandlab.io.OutputFile;
import sandlab.palette.Palette;
import sandlab.palette.Picture;
import sandlab.picture.Png;
import sandlab.scenario.Scenario;
import sandlab.sim.EndReason;
import sandlab.sim.Simulation;
import sandlab.text.InputException;

/** Executes the runs of a sweep that are not yet in its folder, and stores their results. */
public final class SweepRunner {
    private static final long WARM_UP_NANOS = 400_000_000;
    private static final long FIRST_WARM_UP_NANOS = 2_000_000_000L;
    private static final int FRAME_SIDE = 320;

    private final Plan plan;
    private final SweepFolder folder;
    private final String machine = Machine.current().toString();
    private final Set<Mode> warmedUpModes = EnumSet.noneOf(Mode.class);
    private final BooleanSupplier cancelled;
    private volatile boolean cannotStore;

    /** Once {@code cancelled} returns true, each run in progress is abandoned after its current step. */
    public SweepRunner(Plan plan, SweepFolder folder, BooleanSupplier cancelled) {
        this.cancelled = cancelled;
        this.plan = plan;
        this.folder = folder;
    }

    /** Returns the outcomes of the shard's runs that are already in the folder. */
    public List<RunOutcome> finishedRuns(Shard shard) {
        return shard.runsOf(plan).stream()
                .map(run -> new RunOutcome(run, folder.find(run), ""))
                .filter(outcome -> !outcome.failed())
                .toList();
    }

    /**
     * Returns an outcome for every run of the plan, without executing any. A run that is not in the folder is missing,
     * unless its values are invalid. It then has the error with which it fails.
     */
    public List<RunOutcome> storedOutcomes() {
        Map<Integer, String> errorByCombination = new HashMap<>();
        List<RunOutcome> outcomes = new ArrayList<>();
        for (Plan.Run run : Shard.WHOLE.runsOf(plan)) {
            Optional<RunRecord> record = folder.find(run);
            String error = record.isPresent()
                    ? ""
                    : errorByCombination.computeIfAbsent(
                            run.combination(),
                            any -> plan.problemOf(run)
                                    .map(SweepRunner::describe)
                                    .orElse(RunOutcome.MISSING));
            outcomes.add(new RunOutcome(run, record, error));
        }
        return outcomes;
    }

    /**
     * Executes the shard's runs that are not in {@code finished}, {@code threads} at a time, or one at a time if the
     * sweep is timed. A failed run does not stop the others, but a result that cannot be stored stops them all.
     *
     * @param progress called with each new outcome, from one thread at a time
     * @return all outcomes in the plan's order, or only the completed ones if the sweep was cancelled
     */
    public List<RunOutcome> runRemaining(
            Shard shard, List<RunOutcome> finished, int threads, Consumer<RunOutcome> progress) {
        NavigableMap<Integer, RunOutcome> outcomes = new TreeMap<>();
        finished.forEach(outcome -> outcomes.put(outcome.run().number(), outcome));
        var waiting = new ConcurrentLinkedQueue<>(shard.runsOf(plan).stream()
                .filter(run -> !outcomes.containsKey(run.number()))
                .toList());
        waiting.forEach(folder::checkReplacesNoInput);
        int workers = plan.spec().timed() ? 1 : Math.max(1, Math.min(threads, waiting.size()));
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        Runnable work = () -> {
            for (Plan.Run run = waiting.poll(); run != null && shouldContinue(); run = waiting.poll()) {
                attempt(run).ifPresent(outcome -> {
                    synchronized (outcomes) {
                        outcomes.put(outcome.run().number(), outcome);
                        progress.accept(outcome);
                    }
                });
            }
        };
        try {
            CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(work, pool))
                            .limit(workers)
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(e.getCause(), e));
        } finally {
            pool.shutdown();
        }
        return List.copyOf(outcomes.values());
    }

    private boolean shouldContinue() {
        return !cannotStore && !cancelled.getAsBoolean();
    }

    private record Finished(RunRecord record, Optional<Picture> frame) {}

    private Optional<RunOutcome> attempt(Plan.Run run) {
        try {
            Optional<Finished> finished = simulate(run);
            finished.ifPresent(result -> store(run, result));
            return finished.map(result -> new RunOutcome(run, Optional.of(result.record), ""));
        } catch (RuntimeException | OutOfMemoryError e) {
            if (e instanceof InputException failure && folder.isAboutFileOf(run, failure)) {
                cannotStore = true;
                throw failure;
            }
            Throwable cause = e instanceof OutOfMemoryError ? InputException.outOfMemory() : e;
            return Optional.of(new RunOutcome(run, Optional.empty(), describe(cause)));
        }
    }

    private static String describe(Throwable cause) {
        String error = cause instanceof InputException ? String.valueOf(cause.getMessage()) : cause.toString();
        return error.replace("\n", "; ");
    }

    private void store(Plan.Run run, Finished result) {
        result.frame.ifPresent(frame ->
                OutputFile.save(folder.frameFile(run), file -> file.write(out -> Png.write(frame, out))));
        folder.save(run, result.record);
    }

    private Optional<Finished> simulate(Plan.Run planned) {
        Scenario scenario = plan.scenarioOf(planned);
        try (var run = Simulation.start(scenario);
                var files = new RunFiles()) {
            files.start(run, plan, planned, folder);
            var totals = new RunTotals(run);
            while (shouldContinue()) {
                if (run.isFinished()) {
                    files.commit();
                    Map<String, Double> timings = plan.spec().timed() ? timings(scenario, totals) : Map.of();
                    EndReason reason = run.endReason().orElseThrow();
                    var record = new RunRecord(
                            scenario.model(),
                            run.step(),
                            reason,
                            run.hash(),
                            run.readings(),
                            timings,
                            machine,
                            RunWarnings.of(run));
                    boolean firstSeed = planned.number() % plan.spec().seeds() == 0;
                    return Optional.of(new Finished(record, firstSeed ? Optional.of(frame(run)) : Optional.empty()));
                }
                run.advance();
                totals.addLastStep();
                files.afterStep();
            }
            return Optional.empty();
        }
    }

    private Map<String, Double> timings(Scenario scenario, RunTotals totals) {
        Benchmark.Result best = Benchmark.measure(
                scenario, warmedUpModes.add(scenario.engine().mode()) ? FIRST_WARM_UP_NANOS : WARM_UP_NANOS, () -> {});
        Map<String, Double> timings = new LinkedHashMap<>();
        timings.put(SweepSpec.STEP_TIME, best.meanStepMillis());
        timings.put("p99StepMillis", best.p99StepMillis());
        timings.put("visitedShare", totals.visitedShare());
        timings.put("medianStepMillis", best.medianStepMillis());
        timings.put("cpuStepMillis", best.cpuStepMillis());
        timings.put("repeatSpread", best.repeatSpread());
        timings.put("busy", best.busy() ? 1.0 : 0.0);
        return timings;
    }

    private Picture frame(Simulation run) {
        int stride = Palette.pixelsFor(Math.max(run.cells().width(), run.cells().height()), FRAME_SIDE);
        return Picture.of(run, stride, plan.document().view().shown());
    }
}
