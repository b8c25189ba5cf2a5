package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sandlab.grid.Strips;

/**
 * A set of small numbers, such as the ranks of some materials, that can test 64 numbers at once. The numbers to test
 * are given as one mask for each of their bits, lowest bit first.
 *
 * <p>The set is stored as <em>thresholds</em>: the numbers at which it starts or stops. For example, the set of 2, 3
 * and 4 has the thresholds 2 and 5. A number <em>reaches</em> a threshold if it is at least as large. It is in the set
 * if it reaches an odd count of thresholds:
 *
 * <pre>
 *   number                0  1  2  3  4  5  6
 *   thresholds reached    0  0  1  1  1  2  2
 *   in the set            .  .  x  x  x  .  .
 * </pre>
 */
final class NumberSet {
    static final NumberSet EMPTY = new NumberSet(0, number -> true, number -> false);

    /**
     * For each bit, the numbers below 64 in which that bit is 1, as a {@link Presence} set. For example, entry 0 holds
     * the odd numbers.
     */
    private static final long[] WITH_BIT = {
        0xAAAAAAAAAAAAAAAAL,
        0xCCCCCCCCCCCCCCCCL,
        0xF0F0F0F0F0F0F0F0L,
        0xFF00FF00FF00FF00L,
        0xFFFF0000FFFF0000L,
        0xFFFFFFFF00000000L
    };

    private final int[] thresholds;

    /**
     * The bits that are enough to tell the members from all other numbers, or 0 if the thresholds are used. For
     * example, among the numbers below 8, only 4 and 5 start with the bits 10. So two bits are enough for the set of 4
     * and 5.
     *
     * <p>There are at most four such bits. Testing them is quicker than testing two thresholds, and a single bit is
     * quickest of all.
     */
    private final int telling;

    /** One member of the set. In the {@link #telling} bits, all members are equal to it. */
    private final int example;

    // The members, and the "outsiders": the other numbers that matter. Both are Presence sets.
    private final long members;
    private final long outsiders;

    /**
     * Creates a set of the numbers below {@code limit}.
     *
     * @param matters whether anybody needs the answer for a number. The other numbers get the answer that is quickest
     */
    NumberSet(int limit, IntPredicate matters, IntPredicate isMember) {
        int[] found = new int[limit];
        int count = 0;
        int member = 0;
        int differing = 0;
        int previous = -1;
        long inSet = 0;
        long notInSet = 0;
        for (int number = 0; number < limit; number++) {
            if (matters.test(number)) {
                boolean inside = isMember.test(number);
                if (inside != (count % 2 == 1)) {
                    found[count++] = previous < 0 ? 0 : roundestAbove(previous, number);
                }
                differing |= inside && inSet != 0 ? member ^ number : 0;
                member = inside ? number : member;
                inSet |= inside ? Presence.of(number) : 0;
                notInSet |= inside ? 0 : Presence.of(number);
                previous = number;
            }
        }
        thresholds = Arrays.copyOf(found, count);
        example = member;
        members = inSet;
        outsiders = notInSet;
        int fewest = count > 0 ? fewestTelling(limit, matters.and(isMember.negate()), member, ~differing) : 0;
        telling = count > 1 || Integer.bitCount(fewest) == 1 ? fewest : 0;
    }

    /**
     * Finds the {@link #telling} bits. It starts with the bits in which all members are equal, and drops each bit that
     * is not needed to tell them from the outsiders. Returns 0 if the shared bits are not enough, or if more than four
     * are left.
     */
    private static int fewestTelling(int limit, IntPredicate isOutsider, int member, int shared) {
        int[] outsiders = IntStream.range(0, limit).filter(isOutsider).toArray();
        IntPredicate tells = bits -> IntStream.of(outsiders).allMatch(outsider -> ((outsider ^ member) & bits) != 0);
        int telling = shared & 2 * Integer.highestOneBit(limit - 1) - 1;
        if (!tells.test(telling)) {
            return 0;
        }
        for (int bit = 1; bit < limit; bit <<= 1) {
            telling = tells.test(telling & ~bit) ? telling & ~bit : telling;
        }
        return Integer.bitCount(telling) <= 4 ? telling : 0;
    }

    /**
     * Returns the number from {@code low + 1} to {@code high} that ends in the most 0 bits. For example, from 5 to 7 it
     * is 6 (binary 110). Such a number is a quick threshold, because its last 0 bits need not be compared.
     */
    private static int roundestAbove(int low, int high) {
        return high & -Integer.highestOneBit(low ^ high);
    }

    /** Whether a {@link Presence} set may hold a member of this set. */
    boolean meets(long present) {
        return (members & present) != 0;
    }

    /**
     * Returns the cells whose number is in this set. It saves work by knowing which numbers can occur. The result is
     * either {@code into}, or a mask that must not be written to.
     *
     * @param present the numbers that can occur in the masks, as a {@link Presence} set
     */
    long[] select(long[][] bits, int bitCount, long present, Span span, long[] into, long[] scratch) {
        long inside = members & present;
        long outside = outsiders & present;
        if (inside == 0 || outside == 0) {
            return inside == 0 ? Span.NONE : Span.ALL;
        } else if (((inside | outside) & Presence.of(Presence.LAST_RANK)) != 0) {
            return select(bits, bitCount, span, into, scratch);
        }
        int usedBits = Integer.SIZE - Integer.numberOfLeadingZeros(Strips.last(inside | outside));
        for (int bit = 0; bit < usedBits; bit++) {
            if (((inside & ~WITH_BIT[bit]) | (outside & WITH_BIT[bit])) == 0) {
                return bits[bit];
            }
        }
        return select(bits, usedBits, span, into, scratch);
    }

    /**
     * Returns the cells whose number is in this set, when any number can occur. It reads the first {@code bitCount}
     * masks of {@code bits}, and all higher bits count as 0. The result is either {@code into}, or a mask that must not
     * be written to.
     */
    long[] select(long[][] bits, int bitCount, Span span, long[] into, long[] scratch) {
        if (telling != 0) {
            return (example & telling) >> bitCount == 0
                    ? selectByBits(bits, telling & (1 << bitCount) - 1, span, into)
                    : Span.NONE;
        }
        long[] mask = Span.NONE;
        for (int i = 0; i < thresholds.length && thresholds[i] >> bitCount == 0; i++) {
            long[] reaches = selectAtLeast(thresholds[i], bits, bitCount, span, i == 0 ? into : scratch);
            mask = i == 0 ? reaches : span.xor(mask, reaches, into);
        }
        return mask;
    }

    /** Returns the cells whose number is equal to {@link #example} in the tested bits. */
    private long[] selectByBits(long[][] bits, int tested, Span span, long[] into) {
        if (tested == 0) {
            return Span.ALL;
        }
        int first = Integer.numberOfTrailingZeros(tested);
        int last = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(tested);
        int between = tested & ~(1 << first | 1 << last);
        if (first == last && (example & tested) != 0) {
            return bits[first];
        } else if (between == 0) {
            matchTwo(bits[first], bits[last], ~spread(example >> first), ~spread(example >> last), span, into);
        } else {
            int second = Integer.numberOfTrailingZeros(between);
            int third = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(between);
            matchFour(bits, first, second, third, last, span, into);
        }
        return into;
    }

    private static void matchTwo(long[] one, long[] other, long invertOne, long invertOther, Span span, long[] into) {
        for (int i = span.from; i < span.until; i++) {
            into[i] = (one[i] ^ invertOne) & (other[i] ^ invertOther);
        }
    }

    private void matchFour(long[][] bits, int first, int second, int third, int fourth, Span span, long[] into) {
        long[] a = bits[first];
        long[] b = bits[second];
        long[] c = bits[third];
        long[] d = bits[fourth];
        long invertA = ~spread(example >> first);
        long invertB = ~spread(example >> second);
        long invertC = ~spread(example >> third);
        long invertD = ~spread(example >> fourth);
        for (int i = span.from; i < span.until; i++) {
            into[i] = (a[i] ^ invertA) & (b[i] ^ invertB) & (c[i] ^ invertC) & (d[i] ^ invertD);
        }
    }

    /**
     * Returns the cells whose number is at least the threshold. For example, a number of three bits is at least 5
     * (binary 101) if {@code bit2 & (bit1 | bit0)} is 1.
     *
     * <p>In general, the comparison starts at the threshold's lowest 1 bit, and goes upwards. Where the threshold has a
     * 1, the number needs a 1 too (AND). Where the threshold has a 0, a 1 in the number is enough, whatever the lower
     * bits are (OR).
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
            boolean takesThree = bit + 2 < bitCount && (threshold >> (bit + 2) & 1) == 0;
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

    /**
     * Continues the comparison of {@link #selectAtLeast} for two more bits, and for a third in which the threshold has
     * a 0. {@link Span#majority} acts as AND if its third input is all 0, and as OR if it is all 1. So one loop serves
     * every threshold.
     */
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
