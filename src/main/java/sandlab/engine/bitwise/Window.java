package sandlab.engine.bitwise;

import java.util.Arrays;
/**
 * A thread's copy of the ranks in some rows of one column, and of all that borders on them: the rows above and below,
 * and the columns on either side. It turns them into masks of which cells are of which materials.
 *
 * <p>The three columns lie end to end, the window's own in the middle. Every loop here uses one index for all its
 * arrays, which is the form that the compiler turns into vector instructions.
 */
final class Window {
    static final int MAX_ROWS = 256;

    /** What to add to an index to go one column to the right. */
    static final int PITCH = MAX_ROWS + 8;

    /** The index of the first row of the window's own column. */
    static final int FIRST = PITCH + 1;

    private final BitPlanes cells;
    private final long[][] rankBits = new long[Byte.SIZE][];
    private final long[] wall = newMask();
    private final long[] reached = newMask();
    private final long[] own = newMask();
    private int rows;

    Window(BitPlanes cells) {
        this.cells = cells;
        Arrays.setAll(rankBits, plane -> newMask());
    }

    static long[] newMask() {
        return new long[3 * PITCH];
    }

    /** Loads the rows from {@code top} of the column that starts at x, with their surroundings. */
    void load(int x, int top, int rowCount) {
        rows = rowCount;
        for (int side = -1; side <= 1; side++) {
            int from = cells.index(x, top - 1) + side * cells.pitch;
            copyRanks(from, FIRST - 1 + side * PITCH);
            System.arraycopy(cells.wall, from, wall, FIRST - 1 + side * PITCH, rows + 2);
        }
    }

    /** Loads only as much as {@link #selectOwn} needs. */
    void loadColumn(int x, int top, int rowCount) {
        rows = rowCount;
        copyRanks(cells.index(x, top - 1), FIRST - 1);
    }

    /** The cells of the window's own column that are in a set of {@link Ranks#thresholds}. Good until the next call. */
    long[] selectOwn(int[] set) {
        selectOwn(set, own);
        return own;
    }

    void selectOwn(int[] set, long[] into) {
        select(set, into, FIRST - 1);
    }

    /** The same for all three columns. */
    void selectAround(int[] set, long[] into) {
        for (int side = -1; side <= 1; side++) {
            select(set, into, FIRST - 1 + side * PITCH);
        }
    }

    /** The same, with the walls round the world added. */
    void selectWithWalls(int[] set, long[] into) {
        selectAround(set, into);
        for (int side = -1; side <= 1; side++) {
            int from = FIRST - 1 + side * PITCH;
            or(into, wall, from, from + rows + 2);
        }
    }

    private void copyRanks(int from, int to) {
        for (int plane = 0; plane < cells.rankPlanes(); plane++) {
            System.arraycopy(cells.planes()[plane], from, rankBits[plane], to, rows + 2);
        }
    }

    private void select(int[] set, long[] into, int from) {
        int until = from + rows + 2;
        if (set.length == 0) {
            Arrays.fill(into, from, until, 0);
        }
        for (int i = 0; i < set.length; i++) {
            rankAtLeast(set[i], i == 0 ? into : reached, from, until);
            if (i > 0) {
                xor(into, reached, from, until);
            }
        }
    }

    /** A bit-sliced comparison with a constant, from its lowest 1 upwards. */
    private void rankAtLeast(int threshold, long[] into, int from, int until) {
        if (threshold == 0) {
            Arrays.fill(into, from, until, -1L);
            return;
        }
        int lowest = Integer.numberOfTrailingZeros(threshold);
        System.arraycopy(rankBits[lowest], from, into, from, until - from);
        for (int plane = lowest + 1; plane < cells.rankPlanes(); plane++) {
            if ((threshold >> plane & 1) == 1) {
                and(into, rankBits[plane], from, until);
            } else {
                or(into, rankBits[plane], from, until);
            }
        }
    }

    private static void and(long[] into, long[] other, int from, int until) {
        for (int i = from; i < until; i++) {
            into[i] &= other[i];
        }
    }

    private static void or(long[] into, long[] other, int from, int until) {
        for (int i = from; i < until; i++) {
            into[i] |= other[i];
        }
    }

    private static void xor(long[] into, long[] other, int from, int until) {
        for (int i = from; i < until; i++) {
            into[i] ^= other[i];
        }
    }
}
