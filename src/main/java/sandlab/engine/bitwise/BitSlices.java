package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.stream.Stream;
import sandlab.grid.Dice;
import sandlab.rule.stage.AttemptCoins;

/**
 * Picks the rule of each attempt in a checkerboard stage, for 64 cells at once. See {@link StageEvaluator#attempt}.
 * Each thread has its own instance.
 *
 * <p>An attempt draws a random <em>fraction</em> from 0 to 1. Each rule that matches gets a <em>slice</em> of that
 * range, as wide as its chance. For example, two rules have the chances 0.25 and 0.5, and the fraction is 0.6:
 *
 * <pre>
 *   0          0.25                  0.75         1
 *   |  rule 1   |       rule 2        |  no rule  |
 *
 *   0.6  - 0.25 =  0.35     not below 0, so go on
 *   0.35 - 0.5  = -0.15     below 0, so rule 2 is picked
 * </pre>
 *
 * <p>This class subtracts the slices in that way, digit by digit. It keeps only the first ten binary digits of the
 * fractions and the chances, with one mask for each digit. If what is left of a fraction is very near to 0, the later
 * digits matter. That cell is <em>doubtful</em>, and the caller must decide it alone.
 */
final class BitSlices {
    private static final int DIGITS = AttemptCoins.FIRST_DIGITS;

    /** The cells for which ten digits were not enough to pick a rule. */
    final long[] doubtful;

    /** What is left of each fraction, lowest digit first. */
    private final long[][] fractions = new long[DIGITS][];

    /** The digits of the next slice of each cell, lowest first. Those that are not in {@link #usedDigits} count as 0. */
    private final long[][] slices = new long[DIGITS][];

    private final long[][] orientations = new long[AttemptCoins.ORIENTATION_BITS][];

    /** The cells whose next slice is narrower than the whole range from 0 to 1. */
    private final long[] sliced;

    /** The cells whose next slice is the whole range from 0 to 1. */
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

    /**
     * Starts the attempts in the rows of a span. It draws the fractions, and the orientations if they are needed, with
     * the bits that {@link AttemptCoins#coinFrom} gives to a single cell.
     */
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

    /**
     * Draws one random word for each strip, and makes two bits for each cell from it: the cell's own bit, and that of
     * its right neighbour. The neighbour has the other colour, so it does not need its bit in this turn.
     */
    private void drawTwo(int word, Span rows, long[][] bits, int lower) {
        long[] own = coins.draw(rows, salts.salt(colour, word), bits[lower]);
        rows.between(own, own, 1, bits[lower + 1]);
    }

    /**
     * Returns the cells whose attempt has drawn one of the wanted orientations. The next call overwrites the result.
     */
    long[] withOrientation(NumberSet wanted, Span rows) {
        return wanted.select(orientations, orientations.length, rows, inOrientation, scratch);
    }

    /**
     * Gives some cells their next slice, which is as wide as the chance. A cell may get only one slice between two
     * calls of {@link #subtract}.
     */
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

    /**
     * Subtracts each cell's next slice from its fraction. Returns the cells whose fraction certainly lies in that
     * slice. The next call overwrites the result.
     */
    long[] subtract(Span rows) {
        rows.clear(borrow);
        for (int digit = Integer.numberOfTrailingZeros(usedDigits); digit < DIGITS; digit++) {
            subtractDigit(fractions[digit], (usedDigits >> digit & 1) == 1 ? slices[digit] : Span.NONE, rows);
        }
        // Cutting a chance to ten digits makes its slice too narrow, by less than one unit of the last digit. These
        // errors add up. So a fraction is safely past its slice only if at least one unit is left for each subtraction
        // so far.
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
