package sandlab.engine.levelling;

import sandlab.grid.Dice;
import sandlab.grid.Heading;

/**
 * Packs a <em>rim cell</em> into a long: a top or an outlet, as {@link Rims} defines them. Its <em>level</em> is its row, less the
 * weight that lies on it, in eighths of a row. Sorting the longs orders the cells by level, and then at random.
 */
final class RimCell {
    static final int LEVELS_PER_ROW = 8;
    static final int RANDOM_BITS = 16;

    // From the lowest bit: x, y, the side, the random bits, and the level.
    private static final int COORDINATE_MASK = 0x3fff;
    private static final int Y_SHIFT = 14;
    private static final int SIDE_SHIFT = 28;
    private static final int RANDOM_SHIFT = 30;
    private static final int LEVEL_SHIFT = RANDOM_SHIFT + RANDOM_BITS;
    private static final int MAX_LEVEL = (1 << 17) - 1;

    private RimCell() {}

    /** {@code side} is the side of the pool that the cell is on, or {@code NONE} if it is on top. Adding 1 moves it to the right. */
    static long of(int x, int y, Heading side, int level) {
        long clamped = Math.max(0, Math.min(level, MAX_LEVEL));
        return clamped << LEVEL_SHIFT | side.ordinal() << SIDE_SHIFT | y << Y_SHIFT | x;
    }

    static long withRandomBits(long rimCell, long salt) {
        return rimCell | Dice.mix(salt, rimCell & (1 << RANDOM_SHIFT) - 1) >>> -RANDOM_BITS << RANDOM_SHIFT;
    }

    /** Inverts the level, so that the lowest cell sorts first. A second call gives the level back. */
    static long inverted(long rimCell) {
        return rimCell ^ (long) MAX_LEVEL << LEVEL_SHIFT;
    }

    static int x(long rimCell) {
        return (int) rimCell & COORDINATE_MASK;
    }

    static int y(long rimCell) {
        return x(rimCell >> Y_SHIFT);
    }

    static int level(long rimCell) {
        return (int) (rimCell >> LEVEL_SHIFT);
    }

    static int randomBits(long rimCell) {
        return (char) (rimCell >> RANDOM_SHIFT);
    }

    static Heading side(long rimCell) {
        return Heading.of((int) (rimCell >> SIDE_SHIFT) & 3);
    }
}
