package sandlab.engine.levelling;

import sandlab.grid.Dice;
import sandlab.grid.Heading;

/**
 * Packs a <em>rim cell</em> into a long: a top or an outlet, as {@link Rims} defines them. Its <em>level</em> is its row, less the
 * weight that lies on it, in eighths of a row. Sorting the longs orders the cells by level, and then at random.
 */
final class RimCell {
    static final int LEVELS_PER_ROW = 8;
    private static final int RANDOM_BITS = 14;

    // From the lowest bit: x, y, the side, the random bits, and the level. An unrolled world needs 15 bits for x and y.
    private static final int Y_SHIFT = 15;
    private static final int COORDINATE_MASK = (1 << Y_SHIFT) - 1;
    private static final int SIDE_SHIFT = 2 * Y_SHIFT;
    private static final int RANDOM_SHIFT = SIDE_SHIFT + 2;
    private static final int LEVEL_SHIFT = RANDOM_SHIFT + RANDOM_BITS;

    /** The level fills the highest 18 bits, with the sign. So it is stored less this number. */
    private static final int MIDDLE_LEVEL = 1 << 17;

    private RimCell() {}

    /** {@code side} is the side of the pool that the cell is on, or {@code NONE} if it is on top. Adding 1 moves it to the right. */
    static long of(int x, int y, Heading side, int level) {
        return (long) (Math.max(0, level) - MIDDLE_LEVEL) << LEVEL_SHIFT
                | (long) side.ordinal() << SIDE_SHIFT
                | y << Y_SHIFT
                | x;
    }

    /** Returns a random number that depends on a cell's place and side. */
    static long randomFor(long rimCell, long salt) {
        return Dice.mix(salt, rimCell & (1L << RANDOM_SHIFT) - 1);
    }

    /** Stores the highest bits of a random number in a cell. */
    static long withRandomBits(long rimCell, long random) {
        return rimCell | random >>> -RANDOM_BITS << RANDOM_SHIFT;
    }

    /** Returns a salt with which each cell gets the random bits of the cell that is (dx, dy) further on. */
    static long shiftedSalt(long salt, int dx, int dy) {
        return Dice.skipping(salt, ((long) dy << Y_SHIFT) + dx);
    }

    /** Inverts the level, so that the lowest cell sorts first. A second call gives the level back. */
    static long inverted(long rimCell) {
        return rimCell ^ -1L << LEVEL_SHIFT;
    }

    /** The cell above a top. */
    static long above(long top) {
        return top - (1 << Y_SHIFT);
    }

    /** The cell below a top, whose level is one row lower. */
    static long below(long top) {
        return top + (1 << Y_SHIFT) + ((long) LEVELS_PER_ROW << LEVEL_SHIFT);
    }

    static int x(long rimCell) {
        return (int) rimCell & COORDINATE_MASK;
    }

    static int y(long rimCell) {
        return x(rimCell >> Y_SHIFT);
    }

    static int level(long rimCell) {
        return (int) (rimCell >> LEVEL_SHIFT) + MIDDLE_LEVEL;
    }

    static Heading side(long rimCell) {
        return Heading.of((int) (rimCell >> SIDE_SHIFT) & 3);
    }
}
