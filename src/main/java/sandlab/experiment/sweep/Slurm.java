package sandlab.experiment.sweep;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sandlab.io.OutputFile;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * Submits a sweep as a job array of shards, and a job after it that does any run that is still missing and writes the
 * tables. Both run a copy of the scenario that is theirs alone, so nothing done while they wait can change them.
 */
public final class Slurm {
    public record Jobs(String array, String merge) {}

    private Slurm() {}

    /** {@code program} starts sandlab, and {@code options} are the user's own for sbatch. */
    public static Jobs submit(Plan plan, SweepFolder folder, int shards, List<String> program, List<String> options) {
        Path script = folder.file("job.sh").toAbsolutePath();
        // Slurm expands a percent sign anywhere in the path of a log, the working folder's part included.
        String logs = folder.makeFolder("logs").toAbsolutePath().toString().replace("%", "%%");
        String scenario = "jobs/" + UUID.randomUUID() + ".json";
        folder.makeFolder("jobs");
        OutputFile.save(folder.file(scenario), plan.document()::writeTo);
        String text = script(program, scenario, plan.spec().timed());
        OutputFile.save(script, file -> file.writeLine(text));
        // The user's options come after those that they may override, and before those that they may not.
        BiFunction<String, List<String>, String> submit = (log, last) -> sbatch(Stream.of(
                        List.of("sbatch", "--job-name=sandlab", "--output=" + logs + "/" + log + ".log"),
                        options,
                        List.of("--parsable", "--chdir=" + folder.file("").toAbsolutePath()),
                        last)
                .flatMap(List::stream)
                .toList());
        String array = submit.apply(
                "shard-%A-%a", List.of("--array=0-" + (shards - 1), script.toString(), String.valueOf(shards)));
        try {
            return new Jobs(
                    array, submit.apply("merge-%j", List.of("--dependency=afterany:" + array, script.toString())));
        } catch (InputException e) {
            throw new InputException(
                    Location.of("--slurm"),
                    "the shards are job " + array
                            + ", but the job that merges them was refused, so run this sweep again without --slurm once they are done. "
                            + e.getMessage());
        }
    }

    private static String script(List<String> program, String scenario, boolean timed) {
        return """
                #!/bin/sh
                # With a number of shards, this runs one of them. With none, it finishes the sweep.
                exec %s sweep %s --out .%s ${1:+--shard "$SLURM_ARRAY_TASK_ID/$1"}""".formatted(Shell.line(program), scenario, timed ? "" : " --threads \"${SLURM_CPUS_PER_TASK:-1}\"");
    }

    /** Returns the job's number. */
    private static String sbatch(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset()).strip();
            Matcher number = Pattern.compile("(?m)^(\\d+)(;.*)?$").matcher(output);
            if (process.onExit().join().exitValue() != 0 || !number.find()) {
                throw new InputException(Location.of("sbatch"), output.replace("\n", "; "));
            }
            return number.group(1);
        } catch (IOException e) {
            throw new InputException(
                    Location.of("--slurm"),
                    "cannot start sbatch; use this on a node that can submit jobs, or else --shard");
        }
    }
}
