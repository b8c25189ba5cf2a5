package sandlab.engine.levelling;

import sandlab.grid.Dice;
import sandlab.grid.Heading;

/**
 * Packs a <em>rim cell</em> into a long. A rim cell is a top or an outlet of a pool, as {@link Rims} defines them.
 * Sorting the longs orders the cells by level, highest first, and cells of one level by their random bits.
 *
 * <p>A cell's <em>level</em> is its row, corrected for the weight that lies on it. It is counted in eighths of a row,
 * and grows downwards as y does. For example, an outlet in row 10 has the level 80. If oil lies on it that weighs as
 * much as two rows of the pool, it acts as if it were two rows higher, and has the level 64.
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

    /**
     * The number that is subtracted from a level before it is stored. The level fills the highest 18 bits, which
     * include the sign bit, so it must be stored as a signed number to sort correctly.
     */
    private static final int MIDDLE_LEVEL = 1 << 17;

    private RimCell() {}

    /**
     * Packs a rim cell. Adding 1 to the result gives the cell on its right.
     *
     * @param side the side of the pool on which an outlet lies, or {@code NONE} for a top or an outlet above the pool
     */
    static long of(int x, int y, Heading side, int level) {
        return (long) (Math.max(0, level) - MIDDLE_LEVEL) << LEVEL_SHIFT
                | (long) side.ordinal() << SIDE_SHIFT
                | y << Y_SHIFT
                | x;
    }

    /** Returns a random number that depends only on the salt and on a rim cell's place and side. */
    static long randomFor(long rimCell, long salt) {
        return Dice.mix(salt, rimCell & (1L << RANDOM_SHIFT) - 1);
    }

    /**
     * Returns a rim cell with the highest bits of a random number stored in it. They decide the order among cells of
     * one level.
     */
    static long withRandomBits(long rimCell, long random) {
        return rimCell | random >>> -RANDOM_BITS << RANDOM_SHIFT;
    }

    /**
     * Returns a salt for {@link #randomFor} with which the cell (x, y) gets the number that (x + dx, y + dy) gets with
     * the given salt.
     */
    static long shiftedSalt(long salt, int dx, int dy) {
        return Dice.skipping(salt, ((long) dy << Y_SHIFT) + dx);
    }

    /** Inverts the level, so that the lowest cell sorts first. A second call gives the level back. */
    static long inverted(long rimCell) {
        return rimCell ^ -1L << LEVEL_SHIFT;
    }

    /** Returns the cell above a top. Only the place changes, and the level stays that of the top. */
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
