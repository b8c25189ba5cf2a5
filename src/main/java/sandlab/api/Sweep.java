package sandlab.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import sandlab.experiment.sweep.Plan;
import sandlab.experiment.sweep.Report;
import sandlab.experiment.sweep.RunOutcome;
import sandlab.experiment.sweep.Shard;
import sandlab.experiment.sweep.SweepFolder;
import sandlab.experiment.sweep.SweepRunner;
import sandlab.json.Setting;

/** Many runs of a scenario, as {@code sandlab sweep} does them. While one thread is in {@link #run}, others may ask for its progress, or cancel it. */
public final class Sweep {
    private static final String STARTED_BY = "the API";

    private final Plan plan;
    private final AtomicInteger done = new AtomicInteger();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private volatile boolean cancelled;

    /** Plans the scenario's own sweep. {@code varied} adds paths to it. Each has its values as a JSON list, or as a range such as {@code 0.1:0.9:0.1}. */
    public Sweep(Source source, Map<String, String> varied) {
        plan = Source.checked(() -> new Plan(Plan.withOverriddenAxesFixed(source.document)
                .with(varied.entrySet().stream()
                        .map(axis -> new Setting(
                                "the values of " + axis.getKey(),
                                "sweep.vary." + Setting.escaped(axis.getKey()),
                                axis.getValue()))
                        .toList())));
    }

    /** Returns the number of runs. */
    public int size() {
        return plan.size();
    }

    /** Returns how many runs have ended so far. */
    public int done() {
        return done.get();
    }

    /** Makes {@link #run} end soon. The runs that have ended stay in its folder. */
    public void cancel() {
        cancelled = true;
    }

    /** Does the runs that a folder does not have yet, and returns its {@code runs.csv}. If the sweep is cancelled, it writes no tables, and returns empty. */
    public Optional<Path> run(Path folder, int threads, boolean withReport) {
        return Source.checked(() -> {
            var results = new SweepFolder(folder, plan, STARTED_BY);
            results.makeRoomForRuns().ifPresent(warnings::add);
            var runner = new SweepRunner(plan, results, () -> cancelled);
            List<RunOutcome> earlier = runner.finishedRuns(Shard.WHOLE);
            done.set(earlier.size());
            List<RunOutcome> outcomes =
                    runner.runRemaining(Shard.WHOLE, earlier, threads, outcome -> done.incrementAndGet());
            if (cancelled) {
                return Optional.empty();
            } else if (withReport) {
                Report.write(plan, results, outcomes, STARTED_BY);
            }
            outcomes.stream()
                    .filter(RunOutcome::failed)
                    .findFirst()
                    .ifPresent(first -> warnings.add("some runs failed, as the column \"error\" shows. The first is "
                            + first.run() + ": " + first.error()));
            Report.warningNote(outcomes).ifPresent(warnings::add);
            Report.busyNote(outcomes).ifPresent(warnings::add);
            return Optional.of(Report.writeTables(plan, results, outcomes));
        });
    }

    /** Returns what the user should know about the runs, such as that some have failed. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }
}
