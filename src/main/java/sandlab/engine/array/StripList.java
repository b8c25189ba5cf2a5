package sandlab.engine.array;

import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** The {@link Strips strips} of a chunk in which something happens in this step. */
final class StripList {
    private final int[] starts;
    private final int[] rows;
    private final long[] moving;
    private final long[] halting;
    private int size;
    private int cellCount;

    StripList(Rect chunk) {
        int stripsInRow = (Strips.start(chunk.right() - 1) - Strips.start(chunk.x())) / Strips.LENGTH + 1;
        int capacity = stripsInRow * chunk.height();
        starts = new int[capacity];
        rows = new int[capacity];
        moving = new long[capacity];
        halting = new long[capacity];
    }

    void clear() {
        size = 0;
        cellCount = 0;
    }

    void add(int start, int y, ArrayMovement.Outcome outcome) {
        starts[size] = start;
        rows[size] = y;
        moving[size] = outcome.restless;
        halting[size] = outcome.halting;
        size++;
        cellCount += Long.bitCount(outcome.restless);
    }

    int size() {
        return size;
    }

    /** How many cells were restless when they decided. */
    int cellCount() {
        return cellCount;
    }

    int start(int i) {
        return starts[i];
    }

    int y(int i) {
        return rows[i];
    }

    /** The cells that may still move: at first all that are restless, and after resolving only the winners. */
    long moving(int i) {
        return moving[i];
    }

    void setMoving(int i, long set) {
        moving[i] = set;
    }

    long halting(int i) {
        return halting[i];
    }
}
