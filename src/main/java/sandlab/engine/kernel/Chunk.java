package sandlab.engine.kernel;

import sandlab.grid.BoundingBox;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;

/** One rectangular part of the world, and which of its cells are awake. One thread at a time works on a chunk. */
public final class Chunk implements Timed {
    public final int number;
    public final Rect bounds;
    public final int pass;

    /** The dirty rectangle of this step: the cells that this step visits. */
    public final BoundingBox currentRect = new BoundingBox();

    /** The dirty rectangle of the next step. If it stays empty, the chunk falls asleep. */
    final BoundingBox nextRect = new BoundingBox();

    /** The cells that want to change. They stay awake even if they do not change, but they wake no neighbours. */
    public final BoundingBox restless = new BoundingBox();

    /** The cells that changed while a thread worked on this chunk. Some may be just outside the chunk. */
    public final BoundingBox changed = new BoundingBox();

    /** The time that this step has spent on the chunk. */
    public long nanos;

    /** Grows whenever the chunk's cells may have changed, so that the window can redraw only those chunks. */
    public long revision;

    Chunk(ChunkLayout layout, int number) {
        this.number = number;
        bounds = layout.bounds(number);
        pass = layout.pass(number);
    }

    /** Whether a cell is in this chunk, together with all cells that are at most {@code distance} away. */
    boolean hasDeepInside(int x, int y, int distance) {
        int fromLeft = x - bounds.x();
        int fromTop = y - bounds.y();
        // Each of the four numbers is negative if the cell is too near to one side.
        return (fromLeft - distance
                        | fromTop - distance
                        | bounds.width() - 1 - fromLeft - distance
                        | bounds.height() - 1 - fromTop - distance)
                >= 0;
    }

    @Override
    public void addNanos(long spent) {
        nanos += spent;
    }
}
