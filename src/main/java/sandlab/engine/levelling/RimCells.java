package sandlab.engine.levelling;

import java.util.Arrays;
import java.util.function.LongPredicate;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.LongList;

/**
 * A list of <em>rim cells</em>: either the tops or the outlets of all pools, as {@link Pressure} defines them. It sorts
 * them by pool, then by height, and then at random.
 */
final class RimCells {
    private static final int COORDINATE_MASK = 0x3fff;
    private static final int Y_SHIFT = 14;
    private static final int SIDE_SHIFT = 28;
    private static final int POOL_SHIFT = 32;
    private static final int RANK_SHIFT = 48;

    private final boolean highestFirst;
    private final LongList found = new LongList();
    private final LongList grouped = new LongList();
    private int[] ends = {};
    private int[] extremes = {};

    RimCells(boolean highestFirst) {
        this.highestFirst = highestFirst;
    }

    void clear(int pools) {
        found.clear();
        if (ends.length < pools) {
            ends = new int[2 * pools];
            extremes = new int[2 * pools];
        }
        Arrays.fill(ends, 0, pools, 0);
        Arrays.fill(extremes, 0, pools, highestFirst ? Integer.MAX_VALUE : Integer.MIN_VALUE);
    }

    /** Adds a cell. {@code side} is the side of the pool that it is on, or {@code NONE} if it is on top. */
    void add(int pool, int x, int y, Heading side) {
        found.add((long) pool << POOL_SHIFT | side.ordinal() << SIDE_SHIFT | y << Y_SHIFT | x);
        ends[pool]++;
        extremes[pool] = highestFirst ? Math.min(extremes[pool], y) : Math.max(extremes[pool], y);
    }

    /** The row of the pool's highest top or lowest outlet. {@code MAX_VALUE} or {@code MIN_VALUE} if it has none. */
    int extremeRow(int pool) {
        return extremes[pool];
    }

    /** Puts the cells of each pool together, by a counting sort. */
    void group(int pools) {
        int start = 0;
        for (int pool = 0; pool < pools; pool++) {
            int count = ends[pool];
            ends[pool] = start;
            start += count;
        }
        grouped.resize(found.size());
        for (int i = 0; i < found.size(); i++) {
            grouped.set(ends[(int) (found.get(i) >> POOL_SHIFT)]++, found.get(i) & 0xffffffffL);
        }
    }

    /** Sorts a pool's wanted cells and removes the others. Returns how many are left. */
    int rank(int pool, long salt, LongPredicate wanted) {
        int end = start(pool);
        for (int i = start(pool); i < ends[pool]; i++) {
            long rimCell = grouped.get(i);
            if (wanted.test(rimCell)) {
                long row = highestFirst ? y(rimCell) : COORDINATE_MASK - y(rimCell);

                grouped.set(end++, row << RANK_SHIFT | Dice.mix(salt, rimCell) >>> 48 << POOL_SHIFT | rimCell);
            }
        }
        grouped.sort(start(pool), end);
        return end - start(pool);
    }

    long get(int pool, int rank) {
        return grouped.get(start(pool) + rank);
    }

    private int start(int pool) {
        return pool == 0 ? 0 : ends[pool - 1];
    }

    static int x(long rimCell) {
        return (int) rimCell & COORDINATE_MASK;
    }

    static int y(long rimCell) {
        return x(rimCell >> Y_SHIFT);
    }

    static Heading side(long rimCell) {
        return Heading.of((int) (rimCell >> SIDE_SHIFT) & 3);
    }
}
