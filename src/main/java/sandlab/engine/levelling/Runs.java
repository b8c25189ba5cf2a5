package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.Strips;

/**
 * A list of <em>runs</em>, which are rows of neighbouring cells. They are added from the bottom row up, and in a row from the left. Runs that
 * touch are joined into one pool by union-find.
 */
final class Runs {
    static final int NONE = -1;

    /** Two numbers for each run: the x of its first cell, and the x just after its last. */
    private int[] ends = {};

    private int[] rows = {};
    private int[] parents = {};
    private int runCount;
    private int endCount;

    /** The first run of the last row that was finished. */
    private int rowBelow;

    // What save() has kept.
    private int[] savedParents = {};
    private int savedCount;
    private int savedRowBelow;

    int count() {
        return runCount;
    }

    void clear() {
        runCount = 0;
        rowBelow = 0;
    }

    /** Remembers the list as it is between two rows. */
    void save() {
        savedParents = savedParents.length < runCount ? new int[parents.length] : savedParents;
        System.arraycopy(parents, 0, savedParents, 0, runCount);
        savedCount = runCount;
        savedRowBelow = rowBelow;
    }

    /** Goes back to the saved list. Returns how many runs lie below its last row. */
    int restore() {
        System.arraycopy(savedParents, 0, parents, 0, savedCount);
        runCount = savedCount;
        rowBelow = savedRowBelow;
        return rowBelow;
    }

    /** Makes room for a row of so many strips. */
    void startRow(int strips) {
        int needed = runCount + (strips + 1) * Strips.LENGTH / 2;
        if (needed > rows.length) {
            rows = Arrays.copyOf(rows, 2 * needed);
            parents = Arrays.copyOf(parents, rows.length);
            ends = Arrays.copyOf(ends, 2 * rows.length);
        }
        endCount = 2 * runCount;
    }

    /** Adds the cells of the strip that starts at an x. {@code before} holds the cells of the strip to its left. */
    void addStrip(int start, long cells, long before) {
        long edges = cells ^ (cells << 1 | before >>> 63);
        long rest = edges & (edges - 1);
        // Few strips have more than two ends. Always writing two is quicker than an unpredictable branch.
        ends[endCount] = start + Strips.first(edges);
        ends[endCount + 1] = start + Strips.first(rest);
        for (int i = endCount + 2; (rest &= rest - 1) != 0; i++) {
            ends[i] = start + Strips.first(rest);
        }
        endCount += Long.bitCount(edges);
    }

    /** Finishes a row. A run that has no end yet goes up to {@code right}. */
    void endRow(int y, int right) {
        int thisRow = runCount;
        ends[endCount] = right;
        for (; 2 * runCount < endCount; runCount++) {
            rows[runCount] = y;
            parents[runCount] = runCount;
        }
        joinRows(rowBelow, thisRow);
        rowBelow = thisRow;
    }

    /** Must be called after the last row, before anybody asks for a pool. */
    void finish() {
        // A parent always has a lower number than its child, so after one loop every run points directly to its root.
        for (int run = 0; run < runCount; run++) {
            parents[run] = parents[parents[run]];
        }
    }

    /** The pool of a run. A pool has the number of its first run. */
    int poolOf(int run) {
        return parents[run];
    }

    /** The pool that holds a cell, or {@link #NONE}. It is a binary search for the cell's run. */
    int poolAt(int x, int y) {
        int low = 0;
        int high = runCount;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (rows[middle] > y || (rows[middle] == y && right(middle) <= x)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < runCount && rows[low] == y && left(low) <= x ? parents[low] : NONE;
    }

    int left(int run) {
        return ends[2 * run];
    }

    /** The x just after the run's last cell. */
    int right(int run) {
        return ends[2 * run + 1];
    }

    int y(int run) {
        return rows[run];
    }

    /** Joins the runs of two rows that share a side. A shared corner is not enough, or a diagonal wall would leak. */
    private void joinRows(int firstBelow, int firstAbove) {
        int below = firstBelow;
        int above = firstAbove;
        while (below < firstAbove && above < runCount) {
            int endBelow = right(below);
            int endAbove = right(above);
            if (Math.max(left(below), left(above)) < Math.min(endBelow, endAbove)) {
                int one = root(below);
                int other = root(above);
                parents[Math.max(one, other)] = Math.min(one, other);
            }
            // The run that ends first is finished. Arithmetic is quicker here than a branch that cannot be predicted.
            int belowEndsFirst = (endBelow - endAbove) >>> 31;
            below += belowEndsFirst;
            above += 1 - belowEndsFirst;
        }
    }

    private int root(int run) {
        int at = parents[parents[run]];
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
