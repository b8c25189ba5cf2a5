package sandlab.engine.array;

import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** The {@link Strips strips} of a chunk that have restless cells in this step. Each array has an element per strip. */
final class StripList {
    final int[] starts;
    final int[] rows;
    /** The cells that may still move: after deciding all that are not known to wait, and only the winners after resolving. */
    final long[] moving;

    final long[] falling;
    final long[] halting;
    int size;
    /** How many cells were restless when they decided. */
    int cellCount;

    StripList(Rect chunk) {
        int stripsInRow = (Strips.start(chunk.right() - 1) - Strips.start(chunk.x())) / Strips.LENGTH + 1;
        int capacity = stripsInRow * chunk.height();
        starts = new int[capacity];
        rows = new int[capacity];
        moving = new long[capacity];
        falling = new long[capacity];
        halting = new long[capacity];
    }

    void clear() {
        size = 0;
        cellCount = 0;
    }

    void add(int start, int y, ArrayMovement.StripResult result) {
        starts[size] = start;
        rows[size] = y;
        moving[size] = result.restless & ~result.waiting;
        falling[size] = result.falling;
        halting[size] = result.halting;
        size++;
        cellCount += Long.bitCount(result.restless);
    }
}
