package sandlab.rule.stage;

import java.util.stream.LongStream;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/** The random choices of one stage. Each is made for the 64 cells of a strip at once, so every mode makes the same. */
public final class StageCoins {
    /** The most variants that a rule can have. */
    public static final int MAX_VARIANTS = Variant.ORIENTATIONS;

    /** The offset between two rivals is less than half of this, in x and in y. */
    private static final int OFFSETS = 32;

    private final Stage stage;
    private final int number;
    private final long[] chanceStreams;
    private final long variantStream;
    private final long rivalStream;

    StageCoins(Stage stage, int number) {
        this.stage = stage;
        this.number = number;
        long stream = Dice.mix(Dice.salt(Purpose.STAGE, 0), number);
        variantStream = Dice.mix(stream, -1);
        rivalStream = Dice.mix(stream, -2);
        chanceStreams = LongStream.range(0, stage.rules().size())
                .map(rule -> Dice.mix(stream, rule))
                .toArray();
    }

    /** Tosses the coin of a rule for some cells of the strip that holds (x, y). Returns those that say yes. */
    public long passChance(int rule, double chance, long cells, Dice dice, int x, int y) {
        return chance >= 1 ? cells : Dice.fineCoins(dice.stripHash(x, y) + chanceStreams[rule], chance, cells);
    }

    /**
     * Leaves each cell in only one of the sets, all with the same chance. The sets hold the cells at which each variant
     * of a rule matches. In each round, every variant tosses a coin. Those that lose drop out, unless all of them lose.
     */
    public void keepOneVariant(long[] sets, int count, Dice dice, int x, int y) {
        long hash = dice.stripHash(x, y) + variantStream;
        for (int round = 0; isAnyCellInTwo(sets, count); round++) {
            long anyWins = 0;
            for (int i = 0; i < count; i++) {
                anyWins |= sets[i] & Dice.mix(hash, (long) round * MAX_VARIANTS + i);
            }
            for (int i = 0; i < count; i++) {
                sets[i] &= Dice.mix(hash, (long) round * MAX_VARIANTS + i) | ~anyWins;
            }
        }
    }

    private static boolean isAnyCellInTwo(long[] sets, int count) {
        long seen = 0;
        long twice = 0;
        for (int i = 0; i < count; i++) {
            twice |= seen & sets[i];
            seen |= sets[i];
        }
        return twice != 0;
    }

    /**
     * Returns which of the 64 cells from (x, y) to the right win the coin against a rival that is (dx, dy) away. Each
     * pair of rivals has one coin, which belongs to the cell that comes first in reading order.
     */
    public long winAgainst(int dx, int dy, Topology topology, Dice dice, int x, int y) {
        if (dy < 0 || (dy == 0 && dx < 0)) {
            return ~winAgainst(-dx, -dy, topology, dice, x + dx, y + dy);
        }
        return topology.bitsFrom(
                x,
                y,
                (column, row) ->
                        Dice.mix(dice.stripHash(column * Strips.LENGTH, row) + rivalStream, (long) dy * OFFSETS + dx));
    }

    /** The one cell at which a stage that waits for rest tries its rules. */
    public Point pickAnchor(Dice dice) {
        Rect area = stage.area();
        long cell = Math.floorMod(dice.rollForStep(Purpose.STAGE, number), area.area());
        return new Point(area.x() + (int) (cell % area.width()), area.y() + (int) (cell / area.width()));
    }
}
