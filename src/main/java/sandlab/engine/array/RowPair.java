package sandlab.engine.array;

import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Heading;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Rules;

/**
 * What one material sees in a strip and in the strip that it falls into, as sets of cells. Most grains fall freely or are boxed in,
 * and these sets find all of them at once. Going down a strip column reads each row only once. Each thread has its own.
 */
final class RowPair {
    /** One strip. {@code own} has the cells of the material, and {@code open} those that it can move into. */
    static final class Row {
        long own;
        long open;
        long mobile;
        long headed;
    }

    /** A long has room for this many cells of each of the four sets. */
    private static final int LANE = 16;

    private static final long FIRST_LANE = (1L << LANE) - 1;

    private final CellArrays cells;
    private final boolean rises;

    /** For each state of a cell, a long with one lane for each set. A lane is 1 if the cell is in that set. */
    private final long[] lanes = new long[Cell.STATES];

    private Row upper = new Row();
    private Row lower = new Row();
    private long lastVisit = -2;

    RowPair(CellArrays cells, Material mover, Materials all, Rules rules) {
        this.cells = cells;
        rises = mover.kind() == Kind.GAS;
        for (Material other : all.all()) {
            for (Heading heading : Heading.values()) {
                lanes[Cell.of(other.id(), heading)] = (other.equals(mover) ? 1L : 0)
                        | (rules.isOpen(mover, other) ? 1L : 0) << LANE
                        | (other.canMove() ? 1L : 0) << (2 * LANE)
                        | (heading == Heading.NONE ? 0 : 1L) << (3 * LANE);
            }
        }
    }

    /**
     * Reads the cells from {@code left} to {@code right - 1} of row y, and of the row ahead.
     *
     * @param visit a number that is one higher than in the last call only if these cells lie just below the last ones
     */
    void read(int left, int right, int y, long visit) {
        int upperY = rises ? y - 1 : y;
        if (visit != lastVisit + 1) {
            readRow(left, right, upperY, lower);
        }
        lastVisit = visit;
        Row old = upper;
        upper = lower;
        lower = old;
        readRow(left, right, upperY + 1, lower);
    }

    Row here() {
        return rises ? lower : upper;
    }

    /** The row that the material falls into. For a gas, that is the row above. */
    Row ahead() {
        return rises ? upper : lower;
    }

    private void readRow(int left, int right, int y, Row row) {
        long own = 0;
        long open = 0;
        long mobile = 0;
        long headed = 0;
        for (int x = left; x < right; x += LANE) {
            long found = readLanes(cells.index(x, y), Math.min(LANE, right - x));
            own |= (found & FIRST_LANE) << x;
            open |= (found >>> LANE & FIRST_LANE) << x;
            mobile |= (found >>> (2 * LANE) & FIRST_LANE) << x;
            headed |= found >>> (3 * LANE) << x;
        }
        row.own = own;
        row.open = open;
        row.mobile = mobile;
        row.headed = headed;
    }

    private long readLanes(int first, int count) {
        long found = 0;
        if (count == LANE) {
            // The compiler unrolls a loop of a known length completely.
            for (int i = 0; i < LANE; i++) {
                found |= lanesAt(first + i) << i;
            }
            return found;
        }
        for (int i = count - 1; i >= 0; i--) {
            found = found << 1 | lanesAt(first + i);
        }
        return found;
    }

    private long lanesAt(int index) {
        return lanes[cells.state(index) & (lanes.length - 1)];
    }
}
