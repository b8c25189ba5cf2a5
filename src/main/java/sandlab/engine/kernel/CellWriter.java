package sandlab.engine.kernel;

import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;

/**
 * Changes cells, and wakes the cells around each change. Use it only while no worker thread is running.
 *
 * @param firstPass {@link ChunkMap#THIS_STEP} or {@link ChunkMap#NEXT_STEP}: when the woken cells are first visited
 */
public record CellWriter(CellStore cells, ChunkMap chunks, int firstPass) {
    public void set(int x, int y, int cell) {
        cells.set(x, y, cell);
        chunks.cellChanged(x, y, firstPass);
    }

    /** Wakes the cells around an area whose cells have been set directly. It clears the box. */
    public void wakeAround(BoundingBox changed) {
        chunks.wakeAround(changed, firstPass);
    }

    /** Keeps a cell awake for the next step. Call it for every cell that could change, whatever its coin said. */
    public void keepAwake(int x, int y) {
        chunks.keepAwake(x, y);
    }
}
