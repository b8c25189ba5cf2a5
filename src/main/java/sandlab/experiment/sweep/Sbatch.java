package sandlab.experiment.sweep;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Slurm's program sbatch, which submits a job. */
@FunctionalInterface
public interface Sbatch {
    /** The options for one job, and the environment variables that sbatch must not see. */
    record Call(List<String> options, Set<String> hiddenVariables) {}

    /** A submitted job. Slurm names the cluster only if the user has asked for particular clusters. */
    record Job(String number, Optional<String> cluster) {}

    /** The exit status of sbatch, and what it printed on standard output and standard error. */
    record Reply(int status, String output) {
        private static final Pattern JOB = Pattern.compile("(\\d+)(?:;(.+))?");

        Optional<Job> job() {
            return output.lines()
                    .map(JOB::matcher)
                    .filter(Matcher::matches)
                    .map(line -> new Job(line.group(1), Optional.ofNullable(line.group(2))))
                    .findFirst();
        }

        List<String> messages() {
            return output.lines().filter(JOB.asMatchPredicate().negate()).toList();
        }
    }

    /** {@code script} is the path of the job's script, followed by its arguments. */
    Reply submit(Call call, List<String> script);

    /** Starts the real program, and waits until it ends. */
    static Reply start(Call call, List<String> script) {
        var command = new ProcessBuilder(Stream.of(List.of("sbatch"), call.options, script)
                .flatMap(List::stream)
                .toList());
        call.hiddenVariables.forEach(command.environment()::remove);
        try {
            Process process = command.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
            return new Reply(process.onExit().join().exitValue(), output.strip());
        } catch (IOException e) {
            throw new InputException(
                    Location.of("--slurm"),
                    "cannot start sbatch; run this on a node that can submit jobs, or use --shard instead");
        }
    }
}
