package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.LongList;
import sandlab.grid.Strips;

/**
 * Finds the pools of one fluid. A cell of fluid is <em>grounded</em> if there is no gap between it and something firm
 * below, or if it is beside such a cell. A <em>run</em> is a row of neighbouring grounded cells. Runs that touch form a
 * <em>pool</em>, and are joined by union-find. The runs are numbered from the bottom row up, and in a row from the left.
 */
final class Pools {
    static final int NONE = -1;

    /** Two numbers for each run: the x of its first cell, and the x just after its last. */
    private int[] ends = {};

    private int[] rows = {};
    private int[] parents = {};
    private int runCount;

    /** For each strip column, the cells of the current row with no gap between them and something firm below. */
    private long[] supported = {};

    /** For each strip column, the grounded cells of the row below. */
    private long[] groundedBelow = {};

    /** Two longs for each strip that has tops: the {@link Place} of its start, and the tops. They are in the order of the runs. */
    private final LongList tops = new LongList();

    void find(FluidMap map) {
        find(map, true);
    }

    /** Finds the {@link Regions}: the pools that there would be if every cell counted as grounded. */
    void findRegions(FluidMap map) {
        find(map, false);
    }

    private void find(FluidMap map, boolean onlyGrounded) {
        runCount = 0;
        int first = 0;
        int last = Strips.count(map.width) - 1;
        if (supported.length != last + 2) {
            supported = new long[last + 2];
            groundedBelow = new long[last + 2];
        }
        Arrays.fill(supported, onlyGrounded ? map.supportOfBottom() : -1L);
        Arrays.fill(groundedBelow, 0);
        tops.clear();
        int rowBelow = 0;
        for (int y = map.height - 1; y >= map.topRow() - 1; ) {
            // Support goes only upwards and through the fluid, so a column is finished above its highest fluid.
            while (map.topRow(first) > y + 1) {
                first++;
            }
            while (map.topRow(last) > y + 1) {
                last--;
            }
            int thisRow = runCount;
            boolean anySupport = addRuns(map, y, first, last, onlyGrounded ? 0 : -1L);
            joinRows(rowBelow, thisRow);
            rowBelow = thisRow;
            y = anySupport ? y - 1 : nextFirmRow(map, y - 1, first, last);
        }
        // A parent always has a lower number than its child, so after one loop every run points directly to its root.
        for (int run = 0; run < runCount; run++) {
            parents[run] = parents[parents[run]];
        }
    }

    int runCount() {
        return runCount;
    }

    /** How many strips have tops: grounded cells with an open cell above them. */
    int topStripCount() {
        return tops.size() / 2;
    }

    /** The {@link Place} at which such a strip starts. */
    long topStripPlace(int strip) {
        return tops.get(2 * strip);
    }

    long topsIn(int strip) {
        return tops.get(2 * strip + 1);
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

    /** Above a row with no support, nothing is grounded until there is a firm cell. */
    private static int nextFirmRow(FluidMap map, int y, int first, int last) {
        int lowest = map.topRow() - 2;
        for (int column = first; column <= last; column++) {
            lowest = map.firmRowFrom(column, y, lowest);
        }
        return lowest;
    }

    /** Adds the runs of one row, in the strip columns from {@code first} to {@code last}. Returns false if it has no support. */
    private boolean addRuns(FluidMap map, int y, int first, int last, long alwaysFirm) {
        makeRoom((last - first + 2) * Strips.LENGTH / 2);
        long[] filledStrips = map.filled.strips();
        long[] openStrips = map.open.strips();
        long[] firmStrips = map.firm.strips();
        int step = map.filled.columnStep();
        int index = map.filled.index(first, y);
        int count = 2 * runCount;
        long anySupport = 0;
        long carriedBefore = 0;
        long groundedBefore = 0;
        for (int column = first; column <= last; column++, index += step) {
            long fromBelow = supported[column];
            long filled = filledStrips[index];
            anySupport |= fromBelow;
            if ((filled & fromBelow & groundedBefore >> 63) == -1L) {
                // Most strips are either deep in a pool, like this one, or in the air, like the next.
                groundedBelow[column] = -1L;
                carriedBefore = -1L;
                continue;
            }
            long firm = firmStrips[index] | alwaysFirm;
            if ((filled | groundedBelow[column]) == 0) {
// Dry land, or air.
supported[column] = firm | (fromBelow & ~openStrips[index]);
anySupport |= firm;
carriedBefore = 0;
ends[count] = column * Strips.LENGTH; count += (int) (groundedBefore >>> 63);
groundedBefore = 0;
continue; }
long nextFirm = firmStrips[index + step] | alwaysFirm;
            if ((fromBelow | firm | carriedBefore | (supported[column + 1] | nextFirm) & 1) == 0) {
                continue;
            }
            long open = openStrips[index];
            long support = firm | fromBelow & ~open;
            long carried = filled & support;
            long carriedNext = filledStrips[index + step] & (nextFirm | supported[column + 1]);
            // Support spreads one cell to each side. Otherwise all the liquid above one bubble would count as falling.
            long grounded =
                    filled & (carried | carried << 1 | carriedBefore >>> 63 | carried >>> 1 | carriedNext << 63);
            supported[column] = support | grounded;
            anySupport |= support;
            if ((groundedBelow[column] & open) != 0) {
                tops.add(Place.of(column * Strips.LENGTH, y + 1));
                tops.add(groundedBelow[column] & open);
            }
            groundedBelow[column] = grounded;
            count = addEnds(count, column * Strips.LENGTH, grounded ^ (grounded << 1 | groundedBefore >>> 63));
            carriedBefore = carried;
            groundedBefore = grounded;
        }
        ends[count] = (last + 1) * Strips.LENGTH;
        for (; 2 * runCount < count; runCount++) {
            rows[runCount] = y;
            parents[runCount] = runCount;
        }
        return anySupport != 0;
    }

    /** Few strips have more than two ends. So two are always written, which is quicker than a branch that nobody can predict. */
    private int addEnds(int count, int start, long set) {
        long rest = set & set - 1;
        ends[count] = start + Strips.first(set);
        ends[count + 1] = start + Strips.first(rest);
        for (int i = count + 2; (rest &= rest - 1) != 0; i++) {
            ends[i] = start + Strips.first(rest);
        }
        return count + Long.bitCount(set);
    }

    private void makeRoom(int moreRuns) {
        if (runCount + moreRuns > rows.length) {
            rows = Arrays.copyOf(rows, 2 * (runCount + moreRuns));
            parents = Arrays.copyOf(parents, rows.length);
            ends = Arrays.copyOf(ends, 2 * rows.length);
        }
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
            int belowEndsFirst = endBelow - endAbove >>> 31;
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
