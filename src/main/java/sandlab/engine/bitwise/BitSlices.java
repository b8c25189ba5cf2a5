package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.stream.Stream;
import sandlab.grid.Dice;
import sandlab.rule.stage.AttemptCoins;

/**
 * Finds, for 64 cells at once, in which rule's slice the fraction of each attempt falls. See {@link StageEvaluator#attempt}. Each
 * thread has its own.
 *
 * <p>It keeps only the first ten binary digits of the fractions and of the chances, with one mask for each digit. It subtracts one slice
 * after another, as in written subtraction. A cell whose fraction drops below 0 has found its slice. If the fraction comes very near
 * to 0, the later digits matter. That cell is <em>doubtful</em>, and must be decided alone.
 */
final class BitSlices {
    private static final int DIGITS = AttemptCoins.FIRST_DIGITS;

    final long[] doubtful;

    /** What is left of each fraction, lowest digit first. */
    private final long[][] fractions = new long[DIGITS][];

    /** The digits of the next slice of each cell, lowest first. Those that are not in {@link #usedDigits} count as 0. */
    private final long[][] slices = new long[DIGITS][];

    private final long[][] orientations = new long[AttemptCoins.ORIENTATION_BITS][];

    /** The cells that have a next slice, and those where it is the whole range from 0 to 1. */
    private final long[] sliced;

    private final long[] whole;
    private final long[] undecided;
    private final long[] borrow;
    private final long[] scratch;
    private final long[] inOrientation;
    private final SpanCoins coins;
    private final AttemptCoins salts;
    private final int colour;
    private int usedDigits;
    private int subtractions;

    BitSlices(BitPlanes cells, AttemptCoins salts, int colour) {
        this.salts = salts;
        this.colour = colour;
        coins = new SpanCoins(cells);
        Stream.of(fractions, slices, orientations).forEach(masks -> Arrays.setAll(masks, bit -> cells.newMask()));
        doubtful = cells.newMask();
        sliced = cells.newMask();
        whole = cells.newMask();
        undecided = cells.newMask();
        borrow = cells.newMask();
        scratch = cells.newMask();
        inOrientation = cells.newMask();
    }

    /** Draws the coins of {@link AttemptCoins#coinFrom} for the rows of a span. */
    void start(Span rows, Dice dice, boolean needsOrientations) {
        coins.prepare(rows, dice);
        for (int word = 0; word < AttemptCoins.ORIENTATION_WORD; word++) {
            drawTwo(word, rows, fractions, DIGITS - 2 - 2 * word);
        }
        if (needsOrientations) {
            drawTwo(AttemptCoins.ORIENTATION_WORD, rows, orientations, 0);
            coins.draw(rows, salts.salt(colour, AttemptCoins.ORIENTATION_WORD + 1), orientations[2]);
        }
        rows.copy(Span.ALL, undecided);
        rows.clear(doubtful);
        rows.clear(sliced);
        rows.clear(whole);
        subtractions = 0;
    }

    private void drawTwo(int word, Span rows, long[][] bits, int lower) {
        long[] own = coins.draw(rows, salts.salt(colour, word), bits[lower]);
        rows.between(own, own, 1, bits[lower + 1]);
    }

    /** The cells whose orientation is in a set. The next call overwrites the result. */
    long[] withOrientation(NumberSet wanted, Span rows) {
        return wanted.select(orientations, orientations.length, rows, inOrientation, scratch);
    }

    /** Gives some cells their next slice. A cell may get only one before {@link #subtract} is called. */
    void add(double chance, long[] cells, Span rows) {
        if (chance >= 1) {
            rows.or(whole, cells, whole);
            return;
        }
        rows.or(sliced, cells, sliced);
        int digits = (int) (chance * (1 << DIGITS));
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            if ((usedDigits >> digit & 1) == 0) {
                rows.copy(cells, slices[digit]);
            } else {
                rows.or(slices[digit], cells, slices[digit]);
            }
        }
        usedDigits |= digits;
    }

    /** Subtracts the slices, and returns the cells whose fraction certainly falls in theirs. The next call overwrites the result. */
    long[] subtract(Span rows) {
        rows.clear(borrow);
        for (int digit = Integer.numberOfTrailingZeros(usedDigits); digit < DIGITS; digit++) {
            subtractDigit(fractions[digit], (usedDigits >> digit & 1) == 1 ? slices[digit] : Span.NONE, rows);
        }
        // Each earlier slice may have been up to one unit too narrow. So a rest is safe only if it is larger than their
        // number.
        long[] safe = borrow;
        for (int digit = MaterialRanks.bitsFor(subtractions++); digit < DIGITS; digit += 2) {
            safe = rows.union(safe, fractions[digit], digit + 1 < DIGITS ? fractions[digit + 1] : Span.NONE, scratch);
        }
        findDoubts(safe, rows);
        decide(rows);
        rows.clear(sliced);
        rows.clear(whole);
        usedDigits = 0;
        return borrow;
    }

    private void subtractDigit(long[] fraction, long[] slice, Span rows) {
        for (int i = rows.from; i < rows.until; i++) {
            long difference = fraction[i] ^ slice[i] ^ borrow[i];
            borrow[i] = Span.majority(difference, slice[i], borrow[i]);
            fraction[i] = difference;
        }
    }

    private void findDoubts(long[] safe, Span rows) {
        for (int i = rows.from; i < rows.until; i++) {
            doubtful[i] |= sliced[i] & ~safe[i] & undecided[i];
        }
    }

    private void decide(Span rows) {
        for (int i = rows.from; i < rows.until; i++) {
            long found = (borrow[i] | whole[i]) & undecided[i];
            undecided[i] &= ~(found | doubtful[i]);
            borrow[i] = found;
        }
    }
}
