package sandlab.engine.bitwise;

import sandlab.engine.bitwise.IntentPlanes.Plane;
import sandlab.engine.kernel.Chunk;
import sandlab.rule.Rules;

/**
 * Copies the moves that {@link BitDecider} has chosen into the {@link IntentPlanes}. For each stack, call
 * {@link #begin}, then the methods that store moves, and then {@link #end}. Each thread has its own writer.
 */
final class IntentWriter {
    private final IntentPlanes intents;
    private final Rules rules;
    private final Span span = new Span();
    private final Span targets = new Span();
    private final long[] scratch;
    private int used;

    IntentWriter(BitPlanes cells, IntentPlanes intents, Rules rules) {
        this.intents = intents;
        this.rules = rules;
        scratch = cells.newMask();
    }

    void begin(Span rows) {
        span.set(rows, 0, 0);
        used = 0;
    }

    void end(TileStack stack) {
        for (int i = 0; i < stack.tiles.size(); i++) {
            Chunk tile = stack.tiles.get(i);
            intents.replace(tile, targets.set(span, 0, 0).keepInside(tile.bounds), tile.restless.isEmpty() ? 0 : used);
        }
    }

    /**
     * Stores the falls and the slides. A gas makes these moves upwards, so its moves are stored as rises and climbs.
     */
    void storeFallsAndSlides(long[] falls, long[] left, long[] right, long[] gases, long[] claimCoin) {
        store(Plane.FALL, span.difference(falls, gases, scratch));
        store(Plane.RISE, span.intersection(falls, gases, scratch));
        store(Plane.SLIDE_RIGHT, span.difference(right, gases, scratch));
        store(Plane.CLIMB_RIGHT, span.intersection(right, gases, scratch));
        storeLeftward(Plane.SLIDE_LEFT, Plane.SLIDE_WINS_TIE, span.difference(left, gases, scratch), claimCoin);
        storeLeftward(Plane.CLIMB_LEFT, Plane.CLIMB_WINS_TIE, span.intersection(left, gases, scratch), claimCoin);
    }

    void storeSideways(long[] left, long[] right, long[] claimCoin) {
        store(Plane.FLOW_RIGHT, right);
        storeLeftward(Plane.FLOW_LEFT, Plane.FLOW_WINS_TIE, left, claimCoin);
    }

    /**
     * Stores the cells that want to move, because such a cell refuses all claims on it. Together, the five masks must
     * hold all those cells.
     */
    void storeRefusals(long[] falls, long[] slidesLeft, long[] slidesRight, long[] goesLeft, long[] goesRight) {
        long[] refuses = use(Plane.REFUSES);
        for (int i = span.from; i < span.until; i++) {
            refuses[i] = falls[i] | slidesLeft[i] | slidesRight[i] | goesLeft[i] | goesRight[i];
        }
    }

    /**
     * Stores the heading that each fluid will get if its move wins. It computes {@link MovementRule#headingAfter} for
     * 64 cells at once.
     */
    void storeHeadings(long[] fluids, long[] falls, long[] sideCoin, long[] slidesLeft, long[] goesLeft) {
        if (!rules.memory()) {
            span.clear(use(Plane.GETS_HEADING));
            return;
        }
        store(Plane.GETS_HEADING, rules.fluidsSettle() ? fluids : span.andNot(fluids, falls, scratch));
        long[] headsLeft = use(Plane.HEADS_LEFT);
        for (int i = span.from; i < span.until; i++) {
            headsLeft[i] = (falls[i] & sideCoin[i]) | slidesLeft[i] | goesLeft[i];
        }
    }

    private void storeLeftward(Plane plane, Plane winsTie, long[] movers, long[] claimCoin) {
        store(plane, movers);
        store(winsTie, span.intersection(movers, claimCoin, scratch));
    }

    private void store(Plane plane, long[] mask) {
        if (mask != Span.NONE) {
            targets.set(span, plane.dy, 0).shift(mask, -plane.dy, use(plane));
        }
    }

    private long[] use(Plane plane) {
        used |= plane.bit();
        return intents.of(plane, span.column);
    }
}
