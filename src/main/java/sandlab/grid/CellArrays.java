package sandlab.grid;

import java.util.Arrays;
import sandlab.material.Material;

/**
 * Cells in a flat array, row by row, inside a margin of wall that spares the rules every edge test.
 *
 * <pre>
 *   # # # # # # #
 *   # # # # # # #      index(x, y) + 1       is the cell to the right
 *   # # . . . # #      index(x, y) + stride  is the cell below
 *   # # . . . # #
 *   # # # # # # #      The margin is two cells wide, because settling a claim
 *   # # # # # # #      looks at the neighbours of a neighbour.
 * </pre>
 */
public final class CellArrays implements CellStore {
    private static final int MARGIN = 2;

    private final int width;
    private final int height;
    private final int stride;
    private final char[] cells;

    public CellArrays(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 2 * MARGIN;
        cells = new char[stride * (height + 2 * MARGIN)];
        Arrays.fill(cells, (char) Material.WALL);
        for (int y = 0; y < height; y++) {
            Arrays.fill(cells, index(0, y), index(width, y), (char) Material.EMPTY);
        }
    }

    public static CellArrays copyOf(CellStore source) {
        var copy = new CellArrays(source.width(), source.height());
        copy.copyFrom(source, source.bounds());
        return copy;
    }

    public void copyFrom(CellStore source, Rect area) {
        int[] row = new int[area.width()];
        for (int y = area.y(); y < area.bottom(); y++) {
            source.readRow(area.x(), y, row.length, row);
            int start = index(area.x(), y);
            for (int i = 0; i < row.length; i++) {
                cells[start + i] = (char) row[i];
            }
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int get(int x, int y) {
        return get(index(x, y));
    }

    public int get(int index) {
        return cells[index];
    }

    @Override
    public void set(int x, int y, int cell) {
        set(index(x, y), cell);
    }

    public void set(int index, int cell) {
        cells[index] = (char) cell;
    }

    @Override
    public void readRow(int x, int y, int count, int[] row) {
        int start = index(x, y);
        for (int i = 0; i < count; i++) {
            row[i] = cells[start + i];
        }
    }

    public int index(int x, int y) {
        return (y + MARGIN) * stride + x + MARGIN;
    }

    public int stride() {
        return stride;
    }

    /** The length of an array that has a place for every index. */
    public int indexCount() {
        return cells.length;
    }

    public int material(int index) {
        return Cell.material(cells[index]);
    }
}
