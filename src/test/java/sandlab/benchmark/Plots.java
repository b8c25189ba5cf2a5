package sandlab.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sandlab.benchmark.Timings.Case;
import sandlab.picture.Graph;
import sandlab.picture.GraphSvg;

/** The plots of the time of a step, against the size of the world and against the part of it that moves. */
final class Plots {
    private static final List<String> MODES = List.of(StepBenchmark.TEXTBOOK, "naive", "dirty-rect", "bitwise");
    private static final int STEPS = 20;

    private Plots() {}

    static void draw(Path folder) throws IOException {
        draw(
                folder.resolve("scaling.svg"),
                "Side of the world, in cells",
                List.of(128, 256, 512, 1024, 2048, 4096),
                side -> "falling-" + side + "-" + side);
        draw(
                folder.resolve("activity.svg"),
                "Width of the falling sand, in cells",
                List.of(1, 4, 16, 64, 256, 1000),
                width -> "falling-1024-" + width);
    }

    private static void draw(Path file, String label, List<Integer> values, IntFunction<String> sceneFor)
            throws IOException {
        List<Graph.Curve> curves = IntStream.range(0, MODES.size())
                .mapToObj(i -> new Graph.Curve(
                        MODES.get(i),
                        Graph.Style.MEASURED,
                        i,
                        values.stream()
                                .map(value -> new Graph.Mark(value, millis(sceneFor.apply(value), MODES.get(i))))
                                .toList()))
                .toList();
        Files.write(file, GraphSvg.of(new Graph("", label, "Milliseconds per step", List.of(), true, true, curves)));
    }

    private static double millis(String scene, String mode) {
        var one = new Case(scene, mode, TimeTables.ONE_THREAD, STEPS);
        return new Timings(List.of(one), 1).millis(one);
    }
}
