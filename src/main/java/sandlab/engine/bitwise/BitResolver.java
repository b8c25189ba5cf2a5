package sandlab.engine.bitwise;

/**
 * {@link Claims} for 64 cells at once. It starts from the moves of a span, and strikes out those that are outranked.
 */
final class BitResolver {
    /** The winners, each in the row and at the bit of the cell that moves. */
    final long[] straight;

    final long[] leftward;
    final long[] rightward;

    private final IntentPlanes intents;
    private final MaterialMasks taken;
    private final MaterialMasks otherSide;

    BitResolver(BitPlanes cells, IntentPlanes intents) {
        this.intents = intents;
        straight = cells.newMask();
        leftward = cells.newMask();
        rightward = cells.newMask();
        taken = new MaterialMasks(cells);
        otherSide = new MaterialMasks(cells);
    }

    /** Trims the span to the rows in which any of the moves is made, and says whether there are any. */
    boolean resolve(IntentPlanes.Moves moves, Span span) {
        int column = span.column;
        int dy = moves.dy();
        span.or(moves.left()[column], moves.right()[column], straight);
        if (!span.trim(span.or(straight, moves.straight()[column], straight))) {
            return false;
        }
        span.shift(moves.straight()[column], 0, straight);
        breakTies(moves, span);
        if (intents.present().hasFluids()) {
            removeBeatenBy(intents.movingFluid, dy, span);
            span.andNot(straight, taken.own, straight);
        }
        removeBeatenBy(intents.down.straight(), dy - 1, span);
        if (dy < 0) {
            span.andNot(straight, taken.own, straight);
        }
        if (intents.present().hasGases()) {
            removeBeatenBy(intents.up.straight(), dy + 1, span);
        }
        if (dy <= 0) {
            removeBeatenByDiagonals(intents.down, dy - 1, span);
        }
        if (dy == 0 && intents.present().hasGases()) {
            removeBeatenByDiagonals(intents.up, 1, span);
        }
        return true;
    }

    /** Two cells that lie two apart and move towards each other claim one place. The leftward one's coin settles it. */
    private void breakTies(IntentPlanes.Moves moves, Span span) {
        int column = span.column;
        long[] left = moves.left()[column];
        long[] right = moves.right()[column];
        long[] rightInWest = moves.right()[column - 1];
        long[] lucky = moves.leftWinningTies()[column];
        long[] luckyInEast = moves.leftWinningTies()[column + 1];
        for (int i = span.from; i < span.until; i++) {
            leftward[i] = lucky[i] | (left[i] & ~twoLeft(rightInWest[i], right[i]));
        }
        for (int i = span.from; i < span.until; i++) {
            rightward[i] = right[i] & ~twoRight(lucky[i], luckyInEast[i]);
        }
    }

    /** Strikes out the sideways moves whose target's column holds a rival, {@code dy} rows below the mover. */
    private void removeBeatenBy(long[][] rivals, int dy, Span span) {
        taken.shift(rivals[span.column - 1], rivals[span.column], rivals[span.column + 1], dy, span);
        span.unlessOnLeft(leftward, taken.west, taken.own, leftward);
        span.unlessOnRight(rightward, taken.own, taken.east, rightward);
    }

    /**
     * A diagonal rival starts in the mover's own column and goes the same way, or two columns off and comes towards it.
     */
    private void removeBeatenByDiagonals(IntentPlanes.Moves rivals, int dy, Span span) {
        int column = span.column;
        taken.shift(rivals.left()[column - 1], rivals.left()[column], rivals.left()[column + 1], dy, span);
        otherSide.shift(rivals.right()[column - 1], rivals.right()[column], rivals.right()[column + 1], dy, span);
        long[] left = taken.own;
        long[] leftInEast = taken.east;
        long[] right = otherSide.own;
        long[] rightInWest = otherSide.west;
        for (int i = span.from; i < span.until; i++) {
            leftward[i] &= ~(left[i] | twoLeft(rightInWest[i], right[i]));
        }
        for (int i = span.from; i < span.until; i++) {
            rightward[i] &= ~(right[i] | twoRight(left[i], leftInEast[i]));
        }
    }

    private static long twoLeft(long west, long own) {
        return own << 2 | west >>> 62;
    }

    private static long twoRight(long own, long east) {
        return own >>> 2 | east << 62;
    }
}
