package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.Timed;
import sandlab.grid.BoundingBox;
import sandlab.grid.Rect;

/**
 * A <em>stack</em>: awake tiles that lie above each other, and whose awake rows nearly touch. They are computed as one
 * span, because starting a loop costs as much as about a hundred of its rows. Computing the few sleeping rows between
 * them does no harm, because their cells cannot change.
 */
final class TileStack implements Timed {
    /** The greatest number of sleeping rows between two tiles of a stack. */
    private static final int MAX_GAP = 64;

    /** The greatest height of a stack. The masks of a longer span would not fit in the processor's cache. */
    private static final int MAX_ROWS = 1024;

    final List<Chunk> tiles = new ArrayList<>();

    /** The box around the restless cells of all the tiles. */
    final BoundingBox restless = new BoundingBox();

    private final Span rows = new Span();
    private int top;
    private int bottom;

    static TileStack of(Chunk tile) {
        var stack = new TileStack();
        stack.start(tile);
        return stack;
    }

    void start(Chunk tile) {
        tiles.clear();
        restless.clear();
        top = tile.currentRect.top;
        bottom = top;
        tryToAdd(tile);
    }

    /**
     * Adds the next awake tile further down, unless it is too far away or the stack would become too high. Returns
     * whether it was added.
     */
    boolean tryToAdd(Chunk tile) {
        boolean fits = tile.currentRect.top - bottom <= MAX_GAP && tile.currentRect.bottom - top <= MAX_ROWS;
        if (fits) {
            tiles.add(tile);
            bottom = tile.currentRect.bottom;
        }
        return fits;
    }

    /** Sets a span to the awake rows, and a few more at each end. */
    Span awakeRows(Span span) {
        return blocksOf(top, bottom, span);
    }

    Span restlessRows(Span span) {
        return blocksOf(restless.top, restless.bottom, span);
    }

    private Span blocksOf(int firstRow, int endOfRows, Span span) {
        Rect lowest = tiles.get(tiles.size() - 1).bounds;
        return span.set(lowest.x(), firstRow, endOfRows).roundUp(lowest);
    }

    /** Marks the cells of a mask as restless, each in its own tile, and trims the span to them. */
    void markRestless(long[] mask, Span span) {
        for (int i = 0; i < tiles.size(); i++) {
            Chunk tile = tiles.get(i);
            rows.set(span, 0, 0).keepInside(tile.bounds).includeIn(mask, tile.restless);
            restless.include(tile.restless);
        }
        if (restless.isEmpty()) {
            span.setEmpty(span);
        } else {
            restlessRows(span);
        }
    }

    /** Marks as changed the cells that are (dx, dy) from the restless ones. */
    void markChanged(int dx, int dy) {
        for (int i = 0; i < tiles.size(); i++) {
            Chunk tile = tiles.get(i);
            if (!tile.restless.isEmpty()) {
                tile.changed.includeShifted(tile.restless, dx, dy);
            }
        }
    }

    /** Divides the time that was spent on this stack among its tiles, in proportion to their rows. */
    @Override
    public void addNanos(long spent) {
        double perRow = (double) spent / (bottom - top);
        for (int i = 0; i < tiles.size(); i++) {
            int end = i + 1 < tiles.size() ? tiles.get(i + 1).currentRect.top : bottom;
            tiles.get(i).addNanos((long) (perRow * (end - tiles.get(i).currentRect.top)));
        }
    }
}
