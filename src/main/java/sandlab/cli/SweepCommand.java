package sandlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.document.SweepAxis;
import sandlab.document.SweepSpec;
import sandlab.experiment.sweep.JobScript;
import sandlab.experiment.sweep.Plan;
import sandlab.experiment.sweep.Report;
import sandlab.experiment.sweep.RunOutcome;
import sandlab.experiment.sweep.Sbatch;
import sandlab.experiment.sweep.SbatchOptions;
import sandlab.experiment.sweep.Shard;
import sandlab.experiment.sweep.Shell;
import sandlab.experiment.sweep.Slurm;
import sandlab.experiment.sweep.SweepFolder;
import sandlab.experiment.sweep.SweepRunner;
import sandlab.json.Setting;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/** The {@code sweep} command, which runs a sweep on this machine or submits it to Slurm. */
@Command(
        name = "sweep",
        description =
                "Runs every combination of some values with several seeds, and writes tables and a report."
                        + " Repeat the command to resume an interrupted sweep. --threads is the number of parallel runs (default: one per core).")
final class SweepCommand extends Subcommand implements Callable<Integer> {
    private static final int MAX_FAILURES_SHOWN = 10;
    private static final int MAX_PARALLEL_RUNS = 10_000;

    @Parameters(paramLabel = "FILE", description = ScenarioOptions.FILE)
    private String file = "";

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the results.")
    private Path outFolder = Path.of("");

    @Option(
            names = "--vary",
            paramLabel = "PATH=VALUES",
            description = "The values to try, as in parameters.neck=4,8,16 or paint.0.fill=0.5:0.7:0.05. Repeatable.")
    private List<String> varied = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "The number of seeds, starting at the scenario's seed.")
    private @Nullable String seeds;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Writes the probes of every Nth step to series.csv. It is also the interval of --frames.")
    private @Nullable String every;

    @Option(
            names = "--timed",
            description = "Times one run at a time and writes timings.csv. --threads then means threads per step.")
    private boolean timed;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Runs only shard I of N, counted from 0, and writes no tables.")
    private @Nullable String shard;

    @Option(
            names = "--merge",
            description = "Does no runs. Writes the tables of those that are done, and names the rest.")
    private boolean merge;

    @Mixin
    private SweepDataFlags data;

    @Mixin
    private SlurmFlags slurm;

    @Mixin
    private ScenarioOptions options;

    @Override
    public Integer call() {
        Optional<SbatchOptions> sbatch = slurm.read();
        checkFlags(sbatch.isPresent());
        Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
        // --threads is an override only in a timed sweep, so it is taken away before the scenario is opened.
        Optional<Setting> threads = options.takeThreads();
        Plan plan = plan(options.open(file), threads);
        Optional<Integer> parallelRuns =
                threads.filter(any -> !plan.spec().timed()).map(SweepCommand::parallelRuns);

        String command = "sandlab "
                + Shell.line(spec.root().commandLine().getParseResult().originalArgs());
        var folder = new SweepFolder(outFolder, plan, command);
        if (!merge) {
            folder.makeRoomForRuns().ifPresent(note -> err().println("Note: " + note));
        }
        if (sbatch.isPresent() && !folder.isOfAnotherModel()) {
            JobScript script = SlurmFlags.script(
                    parallelRuns.map(count -> List.of("--threads=" + count)).orElse(List.of()));
            out().println(new Slurm(Sbatch::start, sbatch.get(), script, err()::println).submit(plan, folder));
            return Main.SUCCESS;
        }
        var runner = new SweepRunner(plan, folder, () -> false);
        List<RunOutcome> outcomes = merge
                ? merge(runner)
                : run(
                        runner,
                        plan,
                        part,
                        parallelRuns.orElse(Runtime.getRuntime().availableProcessors()));
        if (shard == null) {
            writeTables(plan, folder, outcomes, command);
        }
        return reportFailures(outcomes);
    }

    /** Applies the sweep's own flags to a document that has the other overrides, and notes those without effect. */
    private Plan plan(ScenarioDocument opened, Optional<Setting> threads) {
        List<Setting> flags = settings();
        boolean isTimed = timed || opened.sweep().timed();
        ScenarioDocument overridden =
                opened.with(threads.filter(any -> isTimed).stream().toList());
        var plan = new Plan(Plan.withOverriddenAxesFixed(overridden).with(flags));

        plan.runsToWarnAbout().map(plan::documentOf).forEach(options::printWarnings);
        var unused = new UnusedOverrides(err());
        unused.noteReplaced(overridden);
        data.noteUnused(err(), plan.spec().data());
        flags.forEach(flag -> unused.noteReplaced(overridden, List.of(flag), flag.origin()));
        for (SweepAxis axis : plan.spec().axes()) {
            List<Setting> values = axis.values().stream()
                    .limit(2)
                    .map(value -> new Setting(axis.path(), axis.path(), value))
                    .toList();
            unused.noteReplaced(overridden, values, "the values that the sweep tries for " + axis.path());
        }
        if (plan.valuesWouldChangeSeed()) {
            err().println("Note: the varied values do not change the seed, although it is a formula of them. Every"
                    + " combination gets the same seeds, starting at "
                    + plan.run(0).seed() + ".");
        }
        return plan;
    }

    private static int parallelRuns(Setting flag) {
        return ScenarioOptions.wholeNumber("--threads", flag.value(), 1, MAX_PARALLEL_RUNS)
                .orElseThrow();
    }

    private List<RunOutcome> run(SweepRunner runner, Plan plan, Shard part, int threads) {
        List<RunOutcome> earlier = runner.finishedRuns(part);
        List<RunOutcome> outcomes;
        try (var progress = new Progress("sweep", part.runsOf(plan).size() - (long) earlier.size())) {
            progress.show();
            outcomes = runner.runRemaining(part, earlier, threads, outcome -> progress.advance());
        }
        long failed = outcomes.stream().filter(RunOutcome::failed).count();
        out().println(outcomes.size() + " runs: " + earlier.size() + " done earlier, "
                + (outcomes.size() - earlier.size() - failed) + " done now, " + failed + " failed");
        return outcomes;
    }

    private List<RunOutcome> merge(SweepRunner runner) {
        List<RunOutcome> outcomes = runner.storedOutcomes();
        long done = outcomes.stream().filter(outcome -> !outcome.failed()).count();
        long missing = outcomes.stream().filter(RunOutcome::isMissing).count();
        out().println(outcomes.size() + " runs: " + done + " done earlier, " + missing + " missing, "
                + (outcomes.size() - done - missing) + " failed");
        if (missing > 0) {
            out().println(
                            "runs.csv lists the missing runs. To do them, give the sweep's command again, without --merge.");
        }
        return outcomes;
    }

    private void writeTables(Plan plan, SweepFolder folder, List<RunOutcome> outcomes, String command) {
        Report.write(plan, folder, outcomes, command);
        out().println("Wrote the tables and " + folder.report());
        Report.busyNote(outcomes).ifPresent(warning -> err().println("Warning: " + warning));
        Report.warningNote(outcomes).ifPresent(warning -> err().println("Warning: " + warning));
        long others = folder.countOthers(outcomes);
        if (others > 0) {
            out().println("The tables leave out " + others
                    + " other runs in the folder. To include them, list all their values and seeds.");
        }
    }

    /** Names the first runs that have no result, and returns the exit status. */
    private int reportFailures(List<RunOutcome> outcomes) {
        List<RunOutcome> failed = outcomes.stream().filter(RunOutcome::failed).toList();
        for (RunOutcome outcome : failed.subList(0, Math.min(failed.size(), MAX_FAILURES_SHOWN))) {
            Location run = Location.of(outcome.run() + (outcome.isMissing() ? " is missing" : " failed"));
            err().println(new Problem(run, outcome.error()));
        }
        return failed.isEmpty() ? Main.SUCCESS : Main.BAD_INPUT;
    }

    private void checkFlags(boolean submits) {
        if (submits && shard != null) {
            throw new ParameterException(
                    spec.commandLine(), "--slurm makes its own shards; say how many with --shards");
        } else if (merge && (submits || shard != null)) {
            throw new ParameterException(
                    spec.commandLine(), "--merge does no runs, so it cannot be used with --shard or --slurm");
        }
    }

    /** Converts the sweep flags into overrides of the scenario's {@code sweep} object. */
    private List<Setting> settings() {
        List<Setting> settings = new ArrayList<>();
        for (String assignment : varied) {
            String origin = "--vary " + assignment;
            Setting setting = SweepSpec.varying(origin, SweepAxis.parse(origin, assignment));
            if (settings.stream().anyMatch(other -> other.path().equals(setting.path()))) {
                throw new InputException(
                        Location.of(origin), "this path is varied twice; list all its values in one --vary");
            }
            settings.add(setting);
        }
        ScenarioOptions.add(settings, "--seeds", "sweep.seeds", seeds);
        ScenarioOptions.add(settings, "--every", "sweep.every", every);
        ScenarioOptions.add(settings, "--timed", "sweep.timed", timed ? "true" : null);
        data.addTo(settings);
        return settings;
    }
}
