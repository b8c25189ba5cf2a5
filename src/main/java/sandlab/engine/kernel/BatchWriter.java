package sandlab.engine.kernel;

import java.util.ArrayList;
import java.util.List;
import sandlab.grid.CellStore;

/**
 * Like {@link CellWriter}, but quicker for many cells. It collects the changes inside each chunk, and wakes the cells around them
 * only in {@link #flush}. The dirty rectangles are then the same as if it had woken them one by one.
 */
public final class BatchWriter {
    private final CellStore cells;
    private final ChunkMap chunks;
    private final int firstPass;
    private final List<Chunk> edited = new ArrayList<>();

    public BatchWriter(CellWriter writer) {
        cells = writer.cells();
        chunks = writer.chunks();
        firstPass = writer.firstPass();
    }

    /** The place may lie beyond a wrapped edge. */
    public void set(int anyX, int anyY, int cell) {
        int x = chunks.topology().x(anyX);
        int y = chunks.topology().y(anyY);
        cells.set(x, y, cell);
        Chunk chunk = chunks.chunkAt(x, y);
        if (!chunk.hasDeepInside(x, y, chunks.reach())) {
            chunks.cellChanged(x, y, firstPass);
            return;
        }
        if (chunk.changed.isEmpty()) {
            edited.add(chunk);
        }
        chunk.changed.include(x, y);
    }

    /** See {@link CellWriter#keepAwake}. */
    public void keepAwake(int x, int y) {
        chunks.keepAwake(chunks.topology().x(x), chunks.topology().y(y));
    }

    /** Must be called before the phase ends. */
    public void flush() {
        for (int i = 0; i < edited.size(); i++) {
            chunks.wakeAround(edited.get(i).changed, firstPass);
        }
        edited.clear();
    }
}
