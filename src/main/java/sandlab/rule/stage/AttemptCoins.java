package sandlab.rule.stage;

import java.util.stream.LongStream;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;

/**
 * The random choices of a stage whose cells take turns. An <em>attempt</em> tries the rules at one cell. It has one random long, its
 * <em>coin</em>. The lowest three bits of the coin pick an orientation. The other bits are a fraction from 0 to 1, which all rules share.
 */
public final class AttemptCoins {
    /** A checkerboard stage draws this many digits of the fraction for a whole strip at once. */
    public static final int FIRST_DIGITS = 10;

    public static final int ORIENTATION_BITS = 3;

    // The numbers of a strip's random words. Only half of its cells have their turn, so each word gives two bits to
    // each of them.
    public static final int ORIENTATION_WORD = FIRST_DIGITS / 2;
    private static final int LAST_WORD = ORIENTATION_WORD + 2;
    public static final int WORDS = LAST_WORD + 1;

    private static final long EVEN_COLUMNS = 0x5555_5555_5555_5555L;

    private final int number;
    private final long[] salts;

    /** {@code number} is the stage's position among the scenario's stages. */
    AttemptCoins(int number) {
        this.number = number;
        long stream = Dice.mix(Dice.salt(Purpose.STAGE, 1), number);
        salts = LongStream.range(0, 2 * WORDS)
                .map(word -> Dice.mix(stream, word))
                .toArray();
    }

    public static int orientation(long coin) {
        return (int) coin & (Variant.ORIENTATIONS - 1);
    }

    /** A coin's fraction, in units of 2⁻⁶¹. */
    public static long fraction(long coin) {
        return coin >>> ORIENTATION_BITS;
    }

    /** A chance, in the units of {@link #fraction}. */
    public static long slice(double chance) {
        return (long) (chance * 0x1p61);
    }

    /** The hash from which all attempts of a random stage are drawn in one step. */
    public long stream(Dice dice) {
        return dice.rollForStep(Purpose.STAGE, number);
    }

    /** Returns the bits from which {@link #x} and {@link #y} pick the cell of an attempt. */
    public static long place(long stream, int attempt) {
        return Dice.mix(stream, 2L * attempt);
    }

    public static int x(long place, Rect area) {
        return area.x() + (int) (((place & 0xffff_ffffL) * area.width()) >>> Integer.SIZE);
    }

    public static int y(long place, Rect area) {
        return area.y() + (int) (((place >>> Integer.SIZE) * area.height()) >>> Integer.SIZE);
    }

    public static long coin(long stream, int attempt) {
        return Dice.mix(stream, 2L * attempt + 1);
    }

    /** The cells of a strip that have one colour of the checkerboard. A cell's colour is 0 if x + y is even, and otherwise 1. */
    public static long cellsOfColour(int colour, int y) {
        return EVEN_COLUMNS << ((y + colour) & 1);
    }

    /** The salt of one of the random words for one colour of a checkerboard. See {@link Dice#word}. */
    public long salt(int colour, int word) {
        return salts[colour * WORDS + word];
    }

    /** Draws the random words for the cells that have the colour and the strip of (x, y). */
    public long[] draw(Dice dice, int x, int y, long[] words) {
        long hash = dice.stripHash(x, y);
        for (int word = 0; word < WORDS; word++) {
            words[word] = Dice.word(hash, salt((x + y) & 1, word));
        }
        return words;
    }

    /** The coin of a cell of a checkerboard. From each word, it takes its own bit, and above that the bit of its right neighbour. */
    public static long coinFrom(long[] words, int x) {
        long digits = 0;
        for (int word = 0; word < ORIENTATION_WORD; word++) {
            digits = digits << 2 | twoBits(words[word], x);
        }
        long orientation = twoBits(words[ORIENTATION_WORD], x) | (twoBits(words[ORIENTATION_WORD + 1], x) & 1) << 2;
        long laterDigits = Dice.mix(words[LAST_WORD], x & 63) >>> FIRST_DIGITS & -Variant.ORIENTATIONS;
        return digits << -FIRST_DIGITS | laterDigits | orientation;
    }

    private static long twoBits(long word, int x) {
        return Long.rotateRight(word, x) & 3;
    }
}
