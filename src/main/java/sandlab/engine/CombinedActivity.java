package sandlab.engine;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.values.ValueWaking;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;

/**
 * Reports the work of movement and of the stages that have dirty rectangles of their own, as if it was one piece of work. The times of
 * a chunk are added up. Its visited cells are those of the part that visited the most, so no cell counts twice.
 *
 * @param parts all have the user's chunks. The first is that of movement
 */
record CombinedActivity(List<ChunkActivity> parts, ValueWaking waking) implements ChunkActivity {
    @Override
    public ChunkLayout layout() {
        return parts.get(0).layout();
    }

    @Override
    public void forEachVisit(Visit visit) {
        long[] nanos = new long[layout().count()];
        int[] cells = new int[nanos.length];
        parts.forEach(part -> part.forEachVisit((chunk, time, visited) -> {
            nanos[chunk] += time;
            cells[chunk] = Math.max(cells[chunk], visited);
        }));
        for (int chunk = 0; chunk < cells.length; chunk++) {
            if (cells[chunk] > 0) {
                visit.accept(chunk, nanos[chunk], cells[chunk]);
            }
        }
    }

    @Override
    public long cellsVisited() {
        long[] count = {0};
        forEachVisit((chunk, nanos, cells) -> count[0] += cells);
        return count[0];
    }

    @Override
    public int awakeCount() {
        return dirtyRects().size();
    }

    @Override
    public void forEachDirtyRect(Consumer<Rect> action) {
        dirtyRects().values().forEach(action);
    }

    private SortedMap<Integer, Rect> dirtyRects() {
        SortedMap<Integer, Rect> byChunk = new TreeMap<>();
        parts.forEach(part -> part.forEachDirtyRect(rect -> layout().forEachChunkIn(
                        rect, chunk -> byChunk.merge(chunk, rect.intersection(layout().bounds(chunk)), Rect::union))));
        return byChunk;
    }

    @Override
    public long revision(int chunk) {
        return parts.get(0).revision(chunk) + waking.revision(chunk);
    }
}
