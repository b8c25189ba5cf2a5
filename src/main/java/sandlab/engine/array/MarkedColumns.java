package sandlab.engine.array;

import java.util.BitSet;
import sandlab.grid.CellArrays;
import sandlab.grid.Strips;
import sandlab.material.Material;

/**
 * Reads the neighbours that a count asks about, for one row after another. A cell is <em>marked</em> if its material counts. A
 * <em>window</em> is the marks of a cell and its eight neighbours, as nine bits:
 *
 * <pre>
 *   8 5 2
 *   7 4 1      So the window of the next cell is this one, shifted by three bits, and one new column.
 *   6 3 0      A column of the next row is this one, shifted by one bit, and one new cell.
 * </pre>
 *
 * So each cell is read once, and not nine times. Each thread has its own.
 */
final class MarkedColumns {
    static final int WINDOWS = 1 << 9;

    private static final int SIDES = 0b010_101_010;
    private static final int SIDES_AND_CORNERS = 0b111_101_111;

    private final CellArrays cells;
    private final byte[] marks = new byte[Material.WALL + 1];

    /** The three marks of each column, from the one left of the first cell to the one right of the last. */
    private final int[] columns = new int[Strips.LENGTH + 2];

    // The cells that the columns are around.
    private int lastFirst;
    private int lastLength;

    MarkedColumns(CellArrays cells, BitSet counted) {
        this.cells = cells;
        counted.stream().forEach(material -> marks[material] = 1);
    }

    /** How many of a window's 4 or 8 neighbours are marked. */
    static int count(int window, int neighbours) {
        return Integer.bitCount(window & (neighbours == 4 ? SIDES : SIDES_AND_CORNERS));
    }

    /** Must be called when cells may have changed. */
    void forget() {
        lastLength = 0;
    }

    /** Keeps only those matches of some cells in a row that their windows allow. Returns the matches that any cell has left. */
    long match(long[] byWindow, int first, int length, long[] matches) {
        if (first != lastFirst + cells.stride() || length != lastLength) {
            addRow(first - cells.stride() - 1, length + 2);
            addRow(first - 1, length + 2);
        }
        lastFirst = first;
        lastLength = length;
        int below = first + cells.stride() - 1;
        addRow(below, 2);
        int window = columns[0] << 3 | columns[1];
        long any = 0;
        for (int i = 0; i < length; i++) {
            // A mask with the length of a table tells the compiler that the index is inside it.
            window = window << 3 | addCell(i + 2, below);
            matches[i] &= byWindow[window & (byWindow.length - 1)];
            any |= matches[i];
        }
        return any;
    }

    private void addRow(int first, int length) {
        for (int column = 0; column < length; column++) {
            addCell(column, first);
        }
    }

    private int addCell(int column, int first) {
        columns[column] = (columns[column] << 1 | marks[cells.state(first + column) & (marks.length - 1)]) & 0b111;
        return columns[column];
    }
}
