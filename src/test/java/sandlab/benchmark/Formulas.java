package sandlab.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.management.JMException;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.Python;
import sandlab.text.NumberFormats;

/** The time and the memory of a stage of formulas, beside NumPy. */
final class Formulas {
    private static final String SCENE = "reaction-diffusion";
    private static final int CELLS = 512 * 512;

    private static final String NUMPY = """
            import numpy as np, timeit
            u, v = np.ones((512, 512), np.%1$s), (np.random.rand(512, 512) / 5).astype(np.%1$s)
            laplace = lambda a: np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
            def step():
                global u, v
                eaten = u * v * v
                u, v = u + 0.16 * laplace(u) - eaten + 0.035 * (1 - u), v + 0.08 * laplace(v) + eaten - 0.095 * v
            print(min(timeit.repeat(step, number=100, repeat=5)) * 10)
            """;

    private Formulas() {}

    static Table table() throws IOException, InterruptedException, JMException {
        var table = new Table(List.of("Program", "Nanoseconds for each cell", "Bytes for each cell and value"));
        Path folder = Files.createTempDirectory("numpy");
        for (String type : List.of("float64", "float32")) {
            table.add(List.of(
                    "NumPy, " + Table.code(type),
                    nanos(Double.parseDouble(
                            Python.run(folder, NUMPY.formatted(type)).strip())),
                    ""));
        }
        FileUtils.deleteDirectory(folder.toFile());
        var one = new Timings.Case(SCENE, "bitwise", TimeTables.ONE_THREAD, TimeTables.STEPS);
        table.add(List.of(
                "sandlab",
                nanos(new Timings(List.of(one), 3).millis(one)),
                NumberFormats.rounded(
                        (bytesForEachCell() - bytesForEachCell("values=null", "stages=null", "paint=null", "view=null"))
                                / 2,
                        2)));
        return table;
    }

    private static double bytesForEachCell(String... settings) throws JMException {
        long[] bytes = new long[3];
        // The first run also loads classes, so it is not used.
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = Costs.memoryOf(Costs.read(
                            SCENE, "bitwise", ArrayUtils.addAll(settings, "world.width=" + (i < 2 ? 512 : 9 * 512))))
                    .bytes();
        }
        return (bytes[2] - bytes[1]) / (8.0 * CELLS);
    }

    private static String nanos(double millis) {
        return NumberFormats.rounded(millis * 1e6 / CELLS, 2);
    }
}
