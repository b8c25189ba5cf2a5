package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.CellStore;
import sandlab.grid.Strips;

/**
 * Lists the stretches of one fluid, and joins them into pools. A <em>stretch</em> is an unbroken line of cells in one
 * row. The stretches are numbered from the bottom row up, and in a row from the left:
 *
 * <pre>
 *   2 2 . . 3 . 4      The stretches 0, 2 and 3 form one pool.
 *   0 0 0 0 0 . 1      The stretches 1 and 4 form another.
 * </pre>
 *
 * <p>Stretches that share a side are joined by union-find: each stretch points to a <em>parent</em> in its pool, and
 * following the parents leads to the pool's first stretch, its <em>root</em>.
 *
 * <p>A cell's <em>position</em> is one number for its x and y. Positions grow in the same order as the stretches.
 */
final class Stretches {
    static final int NONE = -1;

    /** The number to add to a position to go one row up. */
    private static final int ROW = 4 * CellStore.MAX_SIDE;

    /** Two positions for each stretch: that of its first cell, and the one just after its last. */
    private int[] ends = {};

    private int[] parents = {};
    private int endCount;
    /** How many stretches, counted from the first, have been joined to those below them. */
    private int joined;
    /** The stretch at which {@link #findPairs} goes on. No earlier stretch can touch one that is still to be joined. */
    private int firstOpen;
    /** Room for the pairs of stretches that touch. */
    private long[] pairs = {};

    // What save() has kept.
    private int[] savedParents = {};
    private int savedCount;
    private int savedFirstOpen;

    private static int position(int x, int y) {
        return x - y * ROW;
    }

    private static int xOf(int position) {
        return position & (ROW - 1);
    }

    /** Returns how many stretches there were at the last {@link #join}. */
    int count() {
        return joined;
    }

    void clear() {
        endCount = 0;
        joined = 0;
        firstOpen = 0;
    }

    /** Remembers the list, so that {@link #restore} can return to it. Call {@link #join} first. */
    void save() {
        savedParents = savedParents.length < joined ? new int[parents.length] : savedParents;
        System.arraycopy(parents, 0, savedParents, 0, joined);
        savedCount = joined;
        savedFirstOpen = firstOpen;
    }

    void restore() {
        System.arraycopy(savedParents, 0, parents, 0, savedCount);
        joined = savedCount;
        endCount = 2 * savedCount;
        firstOpen = savedFirstOpen;
    }

    /**
     * Adds the ends of stretches in the strip that starts at (x, y). Returns how many ends the list had before. An
     * <em>end</em> is the first cell of a stretch, or the cell just after its last:
     *
     * <pre>
     *   cells    . w w w . w . .
     *   ends     0 1 0 0 1 1 1 0
     * </pre>
     */
    int addEnds(int x, int y, long set) {
        int start = position(x, y);
        int before = endCount;
        if (before + Strips.LENGTH > ends.length) {
            ends = Arrays.copyOf(ends, 2 * (before + Strips.LENGTH));
        }
        long rest = set;
        int at = before;
        // Few strips have more than four ends. Always writing four is quicker than an unpredictable branch.
        do {
            for (int i = 0; i < 4; i++, rest &= rest - 1) {
                ends[at++] = start + Strips.first(rest);
            }
        } while (rest != 0);
        endCount += Long.bitCount(set);
        return before;
    }

    /** Joins the new stretches to those that they share a side with. A shared corner is not enough, or a diagonal wall would leak. */
    void join() {
        int count = endCount / 2;
        if (parents.length < count) {
            parents = Arrays.copyOf(parents, ends.length / 2);
            pairs = new long[ends.length];
        }
        for (int stretch = joined; stretch < count; stretch++) {
            parents[stretch] = stretch;
        }
        for (int i = 0, found = findPairs(count); i < found; i++) {
            int one = root((int) (pairs[i] >> Integer.SIZE));
            int other = root((int) pairs[i]);
            parents[Math.max(one, other)] = Math.min(one, other);
        }
        // A parent always has a lower number than its child, so after one loop every stretch points directly to its
        // root.
        for (int stretch = 0; stretch < count; stretch++) {
            parents[stretch] = parents[parents[stretch]];
        }
        joined = count;
    }

    /**
     * Fills {@link #pairs} with the new pairs of stretches that share a side, and returns how many there are. It walks
     * along the list at two places, one row apart, and always moves on from the stretch that ends first.
     *
     * <p>It uses sign bits in place of {@code if}, because the processor cannot predict these comparisons. For example,
     * {@code (a - b) >>> 31} is 1 if a is less than b, and otherwise 0.
     */
    private int findPairs(int count) {
        int found = 0;
        int below = firstOpen;
        for (int above = joined; above < count; ) {
            int endBelow = ends[2 * below + 1] + ROW;
            int endAbove = ends[2 * above + 1];
            pairs[found] = (long) below << Integer.SIZE | above;
            found += ((ends[2 * below] + ROW - endAbove) & (ends[2 * above] - endBelow)) >>> 31;
            int belowEndsFirst = (endBelow - endAbove) >>> 31;
            below += belowEndsFirst;
            above += 1 - belowEndsFirst;
        }
        firstOpen = below;
        return found;
    }

    private int root(int stretch) {
        int at = parents[parents[stretch]];
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Returns the pool of a stretch. A pool has the number of its first stretch. */
    int poolOf(int stretch) {
        return parents[stretch];
    }

    /**
     * Returns the pool that holds a cell, or {@link #NONE}. It finds the cell's stretch by a binary search, which uses
     * a sign bit in place of {@code if}.
     */
    int poolAt(int x, int y) {
        int position = position(x, y);
        int stretch = 0;
        for (int count = joined; count > 1; count -= count / 2) {
            int allIfBefore = (position - ends[2 * (stretch + count / 2)]) >> 31;
            stretch += (count / 2) & ~allIfBefore;
        }
        return joined > 0 && ends[2 * stretch] <= position && position < ends[2 * stretch + 1]
                ? parents[stretch]
                : NONE;
    }

    int left(int stretch) {
        return xOf(ends[2 * stretch]);
    }

    /** The x just after the stretch's last cell. */
    int right(int stretch) {
        return xOf(ends[2 * stretch + 1]);
    }

    int y(int stretch) {
        return -(ends[2 * stretch] >> Integer.numberOfTrailingZeros(ROW));
    }
}
