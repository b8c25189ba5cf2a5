package sandlab.benchmark;

import java.util.List;
import sandlab.Worlds;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** What heat costs for each warm cell, and how the cost of a blast grows with its charge. */
final class HeatAndBlasts {
    private static final int ROUNDS = 4;
    private static final String PLATE =
            "'world': {'width': 512, 'height': 512, 'temperature': 20}, 'paint': [{'material': 'metal', 'rect': [0, 0, 512, 512]}, {'material': 'stone', 'rect': [0, 0, 512, 512], 'fill': 0.3}, {'rect': [0, 0, 512, 512], 'temperature': '500 + 400 * sin(x / 20) * sin(y / 30)'}]";
    private static final String HEAP =
            "'world': {'width': 1024, 'height': 512, 'temperature': 20}, 'paint': [{'material': 'sand', 'rect': [0, 480, 1024, 32]}, {'material': 'gunpowder', 'rect': [300, '480 - %1$d', %1$d, %1$d]}, {'material': 'fire', 'rect': [300, 479, 1, 1]}]";
    private static final int STEPS = 400;

    private HeatAndBlasts() {}

    static Table table() {
        var table = new Table(List.of("World", "Time"));
        table.add(List.of(
                "512 × 512 warm cells of metal and stone",
                NumberFormats.rounded((double) nanos(PLATE) / STEPS / 512 / 512, 2) + " ns for each cell and step"));
        for (int side : new int[] {30, 95, 300}) {
            table.add(List.of(
                    "A heap of " + NumberFormats.count(side * side) + " cells of gunpowder on sand",
                    NumberFormats.rounded(nanos(HEAP.formatted(side)) / 1e6, 2) + " ms for " + STEPS + " steps"));
        }
        return table;
    }

    /** Returns the time of the fastest of some runs, on one thread. */
    private static long nanos(String members) {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            try (var run = Simulation.start(Worlds.scenario(members, "engine.mode=bitwise", "engine.threads=1"))) {
                long start = System.nanoTime();
                Worlds.advance(run, STEPS);
                best = Math.min(best, System.nanoTime() - start);
            }
        }
        return best;
    }
}
