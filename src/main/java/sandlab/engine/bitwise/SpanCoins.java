package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;

/**
 * Tosses the coins of {@link Dice} for all the cells of a span at once. Call {@link #prepare} first. Each thread has
 * its own instance.
 *
 * <p>A coin draws a random fraction from 0 to 1, and says yes if the fraction is less than the chance. The two are
 * compared one binary digit at a time, and one random long gives a digit to each of 64 cells.
 */
final class SpanCoins {
    private final BitPlanes planes;
    private final long[] rowKeys;
    private final long[] stripHashes;
    private final MaterialMasks selection;
    private final Span rows = new Span();
    private final long[] tossing;
    private final long[] drawn;
    private final long[] saysYes;

    /** The cells whose random fraction has been equal to their chance in every digit so far. */
    private final long[] tied;

    /** The row of the world from which {@link #rowKeys} count. */
    private int originOfRowKeys = Integer.MIN_VALUE;

    SpanCoins(BitPlanes cells) {
        planes = cells;
        tied = cells.newMask();
        rowKeys = cells.newMask();

        stripHashes = cells.newMask();
        selection = new MaterialMasks(cells);
        tossing = cells.newMask();
        drawn = cells.newMask();
        saysYes = cells.newMask();
    }

    /** Computes the hash of each strip of a span, from which all its coins in this step are drawn. */
    void prepare(Span span, Dice dice) {
        if (originOfRowKeys != dice.origin().y()) { // They are the same in every step.
            originOfRowKeys = dice.origin().y();
            Arrays.setAll(rowKeys, row -> dice.rowKey(Span.y(row)));
        }
        long columnKey = dice.columnKey(span.x());
        for (int i = span.from; i < span.until; i++) {
            stripHashes[i] = Dice.stripHash(columnKey, rowKeys[i]);
        }
    }

    /** Tosses a coin with a chance of 1/2 for each cell of a span, as {@link Dice#fairCoins} does for one strip. */
    long[] fair(Span span, Purpose purpose, long[] into) {
        return draw(span, Dice.salt(purpose, Dice.BITS_PER_CHANCE - 1), into);
    }

    /** Draws 64 random bits for each strip of a span, as {@link Dice#word} does for one strip. */
    long[] draw(Span span, long salt, long[] into) {
        for (int i = span.from; i < span.until; i++) {
            into[i] = Dice.word(stripHashes[i], salt);
        }
        return into;
    }

    /**
     * Tosses the coin of {@link Dice#coins} for each cell of two masks, with the chance of the cell's own material. It removes
     * the cells whose coin says no. The second mask may be {@link Span#NONE}. Neither may hold a cell whose chance is "never".
     */
    void keepLucky(Span span, Chances chances, long[] cells, long[] moreCells) {
        long[] uncertain = selection.selectOwn(chances.uncertain, span);
        long[] tosses = uncertain == Span.NONE
                ? uncertain
                : span.intersection(span.union(cells, moreCells, tossing), uncertain, tossing);
        if (!rows.set(span, 0, 0).trim(tosses)) {
            return;
        }
        long[] mayTie = selection.selectOwn(chances.withMoreDigits, rows);
        long[] lucky = mayTie == Span.NONE ? compareFirstDigits(chances) : compareAllDigits(chances, mayTie, tosses);
        if (moreCells != Span.NONE) {
            removeUnlucky(moreCells, tosses, lucky);
        }
        removeUnlucky(cells, tosses, lucky);
    }

    /** Returns the cells whose random fraction is less than their chance. It draws only the digits that matter. */
    private long[] compareFirstDigits(Chances chances) {
        long[] isBelow = Span.NONE;
        for (int bit = 0; bit < Dice.BITS_PER_CHANCE; bit++) {
            long[] chanceBit = selection.selectOwn(chances.bits[bit], rows);
            if (isBelow != Span.NONE || chanceBit != Span.NONE) {
                long[] drewZero = draw(rows, Dice.salt(chances.purpose, bit), isBelow == Span.NONE ? saysYes : drawn);
                isBelow = compare(isBelow, chanceBit, drewZero);
            }
        }
        return isBelow;
    }

    /** Returns the cells whose random fraction is less than their chance, where some chances have more than eight digits. */
    private long[] compareAllDigits(Chances chances, long[] mayTie, long[] tosses) {
        rows.and(mayTie, tosses, tied);
        Arrays.fill(saysYes, rows.from, rows.until, 0);
        for (int bit = 0; bit < Dice.BITS_PER_CHANCE; bit++) {
            long[] chanceBit = selection.selectOwn(chances.bits[bit], rows);
            draw(rows, Dice.salt(chances.purpose, bit), drawn);
            for (int i = rows.from; i < rows.until; i++) {
                saysYes[i] = Span.majority(saysYes[i], chanceBit[i], drawn[i]);
                tied[i] &= drawn[i] ^ chanceBit[i];
            }
        }
        for (int i = rows.from; i < rows.until; i++) {
            for (long rest = tied[i]; rest != 0; rest &= rest - 1) {
                int material = planes.materialAt(rows.x() + Strips.first(rest), Span.y(i));
                saysYes[i] |= Dice.breakTies(
                        stripHashes[i], chances.purpose, chances.byId[material], Long.lowestOneBit(rest));
            }
        }
        return saysYes;
    }

    /**
     * Adds the next higher digit to the comparison of each cell's random fraction with its chance. Returns the cells
     * whose fraction is now below the chance. If the two digits differ, they decide. If they are equal, the answer of
     * the lower digits, {@code isBelow}, stays.
     */
    private long[] compare(long[] isBelow, long[] chanceBit, long[] drewZero) {
        if (isBelow == Span.NONE || chanceBit == Span.NONE) {
            return rows.intersection(drewZero, isBelow == Span.NONE ? chanceBit : isBelow, saysYes);
        } else if (chanceBit == Span.ALL) {
            return rows.or(isBelow, drewZero, saysYes);
        }
        for (int i = rows.from; i < rows.until; i++) {
            saysYes[i] = Span.majority(isBelow[i], chanceBit[i], drewZero[i]);
        }
        return saysYes;
    }

    private void removeUnlucky(long[] cells, long[] tosses, long[] lucky) {
        for (int i = rows.from; i < rows.until; i++) {
            cells[i] &= ~tosses[i] | lucky[i];
        }
    }
}
