package sandlab.engine.kernel;

import sandlab.grid.CellStore;

/** Writes cells, and wakes their neighbours from the given pass of this step on. */
public record WakingChanges(CellStore cells, ChunkMap chunks, int firstPass) implements CellWriter {
    @Override
    public void set(int x, int y, int cell) {
        cells.set(x, y, cell);
        chunks.cellChanged(x, y, firstPass);
    }

    @Override
    public void keepAwake(int x, int y) {
        chunks.keepAwake(x, y);
    }
}
