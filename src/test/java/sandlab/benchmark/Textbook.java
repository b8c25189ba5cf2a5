package sandlab.benchmark;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.Material;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Falling sand as it is first taught: a byte for each cell, scanned in place from the bottom up, on one thread. */
final class Textbook {
    private static final byte WATER = 1;
    private static final byte SAND = 2;
    private static final byte WALL = 3;

    private final int width;
    private final int height;
    private final int stride;
    private final byte[] grid;
    private final List<Region> spouts;
    private final SplittableRandom coins = new SplittableRandom(7);

    /** Takes the first state and the emitters of a scenario that has only sand and water. */
    Textbook(Simulation start) {
        Scenario scenario = start.scenario();
        width = scenario.world().width();
        height = scenario.world().height();
        stride = width + 1;
        grid = new byte[stride * (height + 1) + 1];
        Arrays.fill(grid, WALL);
        Rect world = scenario.world().bounds();

        new Region(world, world).forEach((x, y) -> {
            Material material = scenario.materials().get(start.cells().materialAt(x, y));
            grid[at(x, y)] = material.isEmpty() ? 0 : material.kind().isFluid() ? WATER : SAND;
        });
        spouts = scenario.emitters().stream()
                .map(emitter -> new Region(emitter.shape(), world))
                .toList();
    }

    void step() {
        spouts.forEach(spout -> spout.forEach((x, y) -> grid[at(x, y)] = SAND));
        for (int y = height - 1; y >= 0; y--) {
            boolean rightwards = coins.nextBoolean();
            for (int i = 0; i < width; i++) {
                int here = at(rightwards ? i : width - 1 - i, y);
                if (grid[here] != 0 && !sink(here, stride)) {
                    slip(here, coins.nextBoolean() ? 1 : -1);
                }
            }
        }
    }

    private boolean slip(int here, int side) {
        return sink(here, stride + side)
                || sink(here, stride - side)
                || (grid[here] == WATER && (sink(here, side) || sink(here, -side)));
    }

    private boolean sink(int here, int offset) {
        byte mover = grid[here];
        boolean lighter = grid[here + offset] < mover;
        if (lighter) {
            grid[here] = grid[here + offset];
            grid[here + offset] = mover;
        }
        return lighter;
    }

    private int at(int x, int y) {
        return y * stride + x + 1;
    }
}
