package sandlab.grid;

import sandlab.material.MaterialSet;

/** The cells of a world. This interface hides how a mode stores them in memory. */
public interface CellStore {
    /** The largest reach that a phase may have. */
    int MAX_REACH = 8;

    /** The largest width and height of a world. */
    int MAX_SIDE = 16_384;

    int width();

    int height();

    /** The {@link Cell} at a place. Outside the world, as far as the phases reach, it is a wall or empty. */
    int get(int x, int y);

    /** The id of the material at a place. This can be faster than {@link #get}. */
    int materialAt(int x, int y);

    /** The materials below, left of, right of and above a cell, one byte each, from the lowest. All must be in the world. */
    default int materialsAround(int x, int y) {
        return materialAt(x, y + 1)
                | materialAt(x - 1, y) << 8
                | materialAt(x + 1, y) << 16
                | materialAt(x, y - 1) << 24;
    }

    void set(int x, int y, int cell);

    /** Reads {@code count} cells, from (x, y) rightwards, into the start of {@code row}. */
    void readRow(int x, int y, int count, int[] row);

    /** Marks in {@code into} the cells with a wanted material, in some rows of one {@linkplain Strips strip column}. */
    void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into);

    /** Brings the stale cells of some maps up to date, in some rows of one strip column. It may read other cells too. */
    default void refresh(MaterialMaps maps, int column, int top, int bottom) {
        for (int set = 0; set < maps.sets.length; set++) {
            select(maps.sets[set], column, top, bottom, maps.grids[set]);
        }
    }

    /** Of some cells in the strip that starts at (start, y), returns those that have no heading. */
    default long withoutHeading(int start, int y, long set) {
        long found = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            found |= Cell.heading(get(start + Strips.first(rest), y)) == Heading.NONE ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    /** Creates an empty world with the same size and storage, so that copying this world into it is fast. */
    CellStore newBlank();

    /** Copies an area from a world of the same size. It may copy more than the area. */
    void copyFrom(CellStore source, Rect area);

    default Topology topology(Edges edges) {
        return new Topology(bounds(), edges);
    }

    default Rect bounds() {
        return new Rect(0, 0, width(), height());
    }
}
