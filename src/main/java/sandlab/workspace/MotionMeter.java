package sandlab.workspace;

import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Vec;
import sandlab.palette.Palette;
import sandlab.sim.MaterialGrid;
import sandlab.sim.Simulation;

/** Watches one run, and adds up its {@link Motion}. Older steps count less, so that the picture follows the run. */
final class MotionMeter implements MoveReports.Watcher {
    /** A step counts half as much after each this many steps. */
    static final int HALF_LIFE = 128;

    private static final int MAX_ARROWS_PER_SIDE = 36;
    private static final int MAX_PIXELS_PER_SIDE = 512;

    final Simulation run;
    private final MaterialGrid grid;
    private final ChunkLayout flowBlocks;
    private final ChunkLayout changeBlocks;

    /** The sums of dx and dy for each block, in turn. Several threads add to them at once. */
    private final AtomicLongArray displacements;

    private final float[] changes;
    private double steps;

    MotionMeter(Simulation run) {
        this.run = run;
        grid = new MaterialGrid(run);
        flowBlocks = blocks(run.cells(), MAX_ARROWS_PER_SIDE);
        changeBlocks = blocks(run.cells(), MAX_PIXELS_PER_SIDE);
        displacements = new AtomicLongArray(2 * flowBlocks.count());
        changes = new float[changeBlocks.count()];
        run.engine().moveReports().add(this);
    }

    private static ChunkLayout blocks(CellStore cells, int maxPerSide) {
        int side = Palette.pixelsFor(Math.max(cells.width(), cells.height()), maxPerSide);
        return new ChunkLayout(cells.bounds(), side, side);
    }

    /** Returns this meter, or a new one if the run's endless world has changed its size. */
    MotionMeter forPresentSize() {
        if (flowBlocks.world().equals(run.cells().bounds())) {
            return this;
        }
        stop();
        return new MotionMeter(run);
    }

    @Override
    public void moved(int x, int y, int dx, int dy, int material) {
        int block = flowBlocks.chunkAt(x, y);
        displacements.addAndGet(2 * block, dx);
        displacements.addAndGet(2 * block + 1, dy);
    }

    void afterStep() {
        if (run.step() % HALF_LIFE == 0) {
            steps /= 2;
            for (int i = 0; i < displacements.length(); i++) {
                displacements.set(i, displacements.get(i) / 2);
            }
            for (int i = 0; i < changes.length; i++) {
                changes[i] /= 2;
            }
        }
        steps++;
        grid.update((x, y, oldMaterial, newMaterial) -> changes[changeBlocks.chunkAt(x, y)]++);
    }

    Motion motion() {
        double weight = Math.max(1, steps);
        List<Vec> flows = IntStream.range(0, flowBlocks.count())
                .mapToObj(block -> new Vec(displacements.get(2 * block), displacements.get(2 * block + 1))
                        .times(1 / weight / flowBlocks.bounds(block).area()))
                .toList();
        float[] shares = new float[changes.length];
        double cellSteps = weight * changeBlocks.chunkWidth() * changeBlocks.chunkHeight();
        for (int i = 0; i < shares.length; i++) {
            shares[i] = (float) (changes[i] / cellSteps);
        }
        return new Motion(flowBlocks, flows, changeBlocks, shares);
    }

    void stop() {
        run.engine().moveReports().remove(this);
    }
}
