package sandlab.engine.array;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sandlab.grid.Strips;

/**
 * Turns a table on its side. For each cell of a strip, it is given the set of proposals that match there. For each proposal, it returns
 * the set of cells at which that matches. It does eight proposals at once, with no branch. Each thread has its own.
 */
final class MatchSets {
    private static final int EIGHT = Byte.SIZE;

    /** For each set of eight proposals, a long in which each of its bits has a whole byte. */
    private static final long[] SPREAD = LongStream.range(0, 1 << EIGHT)
            .map(set -> IntStream.range(0, EIGHT)
                    .mapToLong(bit -> (set >> bit & 1) << (EIGHT * bit))
                    .sum())
            .toArray();

    /** For each cell, the proposals that match there. */
    final long[] byCell = new long[Strips.LENGTH];

    /** For each group of eight cells, one byte for each of eight proposals. A byte is the set of those cells at which its proposal matches. */
    private final long[] groups = new long[EIGHT];

    private int length;
    private int firstInGroups;

    /** Must be called when {@link #byCell} has been filled for so many cells. */
    void start(int cells) {
        length = cells;
        firstInGroups = -1;
    }

    /** Returns the cells of a proposal. Bits beyond the last cell may have any value. It is quickest to ask in order. */
    long cellsOf(int proposal) {
        int first = proposal & -EIGHT;
        if (first != firstInGroups) {
            firstInGroups = first;
            for (int cell = 0; cell < length; cell += EIGHT) {
                groups[cell / EIGHT] = groupOf(cell, first);
            }
        }
        long cells = 0;
        for (int group = 0; group * EIGHT < length; group++) {
            cells |= (groups[group] >>> (EIGHT * proposal) & 0xff) << (EIGHT * group);
        }
        return cells;
    }

    private long groupOf(int firstCell, int firstProposal) {
        long group = 0;
        for (int i = 0; i < EIGHT; i++) {
            group |= SPREAD[(int) (byCell[firstCell + i] >>> firstProposal) & 0xff] << i;
        }
        return group;
    }
}
