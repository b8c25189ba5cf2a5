package sandlab.grid;

import java.util.Arrays;
import sandlab.material.Material;
import sandlab.material.MaterialSet;

/**
 * A {@link BitGrid} for each of a few sets of materials, which marks their cells. The grids do not follow the cells by
 * themselves: say which cells have changed, and then {@link #refresh} each strip column.
 */
public final class MaterialMaps {
    /** A long has room for this many cells of each set. */
    static final int LANE = 16;

    private static final int ROWS_IN_BLOCK = 8;

    final MaterialSet[] sets;
    final BitGrid[] grids;

    /** For each material, a long with one lane for each set. A lane is 1 if the material is in that set. */
    final long[] lanes = new long[Material.WALL + 1];

    /** For each strip column and each block of rows, the cells of a strip that are stale in any of those rows. */
    private final long[][] stale;

    private final CellReader cells;

    // For each strip column, the rows that hold stale cells.
    private final int[] staleTops;
    private final int[] staleBottoms;

    /** Starts with every cell stale. There can be four sets at most. */
    public MaterialMaps(CellReader cells, MaterialSet... sets) {
        this.cells = cells;
        this.sets = sets.clone();
        grids = new BitGrid[sets.length];
        for (int set = 0; set < sets.length; set++) {
            grids[set] = new BitGrid(cells.width(), cells.height());
            for (int id = 0; id < lanes.length; id++) {
                lanes[id] |= (long) sets[set].bit(id) << (set * LANE);
            }
        }
        stale = new long[Strips.count(cells.width())][cells.height() / ROWS_IN_BLOCK + 1];
        staleTops = new int[Strips.count(cells.width())];
        staleBottoms = new int[staleTops.length];
        changed(0, 0, cells.width(), cells.height());
    }

    public BitGrid grid(int set) {
        return grids[set];
    }

    /** Marks the cells of an area as stale. It must be inside the world. */
    public void changed(int left, int top, int right, int bottom) {
        for (int column = left >> 6; column <= (right - 1) >> 6; column++) {
            long changed = Strips.span(column * Strips.LENGTH, left, right);
            for (int block = top / ROWS_IN_BLOCK; block * ROWS_IN_BLOCK < bottom; block++) {
                stale[column][block] |= changed;
            }
            staleTops[column] = Math.min(staleTops[column], top);
            staleBottoms[column] = Math.max(staleBottoms[column], bottom);
        }
    }

    /** A set that includes the cells of a strip that have changed since they were last read. */
    long staleCells(int column, int y) {
        return stale[column][y / ROWS_IN_BLOCK];
    }

    /** The first row of a strip column with a stale cell. If there is none, it is not less than {@link #staleBottom}. */
    public int staleTop(int column) {
        return staleTops[column];
    }

    public int staleBottom(int column) {
        return staleBottoms[column];
    }

    /** Reads the stale cells of a strip column again. There must be some. */
    public void refresh(int column) {
        cells.refresh(this, column, staleTops[column], staleBottoms[column]);
        Arrays.fill(
                stale[column], staleTops[column] / ROWS_IN_BLOCK, (staleBottoms[column] - 1) / ROWS_IN_BLOCK + 1, 0);
        staleTops[column] = Integer.MAX_VALUE;
        staleBottoms[column] = 0;
    }
}
