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
 * Submits a sweep to Slurm as a job array of shards, followed by a job that does any missing runs and writes the
 * tables. The jobs read their own copy of the scenario, so edits made while they are queued cannot affect them.
 */
public final class Slurm {
    public record Jobs(String array, String merge) {}

    private Slurm() {}

    /** Submits the jobs. {@code program} is the command that starts sandlab, and {@code options} go to sbatch. */
    public static Jobs submit(Plan plan, SweepFolder folder, int shards, List<String> program, List<String> options) {
        Path script = folder.file("job.sh").toAbsolutePath();
        // Slurm expands a percent sign anywhere in a log's path, even in the working folder's name, so escape it.
        String logs = folder.makeFolder("logs").toAbsolutePath().toString().replace("%", "%%");
        String scenario = "jobs/" + UUID.randomUUID() + ".json";
        folder.makeFolder("jobs");
        OutputFile.save(folder.file(scenario), plan.document()::writeTo);
        String text = script(program, scenario, plan.spec().timed());
        OutputFile.save(script, file -> file.writeLine(text));
        // The last option wins in sbatch, so the user's options go after the defaults and before the required ones.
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
                    "the shards were submitted as job " + array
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

    /** Runs sbatch and returns the number of the new job. */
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
                    "cannot start sbatch; run this on a node that can submit jobs, or use --shard instead");
        }
    }
}
