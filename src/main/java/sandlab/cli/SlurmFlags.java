package sandlab.cli;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import sandlab.experiment.sweep.JobScript;
import sandlab.experiment.sweep.SbatchOptions;

/** The flags of {@code sweep} that submit it to Slurm. */
final class SlurmFlags {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--slurm", description = "Submits the shards as a job array, and a job that merges them.")
    private boolean slurm;

    @Option(names = "--shards", paramLabel = "N", description = "How many shards --slurm makes. Default: 16.")
    private @Nullable Integer shards;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "An option for sbatch, as in --sbatch=--time=30. Repeatable.")
    private List<String> sbatch = new ArrayList<>();

    /** Checks the flags. Returns the options for sbatch, or empty if the sweep is to run on this machine. */
    Optional<SbatchOptions> read() {
        if (!slurm && (shards != null || !sbatch.isEmpty())) {
            throw new ParameterException(
                    command.commandLine(),
                    "--shards and --sbatch are for --slurm; to run one shard here, use --shard I/N");
        } else if (shards != null && shards < 1) {
            throw new ParameterException(command.commandLine(), "--shards must be 1 or more");
        }
        return slurm
                ? Optional.of(new SbatchOptions(sbatch, System.getenv(), Optional.ofNullable(shards)))
                : Optional.empty();
    }

    /** Returns a script that starts sandlab from any folder, with the current Java and class path. */
    static JobScript script(List<String> sweepFlags) {
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return new JobScript(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                ManagementFactory.getRuntimeMXBean().getInputArguments(),
                List.of("-cp", classPath, Main.class.getName()),
                sweepFlags);
    }
}
