package sandlab.experiment.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The shell script that Slurm's jobs run. It starts sandlab with the CPUs and the memory that the job was given.
 *
 * @param java the path of the {@code java} program
 * @param jvmOptions the options of the JVM that submits the jobs. The jobs use its heap size, if it has one
 * @param program the class path and the main class, as arguments for {@code java}
 * @param flags more flags for the {@code sweep} command
 */
public record JobScript(Path java, List<String> jvmOptions, List<String> program, List<String> flags) {
    /**
     * Java's default heap is a quarter of the node's memory, because Java 17 does not see a job's limit under cgroup
     * v2. So the script sets it. The JVM also needs memory outside its heap, which matters most in a small job.
     */
    private static final String TEMPLATE = """
            #!/bin/sh
            # With a number of shards, this runs one of them. With none, it writes the tables of the finished runs.
            if [ $# -gt 0 ]; then part="--shard=$SLURM_ARRAY_TASK_ID/$1"; else part=--merge; fi
            cpus=${SLURM_CPUS_ON_NODE:-${SLURM_CPUS_PER_TASK:-1}}
            megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * cpus))}
            heap=
            if [ "$megabytes" -gt 0 ]; then heap=-Xmx$((megabytes > 512 ? megabytes * 3 / 4 : megabytes / 2))m; fi
            cd %s || exit 2
            exec %s -XX:ActiveProcessorCount="$cpus" %s %s --out . "$part\"""";

    /** Returns the script. {@code scenario} is the path of the jobs' scenario inside {@code folder}. */
    String text(Path folder, String scenario) {
        List<String> ownHeap =
                jvmOptions.stream().filter(option -> option.startsWith("-Xm")).toList();
        boolean hasOwnLimit = ownHeap.stream().anyMatch(option -> option.startsWith("-Xmx"));
        List<String> command = Stream.of(program, List.of("sweep", scenario), flags)
                .flatMap(List::stream)
                .toList();
        return TEMPLATE.formatted(
                Shell.quote(folder.toString()),
                Shell.quote(java.toString()),
                hasOwnLimit ? Shell.line(ownHeap) : "$heap",
                Shell.line(command));
    }
}
