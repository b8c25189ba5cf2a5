package sandlab.cli;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import sandlab.experiment.sweep.Plan;
import sandlab.experiment.sweep.Report;
import sandlab.experiment.sweep.RunOutcome;
import sandlab.experiment.sweep.Shard;
import sandlab.experiment.sweep.Shell;
import sandlab.experiment.sweep.Slurm;
import sandlab.experiment.sweep.SweepFolder;
import sandlab.experiment.sweep.SweepRunner;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.SweepAxis;
import sandlab.io.document.SweepSpec;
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
    private static final int DEFAULT_SHARDS = 16;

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

    @Option(names = "--every", paramLabel = "N", description = "Writes the probes of every Nth step to series.csv.")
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

    @Option(names = "--slurm", description = "Submits the shards as a job array, and a job that merges them.")
    private boolean slurm;

    @Option(names = "--shards", paramLabel = "N", description = "How many shards --slurm makes. Default: 16.")
    private @Nullable Integer shards;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "An option for sbatch, as in --sbatch=--time=30. Repeatable.")
    private List<String> sbatch = new ArrayList<>();

    @Mixin
    private ScenarioOptions options;

    @Override
    public Integer call() {
        checkFlags();
        Shard part = shard == null ? Shard.WHOLE : Shard.parse(shard);
        ScenarioDocument document = withOverriddenAxesFixed(options.open(file)).with(settings());

        int threads = options.hasThreadsFlag()
                ? document.scenario().engine().threads()
                : Runtime.getRuntime().availableProcessors();
        // Unless the sweep is timed, --threads is the number of parallel runs, and not a setting of each run.
        boolean threadsMeanRuns = options.hasThreadsFlag() && !document.sweep().timed();
        var plan = new Plan(threadsMeanRuns ? document.withoutOverridesOf(Set.of("engine.threads")) : document);
        if (plan.size() > 1) {
            options.warnIfReplayStartsEarlier(document.scenario());
        }
        String command = "sandlab "
                + Shell.line(spec.root().commandLine().getParseResult().originalArgs());
        var folder = new SweepFolder(outFolder, plan, command);
        if (slurm) {
            int count = Math.min(plan.size(), Objects.requireNonNullElse(shards, DEFAULT_SHARDS));
            Slurm.Jobs jobs = Slurm.submit(plan, folder, count, javaCommand(), sbatch);
            out().println("Submitted " + plan.size() + " runs as job array " + jobs.array() + " of " + count
                    + " shards. Job " + jobs.merge() + " will write " + folder.report());
            return Main.SUCCESS;
        }
        return runLocally(plan, folder, part, threads, command);
    }

    private int runLocally(Plan plan, SweepFolder folder, Shard part, int threads, String command) {
        var sweeper = new SweepRunner(plan, folder, () -> false);

        List<RunOutcome> earlier = sweeper.finishedRuns(part);
        List<RunOutcome> outcomes;
        try (var progress = new Progress("sweep", part.runsOf(plan).size() - (long) earlier.size())) {
            progress.show();
            outcomes = sweeper.runRemaining(part, earlier, threads, outcome -> progress.advance());
        }
        List<RunOutcome> failed = outcomes.stream().filter(RunOutcome::failed).toList();
        out().println(outcomes.size() + " runs: " + earlier.size() + " done earlier, "
                + (outcomes.size() - earlier.size() - failed.size()) + " done now, " + failed.size() + " failed");
        if (shard == null) {
            Report.write(plan, folder, outcomes, command);
            out().println("Wrote the tables and " + folder.report());
            long others = folder.countOthers(outcomes);
            if (others > 0) {
                out().println("The tables leave out " + others
                        + " other runs in the folder. To include them, list all their values and seeds.");
            }
        }
        failed.stream()
                .limit(MAX_FAILURES_SHOWN)
                .map(outcome -> new Problem(Location.of(outcome.run() + " failed"), outcome.error()))
                .forEach(err()::println);
        return failed.isEmpty() ? Main.SUCCESS : Main.BAD_INPUT;
    }

    private void checkFlags() {
        if (slurm && shard != null) {
            throw new ParameterException(
                    spec.commandLine(), "--slurm makes its own shards; say how many with --shards");
        } else if (!slurm && (shards != null || !sbatch.isEmpty())) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--shards and --sbatch are for --slurm; to run one shard here, use --shard I/N");
        } else if (shards != null && shards < 1) {
            throw new ParameterException(spec.commandLine(), "--shards must be 1 or more");
        }
    }

    /**
     * Where a flag overrides a path that the scenario's own sweep varies, limits that axis to the flag's value.
     * Otherwise the sweep's values would silently replace the flag's.
     */
    private static ScenarioDocument withOverriddenAxesFixed(ScenarioDocument document) {
        return document.with(document.overrides().stream()
                .flatMap(override -> document.sweep().axes().stream()
                        .filter(axis -> axis.path().equals(override.path()))
                        .map(axis -> SweepSpec.varying(
                                override.origin(), new SweepAxis(axis.path(), List.of(override.value())))))
                .toList());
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
        return settings;
    }

    /** Returns a command that starts sandlab from any folder, with the current Java, heap size and class path. */
    private static List<String> javaCommand() {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(argument -> argument.startsWith("-Xm"))
                .forEach(words::add);
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        words.addAll(List.of("-cp", classPath, Main.class.getName()));
        return words;
    }
}
