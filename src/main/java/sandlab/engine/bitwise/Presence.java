package sandlab.engine.bitwise;

import java.util.Arrays;

/**
 * Remembers which ranks each strip column may hold, so that no time is spent on materials that are elsewhere. It may
 * name a rank that has left the column, but it never misses one.
 *
 * <p>A <em>Presence set</em> is a set of ranks in one long, in which bit r stands for rank r. For example, binary 101
 * holds the ranks 0 and 2.
 *
 * <p>The sets are cheap to keep, because a cell enters a column only by a write, or by a move across the column's side.
 * Both are rare. {@link Census} removes the ranks that have left.
 */
final class Presence {
    /** The set of all ranks, for a column that may hold anything. */
    static final long ANY = -1L;

    /** The rank of the highest bit in a set. All higher ranks share that bit. */
    static final int LAST_RANK = Long.SIZE - 1;

    private final long[] byColumn;

    Presence(int columns) {
        byColumn = new long[columns];
        Arrays.fill(byColumn, of(0));
    }

    /** The set that holds one rank. */
    static long of(int rank) {
        return 1L << Math.min(rank, LAST_RANK);
    }

    long in(int column) {
        return byColumn[column];
    }

    /** The ranks of a column and of its two neighbours. */
    long around(int column) {
        return byColumn[column - 1] | byColumn[column] | byColumn[column + 1];
    }

    void add(int column, long ranks) {
        // Even a write that changes nothing would take the sets out of the other threads' caches.
        if ((byColumn[column] & ranks) != ranks) {
            byColumn[column] |= ranks;
        }
    }

    void remove(int column, int rank) {
        byColumn[column] &= ~of(rank);
    }
}
