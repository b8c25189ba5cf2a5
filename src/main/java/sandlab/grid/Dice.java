package sandlab.grid;

import java.util.stream.LongStream;
import sandlab.material.Chance;

/**
 * The random choices of one step. Each coin is a hash of the seed, the step, the place and the purpose. If a cell needs
 * several coins for one purpose, a number called the <em>stream</em> tells them apart.
 *
 * <p>An ordinary generator would give different numbers if cells were skipped or visited in another order. A hash does
 * not, so sleeping chunks and threads cannot change the result.
 *
 * <p>A coin is made in three stages. The seed, the step and the place give the hash of a {@link Strips strip}. That hash
 * and the purpose give a few {@link #word words} of 64 random bits. One bit of each word belongs to each cell.
 */
public final class Dice {
    public static final int BITS_PER_CHANCE = 8;

    /** For asking whether a cell is restless, which no coin affects. */
    public static final Dice ANY = new Dice(0, 0);

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    /** An odd random number for each purpose and each bit of a chance. It makes the words of one strip differ. */
    private static final long[] SALTS = LongStream.range(0, (long) Purpose.values().length * BITS_PER_CHANCE)
            .map(number -> mix(0, number) | 1)
            .toArray();

    /** The keys of the first rows, which are worth storing, because each coin needs one. */
    private static final long[] ROW_KEYS =
            LongStream.range(0, 2048).map(y -> mix(GOLDEN_RATIO, y)).toArray();

    private final int step;
    private final long key;

    /** The place in the world of the cell that the caller calls (0, 0). */
    private final int originX;

    private final int originY;

    public Dice(long seed, int step) {
        this(step, mix(mix(0, seed), step), 0, 0);
    }

    private Dice(int step, long key, int originX, int originY) {
        this.step = step;
        this.key = key;
        this.originX = originX;
        this.originY = originY;
    }

    /** Returns the same coins, for a caller that counts its places from another cell. That cell must be the first of a strip. */
    public Dice countedFrom(Point origin) {
        return new Dice(step, key, origin.x(), origin.y());
    }

    public Point origin() {
        return new Point(originX, originY);
    }

    public int step() {
        return step;
    }

    /** Combines a hash and a value into a new hash. */
    public static long mix(long hash, long value) {
        return scramble(hash + (value + 1) * GOLDEN_RATIO);
    }

    /** Returns a hash that {@link #mix} combines with each value as it combines the given hash with that value plus {@code count}. */
    public static long skipping(long hash, long count) {
        return hash + count * GOLDEN_RATIO;
    }

    /** The finaliser of SplitMix64. Each bit of the result depends on every bit of the input. */
    private static long scramble(long bits) {
        long z = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    /** The hash from which all the coins of the {@link Strips strip} that holds (x, y) are drawn. */
    public long stripHash(int x, int y) {
        return stripHash(columnKey(x), rowKey(y));
    }

    /** The hash of a strip from the keys of its column and row, which a loop can compute once and reuse. */
    public static long stripHash(long columnKey, long rowKey) {
        long product = (columnKey ^ rowKey) * GOLDEN_RATIO;
        return product ^ product >>> 29;
    }

    public long columnKey(int x) {
        return mix(key, (x + originX) >> 6);
    }

    public long rowKey(int y) {
        int row = y + originY;
        return row >= 0 && row < ROW_KEYS.length ? ROW_KEYS[row] : mix(GOLDEN_RATIO, row);
    }

    /**
     * Tosses a coin for each cell of a strip. A cell's bit is 1 with the given chance.
     *
     * <p>Each cell needs a random binary fraction, and its coin says yes if that is less than the chance. One random long
     * gives one digit of this fraction to all 64 cells. If the chance has few digits, no more are drawn: 1/2 needs one long,
     * and 7/8 needs three. The first eight digits decide for 255 of 256 cells, and {@link #breakTies} for the others.
     */
    public long coins(long stripHash, Purpose purpose, double chance) {
        if (chance == Chance.ALWAYS) {
            return -1L;
        }
        int digits = firstDigits(chance);
        boolean hasMore = hasMoreDigits(chance);
        long below = 0;
        long tied = -1L;
        for (int bit = hasMore ? 0 : Integer.numberOfTrailingZeros(digits); bit < BITS_PER_CHANCE; bit++) {
            long drewZero = word(stripHash, purpose, bit);
            long digit = -(digits >> bit & 1);
            below = digit == 0 ? below & drewZero : below | drewZero;
            tied &= drewZero ^ digit;
        }
        return hasMore ? below | breakTies(stripHash, purpose, chance, tied) : below;
    }

    /** Returns the first eight binary digits of a chance below 1, as a number from 0 to 255. */
    public static int firstDigits(double chance) {
        return (int) (chance * (1 << BITS_PER_CHANCE));
    }

    /** Whether a chance has binary digits after the first eight. */
    public static boolean hasMoreDigits(double chance) {
        return chance * (1 << BITS_PER_CHANCE) != firstDigits(chance);
    }

    /** Finishes {@link #coins} for the cells that have drawn the same eight digits as the chance. Returns those that say yes. */
    public static long breakTies(long stripHash, Purpose purpose, double chance, long tied) {
        return fineCoins(stripHash - salt(purpose, 0), chance * (1 << BITS_PER_CHANCE) - firstDigits(chance), tied);
    }

    /**
     * Tosses a coin with any probability below 1 for some cells of a strip, and returns those that say yes. Each cell
     * compares a random binary fraction with the probability. Its digits are drawn only until they differ, so a whole
     * strip needs about eight words, however small the probability is.
     */
    public static long fineCoins(long hash, double probability, long cells) {
        long yes = 0;
        long undecided = cells;
        long digits = (long) (probability * 0x1.0p63) << 1;
        for (int digit = 0; undecided != 0 && digits != 0; digit++, digits <<= 1) {
            long drewZero = mix(hash, digit);
            yes |= digits < 0 ? undecided & drewZero : 0;
            undecided &= digits < 0 ? ~drewZero : drewZero;
        }
        return yes;
    }

    /** Tosses a coin with a chance of 1/2 for each cell of a strip. */
    public long fairCoins(long stripHash, Purpose purpose) {
        return word(stripHash, purpose, BITS_PER_CHANCE - 1);
    }

    /** The coin that {@link #fairCoins} gives to one cell. */
    public boolean fairCoin(Purpose purpose, int x, int y) {
        return Strips.bit(fairCoins(stripHash(x, y), purpose), x) == 1;
    }

    /** A random number for one cell. Each stream gives a different number. */
    public long roll(Purpose purpose, int stream, int x, int y) {
        return mix(word(stripHash(x, y), purpose, 0), (long) stream * Strips.LENGTH + (x & 63));
    }

    /** Gives each of {@code count} cells, from (x, y) rightwards, a random number that is at least 0 and less than 1. */
    public void fractions(Purpose purpose, long stream, int x, int y, int count, float[] into, int first) {
        long hash = 0;
        for (int i = 0; i < count; i++) {
            if (i == 0 || x + i == Strips.start(x + i)) {
                hash = mix(word(stripHash(x + i, y), purpose, 0), stream);
            }
            into[first + i] = (int) (mix(hash, (x + i) & 63) >>> 40) * 0x1p-24f;
        }
    }

    /** A random number that belongs to no cell. */
    public long rollForStep(Purpose purpose, int stream) {
        return roll(purpose, stream, -originX, -originY);
    }

    /** Tosses a coin for one cell. Each stream gives a different coin. */
    public boolean happens(Purpose purpose, double probability, int stream, int x, int y) {
        return probability >= 1 || (roll(purpose, stream, x, y) >>> 11) * 0x1.0p-53 < probability;
    }

    /**
     * Tosses a coin for some cells of the strip that holds (x, y), and returns those that say yes. For many cells, that is much quicker
     * than {@link #happens}, whose coins are different ones.
     */
    public long happensTo(long cells, Purpose purpose, double probability, int stream, int x, int y) {
        return probability >= 1 ? cells : fineCoins(roll(purpose, stream, Strips.start(x), y), probability, cells);
    }

    public static long salt(Purpose purpose, int bit) {
        return SALTS[purpose.ordinal() * BITS_PER_CHANCE + bit];
    }

    /** 64 random bits for a strip. Each {@link #salt} gives bits that are independent of those of the other salts. */
    public static long word(long stripHash, long salt) {
        return scramble(stripHash + salt);
    }

    private static long word(long stripHash, Purpose purpose, int bit) {
        return word(stripHash, salt(purpose, bit));
    }
}
