package sandlab.engine.bitwise;

import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Point;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.Neighbours;

/**
 * Answers the questions that the rules of a stage ask about the cells around a span: "is there sand at this offset?"
 * and "how many neighbours are sand?". Many rules ask about the same materials, so the masks and counts are kept until
 * {@link #moveTo} is called. Each thread has its own instance.
 */
final class MaterialSelections {

    /** The cells that hold one set of materials, and the span for which they were found. */
    private final class Selection {
        final MaterialMasks masks = new MaterialMasks(cells);

        @Nullable
        MaterialRanks ranks;

        NumberSet members = NumberSet.EMPTY;
        long spanNumber = -1;

        /** Whether the masks of the strip columns on the left and right are up to date too. */
        boolean hasSides;
    }

    /** For each cell, the number of its neighbours that hold certain materials. */
    private final class Counted {
        final Neighbours neighbours;
        final boolean isDrawn;

        /** The counts, with one mask for each binary digit, lowest first. */
        final long[][] bits;

        long spanNumber = -1;

        Counted(Neighbours neighbours) {
            this.neighbours = neighbours;
            isDrawn = neighbours.isDrawn();
            bits = counter.newCount(neighbours.size());
        }
    }

    private final BitPlanes cells;
    private final int reach;
    private final Map<BitSet, Selection> selections = new HashMap<>();
    private final Span span = new Span();
    private final Span around = new Span();
    private final long[] result;
    private final long[] scratch;
    private final NeighbourCounter counter;
    private final IdentityHashMap<Count, NumberSet> allowedCounts = new IdentityHashMap<>();
    private final Map<Neighbours, Counted> counts = new HashMap<>();

    /** Finds the entries of {@link #counts} without comparing lists of neighbours. */
    private final IdentityHashMap<Neighbours, Counted> countsByIdentity = new IdentityHashMap<>();

    private long spanNumber;

    MaterialSelections(BitPlanes cells, int reach) {
        this.cells = cells;
        this.reach = reach;
        result = cells.newMask();
        scratch = cells.newMask();
        counter = new NeighbourCounter(cells);
    }

    /** Starts to answer questions about another span. All answers that were kept become out of date. */
    void moveTo(Span newSpan) {
        span.set(newSpan, 0, 0);
        around.set(newSpan, 0, reach);
        spanNumber++;
    }

    /**
     * Returns the cells (x, y) for which the cell (x + dx, y + dy) holds one of the materials. The next call may
     * overwrite the result.
     */
    long[] at(BitSet materials, int dx, int dy, Span rows) {
        return shifted(select(materials, dx != 0).masks, dx, dy, rows, result);
    }

    /**
     * Returns the cells that pass a test of their neighbours, such as "2 or 3 neighbours are live". The next call may
     * overwrite the result.
     */
    long[] passing(Count test, Span rows) {
        NumberSet allowed = allowedCounts.computeIfAbsent(
                test, count -> new NumberSet(count.of().size() + 1, number -> true, count.allowed()::get));
        return withCount(test.of(), allowed, rows);
    }

    /**
     * Returns the cells whose count of some neighbours is one of the allowed numbers. The next call may overwrite the
     * result.
     */
    long[] withCount(Neighbours neighbours, NumberSet allowed, Span rows) {
        Counted counted = countsByIdentity.get(neighbours);
        if (counted == null) {
            counted = counts.computeIfAbsent(neighbours, Counted::new);
            countsByIdentity.put(neighbours, counted);
        }
        if (counted.spanNumber != spanNumber) {
            counted.spanNumber = spanNumber;
            count(counted);
        }
        int bitCount = MaterialRanks.bitsFor(neighbours.size());
        return allowed.select(counted.bits, bitCount, rows, result, scratch);
    }

    private void count(Counted counted) {
        MaterialMasks marks = select(counted.neighbours.materials(), true).masks;
        if (counted.isDrawn) {
            for (int i = 0; i < counted.neighbours.size(); i++) {
                Point offset = counted.neighbours.offsets().get(i);
                counter.addOne(shifted(marks, offset.x(), offset.y(), span, result), i, span, counted.bits);
            }
        } else {
            counter.count(marks, counted.neighbours.size(), span, counted.bits);
        }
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
