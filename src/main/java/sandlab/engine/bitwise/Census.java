package sandlab.engine.bitwise;

import java.util.List;
import sandlab.engine.kernel.Chunk;

/**
 * Removes ranks from the {@link Presence} of a strip column when the column no longer holds them. Moves and writes only
 * add ranks. Without these checks, a column would pay for ever for each material that it once held.
 */
final class Census {
    /**
     * The number of steps from one check to the next. A check reads a whole strip column, so a check in every step
     * would cost more time than it saves.
     */
    private static final int STEPS_PER_CHECK = 8;

    private final BitPlanes cells;
    private final long[] found;
    private final Span span = new Span();

    /** For each strip column, the rank that was checked last. */
    private final int[] lastRanks;

    Census(BitPlanes cells) {
        this.cells = cells;
        found = cells.newMask();
        lastRanks = new int[cells.columnCount()];
    }

    /** In some steps, checks one rank in the column of one awake tile. No worker thread may be running. */
    void takeTurn(List<Chunk> awake, int step) {
        if (step % STEPS_PER_CHECK == 0 && !awake.isEmpty()) {
            checkNextRank(BitPlanes.column(
                    awake.get(step / STEPS_PER_CHECK % awake.size()).bounds.x()));
        }
    }

    private void checkNextRank(int column) {
        long higher = cells.presence().in(column) & (-2L << lastRanks[column]);
        int rank = Long.numberOfTrailingZeros(higher);
        // After the last rank, it starts again. Rank 0 is never checked: a move can leave an empty cell anywhere.
        if (rank >= Math.min(Presence.LAST_RANK, 1 << cells.rankPlanes())) {
            lastRanks[column] = 0;
            return;
        }
        lastRanks[column] = rank;
        span.setWhole(column, cells.height());
        if (!span.trim(span.withNumber(rank, cells.planesOf(column), cells.rankPlanes(), found))) {
            cells.presence().remove(column, rank);
        }
    }
}
