package sandlab.grid;

import java.util.stream.LongStream;
import sandlab.material.Chance;

/**
 * Randomness without state: every roll is a hash of the seed, the step, the place and the purpose. Skipping a sleeping
 * cell therefore uses nothing up, and threads need no order.
 */
public final class Dice {
    public static final int BITS_PER_CHANCE = 8;

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    /** An odd multiplier for each purpose and each bit of a chance. */
    private static final long[] MULTIPLIERS = LongStream.range(0, (long) Purpose.values().length * BITS_PER_CHANCE)
            .map(multiplier -> mix(0, multiplier) | 1)
            .toArray();

    private final long key;

    public Dice(long seed, int step) {
        key = mix(mix(0, seed), step);
    }

    /** Folds a value into a hash, with the finaliser of SplitMix64. */
    public static long mix(long hash, long value) {
        long z = hash + (value + 1) * GOLDEN_RATIO;
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 31;
    }

    /** The hash from which all the coins of the {@link Strips strip} that holds (x, y) are drawn. */
    public long strip(int x, int y) {
        return strip(columnKey(x), rowKey(y));
    }

    /** The same from its two halves, which a loop down a column need not work out again. */
    public static long strip(long columnKey, long rowKey) {
        long product = (columnKey ^ rowKey) * GOLDEN_RATIO;
        return product ^ product >>> 29;
    }

    public long columnKey(int x) {
        return mix(key, x >> 6);
    }

    public static long rowKey(int y) {
        return mix(GOLDEN_RATIO, y);
    }

    /**
     * A coin for each cell of a strip, set with the given {@link Chance}.
     *
     * <p>Each cell draws an eight-bit number, a bit from each of eight words, and wins if that is below the chance.
     * Bits after the chance's last 1 cannot change that, so 1/2 takes one word and 7/8 takes three.
     */
    public static long coins(long strip, Purpose purpose, int chance) {
        if (chance == Chance.ALWAYS) {
            return -1L;
        }
        long below = 0;
        for (int bit = Integer.numberOfTrailingZeros(chance); bit < BITS_PER_CHANCE; bit++) {
            long drewZero = word(strip, purpose, bit);
            below = (chance >> bit & 1) == 1 ? below | drewZero : below & drewZero;
        }
        return below;
    }

    /** The same as {@link #coins} with an even chance. */
    public static long fairCoins(long strip, Purpose purpose) {
        return word(strip, purpose, BITS_PER_CHANCE - 1);
    }

    /** One cell's coin out of {@link #fairCoins}. */
    public boolean fairCoin(Purpose purpose, int x, int y) {
        return Strips.bit(fairCoins(strip(x, y), purpose), x) == 1;
    }

    /** A hash for one cell alone. Each {@code user} gets a different one. */
    public long roll(Purpose purpose, int stream, int x, int y) {
        return mix(word(strip(x, y), purpose, 0), (long) stream * Strips.LENGTH + (x & 63));
    }

    /** Whether a cell's {@link #roll} comes up, for a probability that may be finer than 1/256. */
    public boolean happens(Purpose purpose, double probability, int stream, int x, int y) {
        return probability >= 1 || (roll(purpose, stream, x, y) >>> 11) * 0x1.0p-53 < probability;
    }

    public static long multiplier(Purpose purpose, int bit) {
        return MULTIPLIERS[purpose.ordinal() * BITS_PER_CHANCE + bit];
    }

    /** One of a strip's random words. The high half of a product is well mixed, and folding it down mends the low. */
    public static long word(long strip, long multiplier) {
        long product = strip * multiplier;
        return product ^ product >>> 32;
    }

    private static long word(long strip, Purpose purpose, int bit) {
        return word(strip, multiplier(purpose, bit));
    }
}
