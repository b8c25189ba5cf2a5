package sandlab.experiment.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import sandlab.io.OutputFile;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * Submits a sweep to Slurm as a job array of shards, followed by a job that writes the tables. The jobs read their own
 * copy of the scenario, so edits made while they are queued cannot affect them.
 *
 * @param messages receives each line that sbatch prints for the user, such as a warning
 */
public record Slurm(Sbatch sbatch, SbatchOptions options, JobScript jobScript, Consumer<String> messages) {
    /** Submits the jobs, and returns a sentence that says what was submitted. */
    public String submit(Plan plan, SweepFolder folder) {
        Path home = folder.file("").toAbsolutePath();
        String script = writeFiles(plan, folder, home).toString();
        int shards = options.shardsFor(plan);
        Sbatch.Reply reply = sbatch.submit(options.forShards(shards, home), List.of(script, String.valueOf(shards)));
        if (options.has(SbatchOptions.Special.TEST_ONLY) && reply.status() == 0) {
            return String.join("\n", reply.messages()) + "\nNothing was submitted, because of --test-only.";
        }
        Sbatch.Job array = jobOf(reply, "");

        Sbatch.Reply mergeReply = sbatch.submit(options.forMerge(array, home), List.of(script));
        Sbatch.Job merge = jobOf(
                mergeReply,
                "the shards were submitted as job " + array.number() + ", but the job that merges them was refused."
                        + " When they are done, give this command with --merge in place of the flags for Slurm. ");
        // sbatch gives a job number and then fails only if it has waited for the job, and the job has failed.
        if (mergeReply.status() != 0) {
            throw new InputException(
                    Location.of("--slurm"),
                    "job " + merge.number() + ", which merges the shards, has failed or found runs without a result;"
                            + " see the logs in " + folder.file("logs"));
        }
        return "Submitted " + plan.size() + " runs as job array " + array.number() + " of " + shards + " shards"
                + array.cluster().map(name -> " on cluster " + name).orElse("") + ". Job " + merge.number()
                + (options.has(SbatchOptions.Special.WAIT) ? " has written " : " will write ") + folder.report();
    }

    /** Writes the jobs' scenario and script, and returns the script's path. */
    private Path writeFiles(Plan plan, SweepFolder folder, Path home) {
        folder.makeFolder("logs");
        folder.makeFolder(SweepFolder.JOBS);
        String scenario = SweepFolder.JOBS + "/" + UUID.randomUUID() + ".json";
        OutputFile.save(folder.file(scenario), plan.document()::writeTo);
        Path script = home.resolve(SweepFolder.SCRIPT);
        OutputFile.save(script, file -> file.writeLine(jobScript.text(home, scenario)));
        return script;
    }

    /** Returns the job that sbatch has submitted. If there is none, throws with {@code advice} and sbatch's reason. */
    private Sbatch.Job jobOf(Sbatch.Reply reply, String advice) {
        String reason = reply.messages().isEmpty() ? "it printed no job number" : String.join("; ", reply.messages());
        Sbatch.Job job = reply.job().orElseThrow(() -> new InputException(Location.of("sbatch"), advice + reason));
        if (!options.has(SbatchOptions.Special.QUIET)) {
            reply.messages().forEach(messages);
        }
        return job;
    }
}
