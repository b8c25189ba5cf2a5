package sandlab.grid;

import sandlab.material.MaterialSet;

/** Reads the cells of a world. This is all that levelling needs. */
public interface CellReader {
    int width();

    int height();

    /** The {@link Cell} at a place. Outside the world, as far as the phases reach, it is a wall or empty. */
    int get(int x, int y);

    /** The id of the material at a place. This can be faster than {@link #get}. */
    int materialAt(int x, int y);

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
}
