package sandlab.body.terrain;

import java.util.Arrays;
import sandlab.grid.Rect;

/** A bit mask of the ground cells in a tile and in a margin around it, with one long for each row. */
final class TileMask {
    /** The side of a tile, in cells. It is fixed so that the chunk size cannot change a result. */
    static final int SIDE = 32;

    /** How many cells past the tile's edge the tracing reads, so that outlines join up with the next tile. */
    static final int MARGIN = 3;

    /** The bit of the tile's first column. The bits below the margin leave room for shifts. */
    static final int FIRST_BIT = 8;

    static final int ROWS = SIDE + 2 * MARGIN;

    private static final long COLUMN_MASK = ((1L << ROWS) - 1) << (FIRST_BIT - MARGIN);

    final Rect tile;
    private final long[] rows = new long[ROWS];

    TileMask(Rect tile) {
        this.tile = tile;
    }

    /** Sets a row, counted from the top of the margin, and returns whether the row changed. */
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
