package sandlab.engine.bitwise;

import sandlab.engine.bitwise.IntentPlanes.Plane;

/**
 * Chooses which cell gets a target that several cells claim, for 64 cells at once. It goes through the moves in the
 * order of {@link Intent}, strongest first, and keeps masks of the targets that are already taken. For example, a fall
 * takes its target before any slide can. Each thread has its own resolver.
 */
final class BitResolver {
    /** The cells that win one kind of move. As in {@link IntentPlanes}, their bits are in the row of the target. */
    static final class Winners {
        final Plane claims;
        final int dx;
        final int dy;

        /**
         * The winning cells. The mask is {@link Span#NONE} if no cell of the stack wants this move. Otherwise, callers
         * may change it.
         */
        long[] mask = Span.NONE;

        private final long[] storage;

        private Winners(Plane claims, int dx, BitPlanes cells) {
            this.claims = claims;
            this.dx = dx;
            dy = claims.dy;
            storage = cells.newMask();
        }

        boolean isEmpty() {
            return mask == Span.NONE;
        }
    }

    final Winners fall;
    final Winners rise;
    final Winners slideLeft;
    final Winners slideRight;
    final Winners climbLeft;
    final Winners climbRight;
    final Winners flowLeft;
    final Winners flowRight;
    final Winners[] all;

    /** The rows that the moves can end in. The winners are valid only in these rows. */
    final Span targets = new Span();

    private final BitPlanes cells;
    private final IntentPlanes intents;
    private final long[] takenInWest;
    private final long[] taken;
    private final long[] takenInEast;

    // The cells whose target to the left, or to the right, is taken.
    private final long[] takenOnLeft;
    private final long[] takenOnRight;

    // Which intent planes are in use in each of the three strip columns, with one bit for each plane.
    private int usedInWest;
    private int used;
    private int usedInEast;

    BitResolver(BitPlanes cells, IntentPlanes intents) {
        this.cells = cells;
        this.intents = intents;
        fall = new Winners(Plane.FALL, 0, cells);
        rise = new Winners(Plane.RISE, 0, cells);
        slideLeft = new Winners(Plane.SLIDE_LEFT, -1, cells);
        slideRight = new Winners(Plane.SLIDE_RIGHT, 1, cells);
        climbLeft = new Winners(Plane.CLIMB_LEFT, -1, cells);
        climbRight = new Winners(Plane.CLIMB_RIGHT, 1, cells);
        flowLeft = new Winners(Plane.FLOW_LEFT, -1, cells);
        flowRight = new Winners(Plane.FLOW_RIGHT, 1, cells);
        all = new Winners[] {fall, rise, slideLeft, slideRight, climbLeft, climbRight, flowLeft, flowRight};
        takenInWest = cells.newMask();
        taken = cells.newMask();
        takenInEast = cells.newMask();
        takenOnLeft = cells.newMask();
        takenOnRight = cells.newMask();
    }

    /**
     * Finds the winners among the moves of a stack's cells. All those moves must start in the rows of {@code sources}.
     */
    void resolve(TileStack stack, Span sources) {
        targets.set(sources, 0, 1);
        usedInWest = intents.usedNear(stack, -1);
        used = intents.usedNear(stack, 0);
        usedInEast = intents.usedNear(stack, 1);
        int wanted = intents.usedBy(stack);
        for (Winners winners : all) {
            winners.mask = (wanted & winners.claims.bit()) == 0 ? Span.NONE : winners.storage;
        }
        findTakenBeside(
                targets.union(west(Plane.REFUSES), west(Plane.FALL), west(Plane.RISE), takenInWest),
                resolveStraightMoves(),
                targets.union(east(Plane.REFUSES), east(Plane.FALL), east(Plane.RISE), takenInEast));
        resolve(slideLeft, slideRight, Plane.SLIDE_WINS_TIE, !climbLeft.isEmpty() || !flowLeft.isEmpty());
        resolve(climbLeft, climbRight, Plane.CLIMB_WINS_TIE, !flowLeft.isEmpty());
        resolve(flowLeft, flowRight, Plane.FLOW_WINS_TIE, false);
        for (Winners winners : all) {
            if (!winners.isEmpty() && cells.hasGhostsIn(targets)) {
                targets.and(winners.mask, cells.inWorld(targets), winners.mask);
            }
            // The first and last rows of the targets can also be reached from the stacks above and below.
            winners.storage[winners.dy < 0 ? targets.until - 2 : targets.from] = 0;
            winners.storage[winners.dy > 0 ? targets.from + 1 : targets.until - 1] = 0;
        }
    }

    private long[] west(Plane plane) {
        return intents.of(plane, targets.column - 1, usedInWest);
    }

    private long[] own(Plane plane) {
        return intents.of(plane, targets.column, used);
    }

    private long[] east(Plane plane) {
        return intents.of(plane, targets.column + 1, usedInEast);
    }

    /**
     * Finds the winners of the falls and rises. Returns the targets that no other move can get, because they are taken
     * or refuse all claims.
     */
    private long[] resolveStraightMoves() {
        return resolveStraight(rise, resolveStraight(fall, own(Plane.REFUSES)));
    }

    private long[] resolveStraight(Winners winners, long[] takenBefore) {
        long[] claims = own(winners.claims);
        if (claims == Span.NONE) {
            return takenBefore;
        } else if (takenBefore == Span.NONE) {
            targets.copy(claims, winners.storage);
            return claims;
        }
        long[] wins = winners.storage;
        for (int i = targets.from; i < targets.until; i++) {
            long takenNow = takenBefore[i] | claims[i];
            wins[i] = takenNow ^ takenBefore[i];
            taken[i] = takenNow;
        }
        return taken;
    }

    private void findTakenBeside(long[] west, long[] own, long[] east) {
        for (int i = targets.from; i < targets.until; i++) {
            long onLeft = Span.left(west[i], own[i]);
            long onRight = Span.right(own[i], east[i]);
            takenOnLeft[i] = onLeft;
            takenOnRight[i] = onRight;
        }
    }

    /**
     * Finds the winners of one kind of move to the left and to the right. Two such moves <em>tie</em> if they come from
     * both sides to the same target, and then the coin of the leftward move decides. The two rivals are two cells
     * apart, which is why the masks are shifted by 2:
     *
     * <pre>
     *   R . L      R slides right, and L slides left.
     *   . t .      Both claim the target t.
     * </pre>
     */
    private void resolve(Winners leftward, Winners rightward, Plane winsTie, boolean weakerMovesFollow) {
        Plane left = leftward.claims;
        Plane right = rightward.claims;
        if (!leftward.isEmpty() || (weakerMovesFollow && ((usedInWest | used | usedInEast) & left.bit()) != 0)) {
            resolveLeftward(own(left), own(winsTie), west(right), own(right), leftward.storage);
            resolveRightward(own(right), own(winsTie), east(winsTie), rightward.storage);
            if (weakerMovesFollow) {
                takeOnRight(own(right), own(left), east(left));
            }
        }
    }

    private void resolveLeftward(long[] left, long[] winsTie, long[] rightInWest, long[] right, long[] wins) {
        for (int i = targets.from; i < targets.until; i++) {
            long hasRival = Span.between(rightInWest[i], right[i], -2);
            long wasTaken = takenOnLeft[i];
            long claims = left[i];
            wins[i] = (winsTie[i] | (claims & ~hasRival)) & ~wasTaken;
            takenOnLeft[i] = wasTaken | claims | hasRival;
        }
    }

    private void resolveRightward(long[] right, long[] winsTie, long[] winsTieInEast, long[] wins) {
        for (int i = targets.from; i < targets.until; i++) {
            long losesTie = Span.between(winsTie[i], winsTieInEast[i], 2);
            wins[i] = right[i] & ~(losesTie | takenOnRight[i]);
        }
    }

    private void takeOnRight(long[] right, long[] left, long[] leftInEast) {
        for (int i = targets.from; i < targets.until; i++) {
            takenOnRight[i] |= right[i] | Span.between(left[i], leftInEast[i], 2);
        }
    }
}
