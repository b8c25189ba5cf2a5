package sandlab.engine.bitwise;

/**
 * Three masks: for a span's strip column, and for the strip columns on its left and right. They hold the cells of a set
 * of materials, or a shifted copy of other masks. Callers must not write to them.
 */
final class MaterialMasks {
    long[] west;
    long[] own;
    long[] east;

    private final BitPlanes cells;
    private final long[][] scratch;
    private final long[] atLeastThreshold;

    MaterialMasks(BitPlanes cells) {
        this.cells = cells;
        scratch = new long[][] {cells.newMask(), cells.newMask(), cells.newMask()};
        atLeastThreshold = cells.newMask();
        west = scratch[0];
        own = scratch[1];
        east = scratch[2];
    }

    /** Finds the cells in the span's own column only. {@code set} comes from {@link MaterialRanks#thresholds}. */
    long[] selectOwn(int[] set, Span span) {
        own = select(set, span.column, span, scratch[1]);
        return own;
    }

    /** Like {@link #selectOwn}, but leaves out the ghost cells that share a strip with real cells. */
    long[] selectInWorld(int[] set, Span span) {
        selectOwn(set, span);
        if (cells.hasGhostsIn(span)) {
            own = span.and(own, cells.inWorld(span), scratch[1]);
        }
        return own;
    }

    void selectAround(int[] set, Span span) {
        west = select(set, span.column - 1, span, scratch[0]);
        east = select(set, span.column + 1, span, scratch[2]);
        selectOwn(set, span);
    }

    /** Finds the cells of a set in all three columns, and adds the walls around the world. */
    void selectWithWalls(int[] set, Span span) {
        selectAround(set, span);
        west = withWalls(west, span.column - 1, span, scratch[0]);
        own = withWalls(own, span.column, span, scratch[1]);
        east = withWalls(east, span.column + 1, span, scratch[2]);
    }

    /** Finds the cells of a set in all three columns. Walls are stored as empty cells, so they must be taken out. */
    void selectWithoutWalls(int[] set, Span span) {
        selectAround(set, span);
        west = withoutWalls(west, span.column - 1, span, scratch[0]);
        own = withoutWalls(own, span.column, span, scratch[1]);
        east = withoutWalls(east, span.column + 1, span, scratch[2]);
    }

    private long[] withoutWalls(long[] mask, int column, Span span, long[] into) {
        return cells.touchesEdge(column, span) ? span.andNot(mask, cells.wall[column], into) : mask;
    }

    /** Sets each row of the three masks to what the sources have {@code dy} rows further down. */
    void shift(long[] sourceWest, long[] sourceOwn, long[] sourceEast, int dy, Span span) {
        west = dy == 0 ? sourceWest : span.shift(sourceWest, dy, scratch[0]);
        own = dy == 0 ? sourceOwn : span.shift(sourceOwn, dy, scratch[1]);
        east = dy == 0 ? sourceEast : span.shift(sourceEast, dy, scratch[2]);
    }

    private long[] withWalls(long[] mask, int column, Span span, long[] into) {
        return cells.touchesEdge(column, span) ? span.or(mask, cells.wall[column], into) : mask;
    }

    private long[] select(int[] set, int column, Span span, long[] into) {
        long[] mask = set.length == 0 ? cells.none : rankAtLeast(set[0], column, span, into);
        for (int i = 1; i < set.length; i++) {
            mask = span.xor(mask, rankAtLeast(set[i], column, span, atLeastThreshold), into);
        }
        return mask;
    }

    /** Compares 64 ranks with a constant, one plane at a time, starting at the constant's lowest 1 bit. */
    private long[] rankAtLeast(int threshold, int column, Span span, long[] into) {
        if (threshold == 0) {
            return cells.all;
        }
        int lowest = Integer.numberOfTrailingZeros(threshold);
        long[] mask = cells.planes()[lowest][column];
        for (int plane = lowest + 1; plane < cells.rankPlanes(); plane++) {
            long[] bits = cells.planes()[plane][column];
            mask = (threshold >> plane & 1) == 1 ? span.and(mask, bits, into) : span.or(mask, bits, into);
        }
        return mask;
    }
}
