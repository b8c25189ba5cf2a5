package sandlab.engine;

import java.util.BitSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import sandlab.grid.Box;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** Reports work that was done in tiles as if it had been done in chunks. A tile's time is shared out by area. */
final class SharedOutActivity implements ChunkActivity {
    private final ChunkMap tiles;
    private final ChunkLayout layout;
    private final long[] revisions;

    SharedOutActivity(ChunkMap tiles, ChunkLayout layout) {
        this.tiles = tiles;
        this.layout = layout;
        revisions = new long[layout.count()];
    }

    void changed(Box area) {
        int lastColumn = (Math.min(area.right, layout.width()) - 1) / layout.chunkWidth();
        int lastRow = (Math.min(area.bottom, layout.height()) - 1) / layout.chunkHeight();
        int firstColumn = Math.max(0, area.left) / layout.chunkWidth();
        int columns = layout.columns();
        for (int row = Math.max(0, area.top) / layout.chunkHeight(); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                revisions[row * columns + column]++;
            }
        }
    }

    @Override
    public ChunkLayout layout() {
        return layout;
    }

    @Override
    public void forEachVisit(Visit visit) {
        SortedMap<Integer, long[]> nanosAndCells = new TreeMap<>();
        for (Chunk tile : tiles.visited()) {
            Rect visited = wholeStrips(tile.visiting.toRect());
            layout.forEachChunkIn(visited, chunk -> {
                long cells = layout.bounds(chunk).intersection(visited).area();
                long[] sums = nanosAndCells.computeIfAbsent(chunk, key -> new long[2]);
                sums[0] += tile.nanos * cells / visited.area();
                sums[1] += cells;
            });
        }
        nanosAndCells.forEach((chunk, sums) -> visit.accept(chunk, sums[0], (int) sums[1]));
    }

    @Override
    public long cellsVisited() {
        long cells = 0;
        for (Chunk tile : tiles.visited()) {
            cells += wholeStrips(tile.visiting.toRect()).area();
        }
        return cells;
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
