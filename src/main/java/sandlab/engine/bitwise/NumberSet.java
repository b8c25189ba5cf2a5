package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A set of small numbers, such as the ranks of some materials. It tests 64 numbers at once. They are given as one mask for
 * each of their bits, lowest bit first.
 *
 * <p>The set is stored as <em>thresholds</em>. For example, the numbers 2, 3 and 4 become {2, 5}: the set starts at 2 and stops
 * before 5. A number is in the set if it reaches an odd count of thresholds.
 */
final class NumberSet {
    static final NumberSet EMPTY = new NumberSet(0, number -> true, number -> false);

    private static final int SEVERAL = -1;

    private final int[] thresholds;

    /** The only member, or {@link #SEVERAL}. One test for equality is quicker than two thresholds. */
    private final int only;

    /**
     * Creates a set of the numbers below {@code limit}.
     *
     * @param matters whether anybody needs the answer for a number. The other numbers get the answer that is quickest
     */
    NumberSet(int limit, IntPredicate matters, IntPredicate isMember) {
        int[] found = new int[limit];
        int count = 0;
        int members = 0;
        int member = SEVERAL;
        int previous = -1;
        for (int number = 0; number < limit; number++) {
            if (matters.test(number)) {
                boolean inside = isMember.test(number);
                if (inside != (count % 2 == 1)) {
                    found[count++] = previous < 0 ? 0 : roundestAbove(previous, number);
                }
                members += inside ? 1 : 0;
                member = inside ? number : member;
                previous = number;
            }
        }
        thresholds = Arrays.copyOf(found, count);
        only = members == 1 && count > 1 ? member : SEVERAL;
    }

    /** The number from {@code low + 1} to {@code high} that ends in the most 0 bits. Those bits need not be compared. */
    private static int roundestAbove(int low, int high) {
        return high & -Integer.highestOneBit(low ^ high);
    }

    boolean hasZero() {
        return thresholds.length > 0 && thresholds[0] == 0;
    }

    boolean isEmpty() {
        return thresholds.length == 0;
    }

    /**
     * Finds the numbers that are in the set. The result is {@code into}, or a mask that must not be written to.
     *
     * @param bitCount how many masks of {@code bits} to use. All higher bits count as 0
     */
    long[] select(long[][] bits, int bitCount, Span span, long[] into, long[] scratch) {
        if (only != SEVERAL && (bitCount > 1 || only != 1)) {
            return only >> bitCount == 0 ? selectEqual(bits, bitCount, span, into, scratch) : Span.NONE;
        }
        long[] mask = Span.NONE;
        for (int i = 0; i < thresholds.length && thresholds[i] >> bitCount == 0; i++) {
            long[] reaches = selectAtLeast(thresholds[i], bits, bitCount, span, i == 0 ? into : scratch);
            mask = i == 0 ? reaches : span.xor(mask, reaches, into);
        }
        return mask;
    }

    private long[] selectEqual(long[][] bits, int bitCount, Span span, long[] into, long[] scratch) {
        for (int bit = 0; bit < bitCount; bit += 4) {
            findEqual(
                    bits[bit],
                    bit + 1 < bitCount ? bits[bit + 1] : Span.NONE,
                    bit + 2 < bitCount ? bits[bit + 2] : Span.NONE,
                    bit + 3 < bitCount ? bits[bit + 3] : Span.NONE,
                    only >> bit,
                    span,
                    bit == 0 ? into : scratch);
            if (bit > 0) {
                span.and(into, scratch, into);
            }
        }
        return into;
    }

    private static void findEqual(
            long[] ones, long[] twos, long[] fours, long[] eights, int wanted, Span span, long[] into) {
        long notOne = ~spread(wanted);
        long notTwo = ~spread(wanted >> 1);
        long notFour = ~spread(wanted >> 2);
        long notEight = ~spread(wanted >> 3);
        for (int i = span.from; i < span.until; i++) {
            into[i] = (ones[i] ^ notOne) & (twos[i] ^ notTwo) & (fours[i] ^ notFour) & (eights[i] ^ notEight);
        }
    }

    /**
     * Compares the numbers with a threshold, from its lowest 1 bit upwards. Where the threshold has a 1, a number needs that
     * bit too. Where it has a 0, that bit is enough.
     */
    private static long[] selectAtLeast(int threshold, long[][] bits, int bitCount, Span span, long[] into) {
        if (threshold == 0) {
            return Span.ALL;
        }
        int bit = Integer.numberOfTrailingZeros(threshold);
        long[] reaches = bits[bit++];
        while (bit < bitCount) {
            boolean isNeeded = (threshold >> bit & 1) == 1;
            if (bit + 1 == bitCount) {
                return isNeeded ? span.and(reaches, bits[bit], into) : span.or(reaches, bits[bit], into);
            }
            boolean takesThree = bit + 2 < bitCount && (threshold >> bit + 2 & 1) == 0;
            compare(
                    reaches,
                    bits[bit],
                    bits[bit + 1],
                    takesThree ? bits[bit + 2] : Span.NONE,
                    threshold >> bit,
                    span,
                    into);
            reaches = into;
            bit += takesThree ? 3 : 2;
        }
        return reaches;
    }

    /** Goes on with a comparison for two more bits, and for a third one in which the threshold has a 0. */
    private static void compare(
            long[] reaches, long[] low, long[] middle, long[] high, int threshold, Span span, long[] into) {
        long lowIsEnough = ~spread(threshold);
        long middleIsEnough = ~spread(threshold >> 1);
        for (int i = span.from; i < span.until; i++) {
            into[i] =
                    Span.majority(Span.majority(reaches[i], low[i], lowIsEnough), middle[i], middleIsEnough) | high[i];
        }
    }

    /** Copies the lowest bit of a number to all 64 bits. */
    private static long spread(int number) {
        return -(number & 1L);
    }
}
