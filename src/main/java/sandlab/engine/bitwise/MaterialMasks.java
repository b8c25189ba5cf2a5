package sandlab.engine.bitwise;

/**
 * Finds the cells that hold some materials, such as "all liquids". It keeps three masks: {@link #own} for a span's
 * strip column, and {@link #west} and {@link #east} for the strip columns on its left and right. A mask may be a plane
 * of the world itself, so callers must not write to them.
 */
final class MaterialMasks {
    long[] west = Span.NONE;
    long[] own = Span.NONE;
    long[] east = Span.NONE;

    private final BitPlanes cells;
    private final long[] forWest;
    private final long[] forOwn;
    private final long[] forEast;
    private final long[] scratch;

    MaterialMasks(BitPlanes cells) {
        this.cells = cells;
        forWest = cells.newMask();
        forOwn = cells.newMask();
        forEast = cells.newMask();
        scratch = cells.newMask();
    }

    /** Finds the cells of some ranks in the span's own strip column. The result is also kept in {@link #own}. */
    long[] selectOwn(NumberSet ranks, Span span) {
        own = select(ranks, span.column, span, forOwn);
        return own;
    }

    /**
     * Finds the cells of some ranks in the span's own strip column, without the ghost cells that share a strip with
     * real cells.
     */
    long[] selectInWorld(NumberSet ranks, Span span) {
        return cells.hasGhostsIn(span) ? selectOwn(ranks, span, cells.inWorld(span)) : selectOwn(ranks, span);
    }

    /**
     * Finds the cells of some ranks in the span's own strip column. In each row, it keeps only the cells whose bit is 1
     * in {@code strip}.
     */
    long[] selectOwn(NumberSet ranks, Span span, long strip) {
        own = span.and(selectOwn(ranks, span), strip, forOwn);
        return own;
    }

    /** Finds the cells of some ranks in all three columns. */
    void selectAround(NumberSet ranks, Span span) {
        selectSides(ranks, span);
        selectOwn(ranks, span);
    }

    void selectSides(NumberSet ranks, Span span) {
        west = select(ranks, span.column - 1, span, forWest);
        east = select(ranks, span.column + 1, span, forEast);
    }

    /** Sets each row of the three masks to what the sources have {@code dy} rows further down. */
    void shift(MaterialMasks source, int dy, Span span) {
        west = span.shift(source.west, dy, forWest);
        own = span.shift(source.own, dy, forOwn);
        east = span.shift(source.east, dy, forEast);
    }

    private long[] select(NumberSet ranks, int column, Span span, long[] into) {
        return ranks.select(
                cells.planesOf(column), cells.rankPlanes(), cells.ranksIn(column, span), span, into, scratch);
    }
}
