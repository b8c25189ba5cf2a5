package sandlab.grid;

import java.util.List;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.MaterialSet;

/**
 * Stores cells in flat arrays, row by row. A margin around the world lets a rule read neighbours without testing edges.
 *
 * <pre>
 *   # # # # # # #
 *   # # # # # # #      index(x, y) + 1       is the cell to the right
 *   # # . . . # #      index(x, y) + stride  is the cell below
 *   # # . . . # #
 *   # # # # # # #      The margin is wall, or empty beyond an open edge. It is one cell wider than
 *   # # # # # # #      the reach, because resolving a claim looks at the neighbours of the target.
 * </pre>
 *
 * A cell's <em>state</em> is its material and heading. Movement reads only that, so lifetimes have their own array.
 */
public final class CellArrays implements CellStore {

    private static final int STATES_PER_CACHE_LINE = 32;

    private final int width;
    private final int height;
    private final int stride;
    private final int origin;
    private final char[] states;
    private final char[] lifetimes;
    private ValueGrid values = ValueGrid.NONE;

    public CellArrays(int width, int height, Edges edges) {
        this(width, height, edges, 1);
    }

    /** Makes an empty world with a margin that is wide enough for phases of the given reach. */
    public CellArrays(int width, int height, Edges edges, int reach) {
        int margin = reach + 1;
        this.width = width;
        this.height = height;
        // If rows were a power of two apart, they would all compete for the same few lines of the processor's cache.
        stride = width < 1000 ? width + 2 * margin : ((width + 2 * margin + 63) & -64) | 64;
        origin = margin * stride + margin;
        states = new char[stride * (height + 2 * margin)];
        lifetimes = new char[states.length];
        Rect world = bounds();
        world.grown(margin)
                .forEachCellOutside(
                        world, (x, y) -> set(x, y, edges.isOpenAt(x, y, world) ? Material.EMPTY : Material.WALL));
    }

    public static CellArrays copyOf(CellStore source, Edges edges) {
        CellArrays copy = new CellArrays(source.width(), source.height(), edges)
                .withValues(source.values().all());
        copy.copyFrom(source, source.bounds());
        return copy;
    }

    @Override
    public CellStore newBlank() {
        return new CellArrays(width, height, Edges.CLOSED).withValues(values.all());
    }

    /** Gives all cells some values, with their initial numbers. Returns these cells. */
    public CellArrays withValues(List<CellValue> wanted) {
        values = new ValueGrid(wanted, bounds());
        return this;
    }

    @Override
    public ValueGrid values() {
        return values;
    }

    public void setValues(ValueGrid others) {
        values = others;
    }

    @Override
    public void copyFrom(CellStore source, Rect area) {
        values.copyFrom(source.values(), area);
        int[] row = new int[area.width()];
        for (int y = area.y(); y < area.bottom(); y++) {
            int start = index(area.x(), y);
            if (source instanceof CellArrays arrays) {
                System.arraycopy(arrays.states, arrays.index(area.x(), y), states, start, row.length);
                System.arraycopy(arrays.lifetimes, arrays.index(area.x(), y), lifetimes, start, row.length);
            } else {
                source.readRow(area.x(), y, row.length, row);
                for (int i = 0; i < row.length; i++) {
                    set(area.x() + i, y, row[i]);
                }
            }
        }
    }

    /** Copies the real cells to the {@link Topology ghost cells} in an area. */
    public void updateGhostCells(Topology topology, BoundingBox area, int margin) {
        topology.forEachGhost(
                area, margin, (x, y) -> states[index(x, y)] = states[index(topology.x(x), topology.y(y))]);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int get(int x, int y) {
        return get(index(x, y));
    }

    public int get(int index) {
        return Cell.withLifetime(states[index], lifetimes[index]);
    }

    @Override
    public void set(int x, int y, int cell) {
        set(index(x, y), cell);
    }

    public void set(int index, int cell) {
        states[index] = (char) cell;
        lifetimes[index] = (char) Cell.lifetime(cell);
    }

    @Override
    public void readRow(int x, int y, int count, int[] row) {
        int start = index(x, y);
        for (int i = 0; i < count; i++) {
            row[i] = Cell.withLifetime(states[start + i], lifetimes[start + i]);
        }
    }

    @Override
    public void readMaterials(int x, int y, int count, byte[] row) {
        int start = index(x, y);
        for (int i = 0; i < count; i++) {
            row[i] = (byte) states[start + i];
        }
    }

    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        int start = column * Strips.LENGTH;
        for (int y = top; y < bottom; y++) {
            into.setStrip(column, y, select(wanted, start, Math.min(width, start + Strips.LENGTH), y));
        }
    }

    /** Reads only the parts of each strip that have stale cells, and reads each cell once for all the sets. */
    @Override
    public void refresh(MaterialMaps maps, int column, int top, int bottom) {
        long lane = (1L << MaterialMaps.LANE) - 1;
        for (int y = top; y < bottom; y++) {
            for (long rest = maps.staleCells(column, y); rest != 0; ) {
                int offset = Strips.first(rest);
                int count = Strips.last((rest >>> offset) & lane) + 1;
                long part = ((1L << count) - 1) << offset;
                int first = index(column * Strips.LENGTH + offset, y);
                long lanes = 0;
                for (int i = 0; i < count; i++) {
                    lanes |= maps.lanes[material(first + i)] << i;
                }
                for (BitGrid grid : maps.grids) {
                    grid.setStrip(column, y, (grid.strip(column, y) & ~part) | ((lanes & lane) << offset));
                    lanes >>>= MaterialMaps.LANE;
                }
                rest &= ~part;
            }
        }
    }

    @Override
    public int materialAt(int x, int y) {
        return material(index(x, y));
    }

    /** The set of cells with a wanted material, from {@code left} to {@code right - 1}, all in one strip. */
    public long select(MaterialSet wanted, int left, int right, int y) {
        int first = index(left, y);
        long set = 0;
        for (int i = right - left - 1; i >= 0; i--) {
            set = set << 1 | wanted.bit(material(first + i));
        }
        return set << left;
    }

    /** Reads part of a row, so that the processor caches it. Use the result, or the compiler removes the reads. */
    public int prefetch(int left, int right, int y) {
        int sum = states[index(right, y)];
        for (int x = left; x < right; x += STATES_PER_CACHE_LINE) {
            sum += states[index(x, y)];
        }
        return sum;
    }

    public int index(int x, int y) {
        return origin + y * stride + x;
    }

    /** The number to add to an index to go (dx, dy) further. */
    public int offset(int dx, int dy) {
        return dy * stride + dx;
    }

    public int stride() {
        return stride;
    }

    /** The length that an array needs to have an element for every {@link #index}. */
    public int indexCount() {
        return states.length;
    }

    public int state(int index) {
        return states[index];
    }

    public void setState(int index, int state) {
        states[index] = (char) state;
    }

    public int material(int index) {
        return Cell.material(states[index]);
    }

    public void swapLifetimes(int one, int other) {
        char lifetime = lifetimes[one];
        lifetimes[one] = lifetimes[other];
        lifetimes[other] = lifetime;
    }
}
