package sandlab.body.terrain;

import java.util.Arrays;
import sandlab.grid.Rect;

/** Which cells of a tile, and of a margin around it, are ground: a long for each row. */
final class TileMask {
    /** Tiles have one size, so that the size of chunks cannot change a result. */
    static final int SIDE = 32;

    /** Tracing looks this far across the edge, to join up with the next tile. */
    static final int MARGIN = 3;

    /** The bit that stands for the tile's first column. Those below the margin's are room to work in. */
    static final int FIRST_BIT = 8;

    static final int ROWS = SIDE + 2 * MARGIN;

    private static final long COLUMN_MASK = ((1L << ROWS) - 1) << (FIRST_BIT - MARGIN);

    final Rect tile;
    private final long[] rows = new long[ROWS];

    TileMask(Rect tile) {
        this.tile = tile;
    }

    /** Sets a row, counted from the top of the margin, and says whether that changed it. */
    boolean update(int row, long bits) {
        long old = rows[row];
        rows[row] = bits & COLUMN_MASK;
        return rows[row] != old;
    }

    boolean isSameAs(TileMask other) {
        return Arrays.equals(rows, other.rows);
    }

    boolean get(int x, int y) {
        return (rows[y - tile.y() + MARGIN] >>> (x - tile.x() + FIRST_BIT) & 1) == 1;
    }
}
