package sandlab.grid;

import sandlab.material.MaterialSet;

/** A world's cells, as drawing, hashing and edits see them, whatever their layout in memory. */
public interface CellStore {
    /** The largest reach that a phase may have. A store can be read that far beyond its edges, if the run needs it. */
    int MAX_REACH = 8;

    int width();

    int height();

    /** The {@link Cell} at a place inside the world. */
    int get(int x, int y);

    /** The material alone, which may be quicker to find. */
    int materialAt(int x, int y);

    void set(int x, int y, int cell);

    /** Reads {@code count} cells, from (x, y) rightwards, into the start of {@code row}. */
    void readRow(int x, int y, int count, int[] row);

    /** Marks the cells of the wanted materials, in some rows of one column of {@link Strips}. */
    void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into);

    /** An empty world, stored as this one is, into which this one can be copied quickly. */
    CellStore newBlank();

    /** Copies an area of a world of the same size. It may copy more than was asked for. */
    void copyFrom(CellStore source, Rect area);

    default Rect bounds() {
        return new Rect(0, 0, width(), height());
    }
}
