package sandlab.engine.levelling;

import java.util.BitSet;

/**
 * Finds the second copies of pools, so that each pool is levelled only once. An {@linkplain UnrolledCells unrolled}
 * world shows most pools twice.
 */
final class PoolCopies {
    private static final BitSet NONE = new BitSet();

    private PoolCopies() {}

    /**
     * Returns the numbers of the pools that are copies, which levelling must leave out. The caller must not change the
     * set.
     */
    static BitSet find(FluidMap map, Stretches stretches) {
        if (!map.edges.wraps()) {
            return NONE;
        }
        int period = map.width / 2;
        var atLeftEnd = new BitSet();
        var startsEarly = new BitSet();
        var endsLate = new BitSet();
        for (int stretch = 0; map.edges.wrapsX() && stretch < stretches.count(); stretch++) {
            int pool = stretches.poolOf(stretch);
            atLeftEnd.set(pool, atLeftEnd.get(pool) || stretches.left(stretch) == 0);
            startsEarly.set(pool, startsEarly.get(pool) || stretches.left(stretch) <= period);
            endsLate.set(pool, endsLate.get(pool) || stretches.right(stretch) > period);
        }
        var copies = new BitSet();
        for (int pool = 0; pool < stretches.count(); pool++) {
            if (stretches.poolOf(pool) == pool) {
                // The left end of the map may cut a pool. The copy that reaches the middle is whole.
                boolean hasCopyBeside =
                        map.edges.wrapsX() && (!startsEarly.get(pool) || (atLeftEnd.get(pool) && !endsLate.get(pool)));
                // Of two copies above each other, the lower one is kept, because it has more room above it. But the
                // lower copy is not a pool if its floor lies beyond the end of the map.
                int lowerRow = stretches.y(pool) + map.height / 2;
                boolean hasCopyBelow = map.edges.wrapsY()
                        && lowerRow < map.height
                        && stretches.poolAt(stretches.left(pool), lowerRow) != Stretches.NONE;
                copies.set(pool, hasCopyBeside || hasCopyBelow);
            }
        }
        return copies;
    }
}
