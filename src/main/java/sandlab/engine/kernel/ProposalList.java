package sandlab.engine.kernel;

import sandlab.grid.LongList;
import sandlab.material.Reaction;
import sandlab.rule.ReactionRule;

/**
 * The changes that cells have proposed in one step, each packed into a long. Sorting the pairs orders them by priority,
 * so the result does not depend on which thread found them.
 */
public final class ProposalList implements ReactionRule.Proposals {

    private static final int COORDINATE_BITS = 14;
    private static final int PLACE_BITS = 2 * COORDINATE_BITS;
    private static final int PRIORITY_SHIFT = PLACE_BITS + 14;

    /** Two-sided reactions. From the high bits to the low: priority, reaction, side, place. */
    public final LongList pairs = new LongList();

    /** One-sided reactions and decay. From the high bits to the low: old material, the reaction's number plus 1, place. */
    public final LongList singles = new LongList();

    @Override
    public void addPair(int x, int y, int side, int reaction, long priority) {
        pairs.add(priority << PRIORITY_SHIFT | (long) (reaction << 2 | side) << PLACE_BITS | place(x, y));
    }

    @Override
    public void addSingle(int x, int y, int from, int reaction) {
        singles.add((long) (from << 16 | reaction + 1) << PLACE_BITS | place(x, y));
    }

    public void drainTo(ProposalList other) {
        pairs.drainTo(other.pairs);
        singles.drainTo(other.singles);
    }

    public void clear() {
        pairs.clear();
        singles.clear();
    }

    private static int place(int x, int y) {
        return y << COORDINATE_BITS | x;
    }

    public static int x(long proposal) {
        return (int) proposal & ((1 << COORDINATE_BITS) - 1);
    }

    public static int y(long proposal) {
        return x(proposal >> COORDINATE_BITS);
    }

    public static int side(long pair) {
        return (int) (pair >> PLACE_BITS) & 3;
    }

    public static int reaction(long pair) {
        return (int) (pair >> (PLACE_BITS + 2)) & (Reaction.MAX_COUNT - 1);
    }

    public static int from(long single) {
        return (int) (single >> (PLACE_BITS + 16));
    }

    /** Returns the number of a one-sided reaction, or {@link ReactionRule#DECAY}. */
    public static int reactionOfSingle(long single) {
        return ((int) (single >> PLACE_BITS) & 0xffff) - 1;
    }
}
