package sandlab.engine.kernel;

import sandlab.grid.BoundingBox;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;

/** One square of the world, and its books for the step under way. One thread at a time works on it. */
public final class Chunk {
    public final int number;
    public final Rect bounds;
    final int pass;

    /** The cells that this step visits. */
    public final BoundingBox currentRect = new BoundingBox();

    /** The cells that the next step must visit. */
    final BoundingBox nextRect = new BoundingBox();

    /** Cells that want to change. They stay awake even if they fail to, but then need not wake their neighbours. */
    public final BoundingBox restless = new BoundingBox();

    /** The cells that this chunk's work changed. They may lie across its edge, and are passed on between passes. */
    public final BoundingBox changed = new BoundingBox();

    public long nanos;
    public long revision;

    Chunk(ChunkLayout layout, int number) {
        this.number = number;
        bounds = layout.bounds(number);
        pass = layout.pass(number);
    }
}
