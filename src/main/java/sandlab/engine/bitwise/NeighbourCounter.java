package sandlab.engine.bitwise;

import java.util.stream.Stream;

/**
 * Counts the marked neighbours of 64 cells at once. Each thread has its own counter.
 *
 * <p>A count is stored with one mask for each binary digit: the ones, the twos, the fours, and so on. Masks are added
 * as in addition on paper, where XOR gives the digit and AND gives the carry:
 *
 * <pre>
 *   left neighbour     0 1 0 1
 *   right neighbour    0 0 1 1
 *   ones (XOR)         0 1 1 0
 *   twos (AND)         0 0 0 1
 *   count              0 1 1 2
 * </pre>
 */
final class NeighbourCounter {
    private static final int MAX_COUNT = 8;
    private static final int COUNT_BITS = 4;

    private final BitPlanes cells;
    private final Span around = new Span();

    // Each pair of masks is a number from 0 to 3: the neighbours beside a cell, above it, and below it.
    private final long[] besideOnes;
    private final long[] besideTwos;
    private final long[] aboveOnes;
    private final long[] aboveTwos;
    private final long[] belowOnes;
    private final long[] belowTwos;

    NeighbourCounter(BitPlanes cells) {
        this.cells = cells;
        besideOnes = cells.newMask();
        besideTwos = cells.newMask();
        aboveOnes = cells.newMask();
        aboveTwos = cells.newMask();
        belowOnes = cells.newMask();
        belowTwos = cells.newMask();
    }

    /** Creates the masks for a count of this many neighbours, one for each binary digit. */
    long[][] newCount(int neighbours) {
        int bits = Math.max(COUNT_BITS, MaterialRanks.bitsFor(neighbours));
        return Stream.generate(cells::newMask).limit(bits).toArray(long[][]::new);
    }

    /**
     * Adds 1 to the count of each marked cell. {@code earlier} says how many masks have been added to this count
     * before, so 0 starts a new count.
     */
    void addOne(long[] marks, int earlier, Span span, long[][] count) {
        long[] carry = span.copy(marks, besideOnes);
        int usedBits = MaterialRanks.bitsFor(earlier);
        for (int bit = 0; bit < usedBits; bit++) {
            addCarry(count[bit], carry, span);
        }
        if (Integer.bitCount(earlier + 1) == 1) {
            span.copy(carry, count[usedBits]);
        }
    }

    private static void addCarry(long[] bit, long[] carry, Span span) {
        for (int i = span.from; i < span.until; i++) {
            long sum = bit[i] ^ carry[i];
            carry[i] &= bit[i];
            bit[i] = sum;
        }
    }

    /** Counts the marked cells among 4 or 8 neighbours. The marks must reach one row beyond the span at each end. */
    void count(MaterialMasks marks, int neighbours, Span span, long[][] count) {
        // The count's own masks hold the sums of three cells in a row, until they have been shifted.
        addSides(marks.west, marks.own, marks.east, around.set(span, 0, 1));
        addMiddle(marks.own, around, count[0], count[1]);
        long[] rowOnes = neighbours == MAX_COUNT ? count[0] : marks.own;
        long[] rowTwos = neighbours == MAX_COUNT ? count[1] : Span.NONE;
        span.shift(rowOnes, -1, aboveOnes);
        span.shift(rowTwos, -1, aboveTwos);
        span.shift(rowOnes, 1, belowOnes);
        span.shift(rowTwos, 1, belowTwos);
        addOnes(span, count[0], count[1]);
        addTwos(span, count[1], count[2], count[3]);
    }

    private void addSides(long[] west, long[] own, long[] east, Span span) {
        for (int i = span.from; i < span.until; i++) {
            long left = Span.left(west[i], own[i]);
            long right = Span.right(own[i], east[i]);
            besideOnes[i] = left ^ right;
            besideTwos[i] = left & right;
        }
    }

    private void addMiddle(long[] middle, Span span, long[] rowOnes, long[] rowTwos) {
        for (int i = span.from; i < span.until; i++) {
            long ones = besideOnes[i] ^ middle[i];
            rowTwos[i] = besideTwos[i] | (besideOnes[i] & middle[i]);
            rowOnes[i] = ones;
        }
    }

    private void addOnes(Span span, long[] ones, long[] carry) {
        for (int i = span.from; i < span.until; i++) {
            long above = aboveOnes[i];
            long beside = besideOnes[i];
            long below = belowOnes[i];
            ones[i] = above ^ beside ^ below;
            carry[i] = Span.majority(above, beside, below);
        }
    }

    /**
     * Adds the twos of the three rows, which gives the three higher digits of the count. At the start, {@code twos}
     * must hold the carry from {@link #addOnes}.
     */
    private void addTwos(Span span, long[] twos, long[] fours, long[] eights) {
        for (int i = span.from; i < span.until; i++) {
            long sum = aboveTwos[i] ^ besideTwos[i] ^ belowTwos[i];
            long firstFour = Span.majority(aboveTwos[i], besideTwos[i], belowTwos[i]);
            long secondFour = sum & twos[i];
            twos[i] ^= sum;
            fours[i] = firstFour ^ secondFour;
            eights[i] = firstFour & secondFour;
        }
    }
}
