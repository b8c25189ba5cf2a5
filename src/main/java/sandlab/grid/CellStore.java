package sandlab.grid;

import sandlab.material.MaterialSet;

/** A world's cells, as drawing, hashing and edits see them, whatever their layout in memory. */
public interface CellStore {
    int width();

    int height();

    /** The {@link Cell} at a place inside the world. */
    int get(int x, int y);

    void set(int x, int y, int cell);

    /** Reads {@code count} cells, from (x, y) rightwards, into the start of {@code row}. */
    void readRow(int x, int y, int count, int[] row);

    /** Which cells of the {@link Strips strip} that starts at (start, y) are of the wanted materials. */
    long strip(MaterialSet wanted, int start, int y);

    default Rect bounds() {
        return new Rect(0, 0, width(), height());
    }
}
