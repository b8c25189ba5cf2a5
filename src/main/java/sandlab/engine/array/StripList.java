package sandlab.engine.array;

import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** The {@link Strips strips} of a chunk that have restless cells in this step. */
final class StripList {
    /** The longs of one strip: its place, and its four sets of cells. */
    private static final int LONGS = 5;

    int size;

    /** How many cells were restless when they decided. */
    int cellCount;

    /** Whether any cell halts, or has a claim that can lose. */
    boolean needsResolving;

    private final long[] strips;

    StripList(Rect chunk) {
        int stripsInRow = (Strips.start(chunk.right() - 1) - Strips.start(chunk.x())) / Strips.LENGTH + 1;
        strips = new long[LONGS * stripsInRow * chunk.height()];
    }

    void clear() {
        size = 0;
        cellCount = 0;
        needsResolving = false;
    }

    void add(int start, int y, ArrayMovement.StripResult result) {
        int at = LONGS * size++;
        strips[at] = (long) y << Integer.SIZE | start;
        strips[at + 1] = result.falling;
        strips[at + 2] = result.others;
        strips[at + 3] = result.sureToFall;
        strips[at + 4] = result.halting;
        cellCount += Long.bitCount(result.restless);
        needsResolving |= ((result.falling & ~result.sureToFall) | result.others | result.halting) != 0;
    }

    int start(int strip) {
        return (int) strips[LONGS * strip];
    }

    int y(int strip) {
        return (int) (strips[LONGS * strip] >> Integer.SIZE);
    }

    /** The cells that want to fall. */
    long falling(int strip) {
        return strips[LONGS * strip + 1];
    }

    /** The cells that want to make any other move. */
    long others(int strip) {
        return strips[LONGS * strip + 2];
    }

    /** The cells whose claim is known to have won. */
    long winners(int strip) {
        return strips[LONGS * strip + 3];
    }

    void addWinners(int strip, long winners) {
        strips[LONGS * strip + 3] |= winners;
    }

    long halting(int strip) {
        return strips[LONGS * strip + 4];
    }
}
