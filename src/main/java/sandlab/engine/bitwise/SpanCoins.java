package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.material.Chance;

/** The coins of {@link Dice} for all the rows of a span at once. */
final class SpanCoins {
    private final BitPlanes cells;
    private final long[] rowKeys;
    private final long[] stripHashes;
    private final long[] coins;
    private Dice dice = Dice.ANY;

    SpanCoins(BitPlanes cells) {
        this.cells = cells;
        rowKeys = cells.newMask();
        Arrays.setAll(rowKeys, row -> Dice.rowKey(Span.y(row)));
        stripHashes = cells.newMask();
        coins = cells.newMask();
    }

    void prepare(Span span, Dice stepDice) {
        dice = stepDice;
        long columnKey = dice.columnKey(span.x());
        for (int i = span.from; i < span.until; i++) {
            stripHashes[i] = Dice.stripHash(columnKey, rowKeys[i]);
        }
    }

    long[] fair(Span span, Purpose purpose, long[] into) {
        return draw(span, Dice.salt(purpose, Dice.BITS_PER_CHANCE - 1), into);
    }

    /** Tosses the coins of {@link Dice#coins} for each row. The next call overwrites the result. */
    long[] toss(Span span, Purpose purpose, int chance) {
        if (chance == Chance.ALWAYS || chance == Chance.NEVER) {
            return chance == Chance.ALWAYS ? cells.all : cells.none;
        }
        int lowest = Integer.numberOfTrailingZeros(chance);
        draw(span, Dice.salt(purpose, lowest), coins);
        for (int bit = lowest + 1; bit < Dice.BITS_PER_CHANCE; bit++) {
            if ((chance >> bit & 1) == 1) {
                widen(span, Dice.salt(purpose, bit));
            } else {
                narrow(span, Dice.salt(purpose, bit));
            }
        }
        return coins;
    }

    private long[] draw(Span span, long salt, long[] into) {
        for (int i = span.from; i < span.until; i++) {
            into[i] = dice.word(stripHashes[i], salt);
        }
        return into;
    }

    private void widen(Span span, long salt) {
        for (int i = span.from; i < span.until; i++) {
            coins[i] |= dice.word(stripHashes[i], salt);
        }
    }

    private void narrow(Span span, long salt) {
        for (int i = span.from; i < span.until; i++) {
            coins[i] &= dice.word(stripHashes[i], salt);
        }
    }
}
