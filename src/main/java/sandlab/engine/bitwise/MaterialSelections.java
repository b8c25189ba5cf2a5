package sandlab.engine.bitwise;

import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sandlab.rule.stage.PictureRule;

/**
 * Answers the questions that rules ask about the cells around a span: which have certain materials, and how many
 * neighbours do. Rules often ask the same, so each answer is kept until the span moves. Each thread has its own.
 */
final class MaterialSelections {

    /** What is known about one set of materials. */
    private final class Selection {
        final MaterialMasks masks = new MaterialMasks(cells);

        /** The number of neighbours with these materials, with one mask for each bit of that number. */
        long[][] count = {};

        @Nullable
        MaterialRanks ranks;

        NumberSet members = NumberSet.EMPTY;
        long spanNumber = -1;

        /** How many neighbours {@link #count} has counted, or 0 if it is out of date. */
        int neighbours;

        /** Whether the masks of the strip columns on the left and right are up to date too. */
        boolean hasSides;
    }

    private final BitPlanes cells;
    private final int reach;
    private final Map<BitSet, Selection> selections = new HashMap<>();
    private final Span span = new Span();
    private final Span around = new Span();
    private final long[] result;
    private final long[] scratch;
    private final NeighbourCounter counter;
    private final IdentityHashMap<BitSet, NumberSet> allowedCounts = new IdentityHashMap<>();
    private long spanNumber;

    MaterialSelections(BitPlanes cells, int reach) {
        this.cells = cells;
        this.reach = reach;
        result = cells.newMask();
        scratch = cells.newMask();
        counter = new NeighbourCounter(cells);
    }

    void moveTo(Span newSpan) {
        span.set(newSpan, 0, 0);
        around.set(newSpan, 0, reach);
        spanNumber++;
    }

    /** The cells that have one of the materials (dx, dy) away. The next call overwrites the result. */
    long[] at(BitSet materials, int dx, int dy, Span rows) {
        return shifted(select(materials, dx != 0).masks, dx, dy, rows, result);
    }

    /** The cells whose neighbours pass a count. The next call overwrites the result. */
    long[] passing(PictureRule.Count test, Span rows) {
        Selection selection = select(test.materials(), true);
        if (selection.neighbours != test.neighbours()) {
            selection.neighbours = test.neighbours();
            selection.count = selection.count.length == 0 ? counter.newCount() : selection.count;
            counter.count(selection.masks, test.neighbours(), span, selection.count);
        }
        NumberSet allowed = allowedCounts.computeIfAbsent(
                test.allowed(), numbers -> new NumberSet(NeighbourCounter.MAX_COUNT + 1, number -> true, numbers::get));
        return allowed.select(selection.count, selection.count.length, rows, result, scratch);
    }

    private long[] shifted(MaterialMasks masks, int dx, int dy, Span rows, long[] into) {
        if (dx == 0) {
            return dy == 0 ? masks.own : rows.shift(masks.own, dy, into);
        }
        long[] left = rows.shift(dx < 0 ? masks.west : masks.own, dy, into);
        long[] right = rows.shift(dx < 0 ? masks.own : masks.east, dy, scratch);
        return rows.between(left, right, dx, into);
    }

    private Selection select(BitSet materials, boolean needsSides) {
        Selection selection = selections.computeIfAbsent(materials, unknown -> new Selection());
        if (selection.spanNumber != spanNumber) {
            selection.spanNumber = spanNumber;
            selection.neighbours = 0;
            if (!cells.ranks().equals(selection.ranks)) {
                selection.ranks = cells.ranks();
                selection.members = cells.ranks().setOf(material -> materials.get(material.id()));
            }
            selection.hasSides = false;
            selection.masks.selectOwn(selection.members, around);
        }
        if (needsSides && !selection.hasSides) {
            selection.hasSides = true;
            selection.masks.selectSides(selection.members, around);
        }
        return selection;
    }
}
