package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Point;
import sandlab.rule.stage.PictureRule;

/**
 * Answers the questions that rules ask about the cells around a span: which have certain materials, and how many
 * neighbours do. Rules often ask the same, so each answer is kept until the span moves. Each thread has its own.
 */
final class MaterialSelections {
    /** A number of neighbours from 0 to 8 has this many bits. */
    private static final int COUNT_BITS = 4;

    /** What is known about one set of materials. */
    private final class Selection {
        final MaterialMasks masks = new MaterialMasks(cells);

        /** The number of neighbours with these materials, with one mask for each bit of that number. */
        final long[][] count = new long[COUNT_BITS][];

        @Nullable
        MaterialRanks ranks;

        int[] thresholds = {};
        long spanNumber = -1;

        /** How many neighbours {@link #count} has counted, or 0 if it is out of date. */
        int neighbours;
    }

    private final BitPlanes cells;
    private final int reach;
    private final Map<BitSet, Selection> selections = new HashMap<>();
    private final Span span = new Span();
    private final Span around = new Span();
    private final long[] result;
    private final long[] scratch;
    private final long[] carry;
    private long spanNumber;

    MaterialSelections(BitPlanes cells, int reach) {
        this.cells = cells;
        this.reach = reach;
        result = cells.newMask();
        scratch = cells.newMask();
        carry = cells.newMask();
    }

    void moveTo(Span newSpan) {
        span.set(newSpan, 0, 0);
        around.set(newSpan, 0, reach);
        spanNumber++;
    }

    /** The cells that have one of the materials (dx, dy) away. The next call overwrites the result. */
    long[] at(BitSet materials, int dx, int dy, Span rows) {
        return shifted(select(materials).masks, dx, dy, rows, result);
    }

    /** The cells whose neighbours pass a count. The next call overwrites the result. */
    long[] passing(PictureRule.Count test, Span rows) {
        long[][] count = countNeighbours(select(test.materials()), test.neighbours());
        rows.fill(result, 0);
        for (int number = test.allowed().nextSetBit(0);
                number >= 0;
                number = test.allowed().nextSetBit(number + 1)) {
            addCellsWith(number, count, rows);
        }
        return result;
    }

    private void addCellsWith(int number, long[][] count, Span rows) {
        long[] ones = count[0];
        long[] twos = count[1];
        long[] fours = count[2];
        long[] eights = count[3];
        // Each of these is all ones if that bit of the number is 0.
        long notOne = (number & 1) - 1L;
        long notTwo = (number >> 1 & 1) - 1L;
        long notFour = (number >> 2 & 1) - 1L;
        long notEight = (number >> 3 & 1) - 1L;
        for (int i = rows.from; i < rows.until; i++) {
            result[i] |= (ones[i] ^ notOne) & (twos[i] ^ notTwo) & (fours[i] ^ notFour) & (eights[i] ^ notEight);
        }
    }

    /** Adds the neighbours one by one, as in written binary addition, but for 64 cells at once. */
    private long[][] countNeighbours(Selection selection, int neighbours) {
        long[][] count = selection.count;
        if (selection.neighbours != neighbours) {
            selection.neighbours = neighbours;
            Arrays.setAll(count, bit -> span.fill(count[bit] == null ? cells.newMask() : count[bit], 0));
            for (int added = 1; added <= neighbours; added++) {
                Point offset = PictureRule.Count.offset(added - 1);
                long[] addend = shifted(selection.masks, offset.x(), offset.y(), span, carry);
                for (int bit = 0; 1 << bit <= added; bit++) {
                    span.xor(count[bit], addend, count[bit]);
                    addend = span.andNot(addend, count[bit], carry);
                }
            }
        }
        return count;
    }

    private long[] shifted(MaterialMasks masks, int dx, int dy, Span rows, long[] into) {
        if (dx == 0) {
            return dy == 0 ? masks.own : rows.shift(masks.own, dy, into);
        }
        long[] left = rows.shift(dx < 0 ? masks.west : masks.own, dy, into);
        long[] right = rows.shift(dx < 0 ? masks.own : masks.east, dy, scratch);
        for (int i = rows.from; i < rows.until; i++) {
            into[i] = Span.between(left[i], right[i], dx);
        }
        return into;
    }

    private Selection select(BitSet materials) {
        Selection selection = selections.computeIfAbsent(materials, unknown -> new Selection());
        if (selection.spanNumber != spanNumber) {
            selection.spanNumber = spanNumber;
            selection.neighbours = 0;
            if (!cells.ranks().equals(selection.ranks)) {
                selection.ranks = cells.ranks();
                selection.thresholds = cells.ranks().thresholds(material -> materials.get(material.id()));
            }
            selection.masks.selectWithoutWalls(selection.thresholds, around);
        }
        return selection;
    }
}
