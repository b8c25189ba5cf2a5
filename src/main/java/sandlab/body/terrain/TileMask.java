package sandlab.body.terrain;

import java.util.Arrays;
import sandlab.grid.Rect;

/** A bit mask of the ground cells in a tile and in a margin around it, with one long for each row. */
final class TileMask {
    /** The side of a tile, in cells. It is fixed so that the chunk size cannot change a result. */
    static final int SIDE = 32;

    /** How many cells past the tile's edge the tracing reads, so that outlines join up with the next tile. */
    static final int MARGIN = 3;

    /** The margin that is needed to see the whole of a stair that crosses the tile's edge. */
    static final int WIDE_MARGIN = 16;

    /** The bit of the tile's first column. */
    static final int FIRST_BIT = WIDE_MARGIN;

    final Rect tile;
    final int margin;
    private final long[] rows;

    TileMask(Rect tile, int margin) {
        this.tile = tile;
        this.margin = margin;
        rows = new long[SIDE + 2 * margin];
    }

    int rowCount() {
        return rows.length;
    }

    boolean isEmpty() {
        return Arrays.stream(rows).allMatch(row -> row == 0);
    }

    /** Sets a row, counted from the top of the margin, and returns whether the row changed. */
    boolean update(int row, long bits) {
        long old = rows[row];
        rows[row] = bits & (-1L >>> (Long.SIZE - rows.length) << (FIRST_BIT - margin));
        return rows[row] != old;
    }

    boolean isSameAs(TileMask other) {
        return Arrays.equals(rows, other.rows);
    }

    boolean get(int x, int y) {
        return (rows[y - tile.y() + margin] >>> (x - tile.x() + FIRST_BIT) & 1) == 1;
    }
}
