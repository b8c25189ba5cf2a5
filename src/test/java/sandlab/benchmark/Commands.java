package sandlab.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import sandlab.api.Sandbox;
import sandlab.text.NumberFormats;

/** How long a user waits for a whole command. */
final class Commands {
    private static final int RUNS = 5;

    private Commands() {}

    static Table table() throws IOException, InterruptedException {
        var table = new Table(List.of("Scene", "Steps", "Seconds"));
        for (String scene : List.of("hourglass", "fixed-volcano", "volcano", "avalanche", "life-soup")) {
            double[] seconds = new double[RUNS];
            for (int run = 0; run < RUNS; run++) {
                seconds[run] = secondsToRun(scene);
            }
            Arrays.sort(seconds);
            try (var sandbox = Sandbox.load(scene, "engine.mode=bitwise")) {
                sandbox.finish();
                table.add(List.of(
                        Table.code(scene),
                        NumberFormats.count(sandbox.step()),
                        NumberFormats.rounded(seconds[RUNS / 2], 2)));
            }
        }
        return table;
    }

    private static double secondsToRun(String scene) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        long start = System.nanoTime();
        int status = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        sandlab.cli.Main.class.getName(),
                        "run",
                        scene)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException("run " + scene + " ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
