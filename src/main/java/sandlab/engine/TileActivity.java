package sandlab.engine;

import java.util.BitSet;
import java.util.function.Consumer;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.ChunkFinder;
import sandlab.engine.kernel.ChunkMap;
import sandlab.grid.BoundingBox;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** Reports work that was done in tiles as if it was done in chunks. A tile's time is divided among chunks by area. */
final class TileActivity implements ChunkActivity {
    private final ChunkMap tiles;
    private final ChunkLayout layout;
    private final ChunkFinder finder;
    private final long[] revisions;

    // Scratch space with an element for each chunk. All elements are 0 between reports.
    private final long[] nanos;
    private final int[] cells;

    TileActivity(ChunkMap tiles, ChunkLayout layout) {
        this.tiles = tiles;
        this.layout = layout;
        finder = new ChunkFinder(layout);
        revisions = new long[layout.count()];
        nanos = new long[layout.count()];
        cells = new int[layout.count()];
    }

    void changed(BoundingBox area) {
        int firstColumn = finder.column(area.left);
        int lastColumn = finder.column(area.right - 1);
        int row = finder.row(area.top);
        int lastRow = finder.row(area.bottom - 1);
        // The area is never empty, and most are one cell.
        do {
            int column = firstColumn;
            do {
                revisions[row * finder.columns + column]++;
            } while (column++ < lastColumn);
        } while (row++ < lastRow);
    }

    @Override
    public ChunkLayout layout() {
        return layout;
    }

    @Override
    public void forEachVisit(Visit visit) {
        var visitedChunks = new BitSet();
        for (Chunk tile : tiles.awakeChunks()) {
            Rect visited = wholeStrips(tile.currentRect.toRect());
            layout.forEachChunkIn(visited, chunk -> {
                long area = layout.bounds(chunk).intersection(visited).area();
                nanos[chunk] += tile.nanos * area / visited.area();
                cells[chunk] += (int) area;
                visitedChunks.set(chunk);
            });
        }
        visitedChunks.stream().forEach(chunk -> {
            visit.accept(chunk, nanos[chunk], cells[chunk]);
            nanos[chunk] = 0;
            cells[chunk] = 0;
        });
    }

    @Override
    public long cellsVisited() {
        long count = 0;
        for (Chunk tile : tiles.awakeChunks()) {
            count += wholeStrips(tile.currentRect.toRect()).area();
        }
        return count;
    }

    @Override
    public int awakeCount() {
        var awake = new BitSet();
        forEachDirtyRect(rect -> layout.forEachChunkIn(rect, awake::set));
        return awake.cardinality();
    }

    @Override
    public void forEachDirtyRect(Consumer<Rect> action) {
        tiles.forEachDirtyRect(rect -> action.accept(wholeStrips(rect)));
    }

    @Override
    public long revision(int chunk) {
        return revisions[chunk];
    }

    private Rect wholeStrips(Rect rect) {
        int right = Math.min(layout.width(), Strips.count(rect.right()) * Strips.LENGTH);
        return Rect.between(Strips.start(rect.x()), rect.y(), right, rect.bottom());
    }
}
