package sandlab.engine.levelling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import sandlab.grid.BitGrid;
import sandlab.grid.CellReader;
import sandlab.grid.Dice;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Heading;
import sandlab.grid.MaterialMaps;
import sandlab.grid.Point;
import sandlab.grid.Strips;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/**
 * Shows the world as one fluid sees it, so that levelling can search 64 cells at a time. It has four bits for each
 * cell: {@link #filled}, {@link #open}, {@link #firm} and {@link #empty}.
 *
 * <p>The map of a gas is upside down, so the other classes can treat every fluid as a liquid. The methods use the rows
 * of the map, unless they say otherwise. {@link #flip} converts between those and the rows of the world.
 */
final class FluidMap {
    final Material fluid;
    final int width;
    final int height;
    final Edges edges;
    /** The cells that hold this fluid. */
    final BitGrid filled;
    /** The cells that this fluid can move into. They include the empty cells. */
    final BitGrid open;
    /** The cells that are not open and never fall, such as stone. A pool can rest on them. */
    final BitGrid firm;

    final BitGrid empty;

    /** The materials that this fluid can push away: those of the {@link #open} cells. */
    final MaterialSet displaced;

    private final MaterialMaps maps;
    private final boolean upsideDown;

    /** For each strip column, the highest row that holds any of the fluid, or {@link #height} if there is none. */
    private final int[] topRows;

    private final List<IntConsumer> watchers = new ArrayList<>();
    private int topRow;
    private boolean stale = true;
    private int version;

    FluidMap(Material fluid, Automaton automaton, CellReader cells) {
        this.fluid = fluid;
        width = cells.width();
        height = cells.height();
        upsideDown = fluid.kind() == Kind.GAS;
        edges = upsideDown ? automaton.edges().upsideDown() : automaton.edges();
        Materials materials = automaton.materials();
        displaced = new MaterialSet(materials, other -> automaton.rules().isOpen(fluid, other));
        maps = new MaterialMaps(
                cells,
                new MaterialSet(materials, fluid::equals),
                displaced,
                new MaterialSet(
                        materials,
                        other -> !displaced.contains(other.id()) && (!other.canMove() || other.fall() == Chance.NEVER)),
                new MaterialSet(materials, Material::isEmpty));
        filled = turned(maps.grid(0));
        open = turned(maps.grid(1));
        firm = turned(maps.grid(2));
        empty = turned(maps.grid(3));
        topRows = new int[Strips.count(width)];
        for (int column = 0; column < topRows.length; column++) {
            open.setStrip(column, -1, -1L);
            open.setStrip(column, height, edges.bottom() == Edge.OPEN ? -1L : 0);
        }
    }

    private BitGrid turned(BitGrid grid) {
        return upsideDown ? grid.upsideDown() : grid;
    }

    /** Turns a row of this map into a row of the world, or a row of the world into a row of this map. */
    int flip(int y) {
        return upsideDown ? height - 1 - y : y;
    }

    /**
     * Adjusts a salt for {@link RimCell#randomFor} to the place of the stored cells in the world. A cell then gets the
     * same random bits even after an endless world has grown, and its stored cells begin somewhere else.
     */
    long placedSalt(long salt, Dice dice) {
        Point origin = dice.origin();
        return RimCell.shiftedSalt(salt, origin.x(), upsideDown ? -origin.y() - height : origin.y());
    }

    /**
     * Notes that cells have changed in an area, which is given in rows of the world and must lie inside it. The map
     * shows the changes after the next {@link #refresh}.
     */
    void changed(int left, int top, int right, int bottom) {
        maps.changed(left, top, right, bottom);
        stale = true;
    }

    /**
     * Reads the changed cells again. Returns whether a change may touch the fluid: whether it lies in the row just
     * above the fluid's highest cell, or anywhere lower.
     */
    boolean refresh() {
        if (!stale) {
            return false;
        }
        stale = false;
        version++;
        int oldTopRow = topRow;
        int endOfChanges = -1;
        topRow = height;
        for (int column = 0; column < topRows.length; column++) {
            int top = maps.staleTop(column);
            int bottom = maps.staleBottom(column);
            if (top < bottom) {
                maps.refresh(column);
                int first = upsideDown ? height - bottom : top;
                endOfChanges = Math.max(endOfChanges, first + bottom - top);
                findTopRow(column, first, first + bottom - top);
            }
            topRow = Math.min(topRow, topRows[column]);
        }
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).accept(endOfChanges - 1);
        }
        return endOfChanges >= Math.min(oldTopRow, topRow);
    }

    /** Adds a watcher. Each {@link #refresh} that reads cells tells it the lowest row that may have changed. */
    void reportLowestChangeTo(IntConsumer watcher) {
        watchers.add(watcher);
    }

    private void findTopRow(int column, int firstChanged, int endOfChanges) {
        int endOfNewRows = Math.min(endOfChanges, topRows[column]);
        int y = firstFilledRow(column, firstChanged, endOfNewRows);
        topRows[column] = y < endOfNewRows ? y : firstFilledRow(column, topRows[column], height);
    }

    private int firstFilledRow(int column, int from, int until) {
        int y = from;
        for (int i = filled.index(column, y); y < until && filled.strips()[i] == 0; i += filled.rowStep()) {
            y++;
        }
        return y;
    }

    /**
     * Returns a number that changes whenever the map does, so that a caller can tell whether its own results are out of
     * date.
     */
    int version() {
        return version;
    }

    /** Returns the highest row that holds any of the fluid, or {@link #height} if there is none. */
    int topRow() {
        return topRow;
    }

    /** Returns the highest row of one strip column that holds any of the fluid, or {@link #height} if there is none. */
    int topRow(int column) {
        return topRows[column];
    }

    /** The open cells of a strip in the row below y. */
    long openBelow(int column, int y) {
        return open.strip(column, y + 1);
    }

    /** The open cells of a strip in the row above y. Above the top of the world, all cells count as open. */
    long openAbove(int column, int y) {
        return open.strip(column, y - 1);
    }

    /**
     * Returns the cells of a strip whose neighbour on the given side is open, or lies beyond an open edge of the world.
     */
    long withOpenSide(int column, int y, Heading side) {
        long own = open.strip(column, y);
        if (side == Heading.LEFT) {
            return own << 1 | open.strip(column - 1, y) >>> 63 | (column == 0 && isBeyondOpenEdge(-1) ? 1 : 0);
        }
        return own >>> 1
                | open.strip(column + 1, y) << 63
                | (column == (width - 1) >> 6 && isBeyondOpenEdge(width) ? 1L << (width - 1) : 0);
    }

    /** Counts the open cells on one side of a cell, as far as the first that is not open. The count is at most 64. */
    int openCellsBeside(int x, int y, Heading side) {
        int column = x >> 6;
        long own = open.strip(column, y);
        if (side == Heading.LEFT) {
            long west = open.strip(column - 1, y);
            return Long.numberOfLeadingZeros(~(own << 1 << (63 - (x & 63)) | west >>> x));
        }
        long east = open.strip(column + 1, y);
        return Long.numberOfTrailingZeros(~(own >>> 1 >>> x | east << (63 - (x & 63))));
    }

    boolean isInside(int x) {
        return x >= 0 && x < width;
    }

    boolean isBeyondOpenEdge(int x) {
        return x < 0 ? edges.left() == Edge.OPEN : x >= width && edges.right() == Edge.OPEN;
    }

    /**
     * Returns the cells of a strip that the bottom edge of the world supports: all if that edge is a wall, and
     * otherwise none.
     */
    long supportOfBottom() {
        return edges.bottom() == Edge.WALL ? -1L : 0;
    }

    /**
     * Returns the <em>buried</em> cells of a strip: those that hold the fluid, and lie right under something that can
     * fall and that the fluid cannot push away.
     */
    long buried(int column, int y) {
        return buriedAt(filled.index(column, y));
    }

    /** The first row from y upwards in which a strip column has a {@link #buried} cell, or 0 if there is none. */
    int buriedRowFrom(int column, int y) {
        int row = y;
        for (int i = filled.index(column, y); row >= topRows[column]; i -= filled.rowStep(), row--) {
            if (filled.strips()[i] != 0 && buriedAt(i) != 0) {
                return row;
            }
        }
        return 0;
    }

    private long buriedAt(int index) {
        int above = index - filled.rowStep();
        return filled.strips()[index] & ~(filled.strips()[above] | open.strips()[above] | firm.strips()[above]);
    }

    /**
     * Returns the first row from y upwards in which a strip column has a firm cell. The search stops at the row
     * {@code limit}, and then returns that row.
     */
    int firmRowFrom(int column, int y, int limit) {
        long[] strips = firm.strips();
        int row = y;
        for (int i = firm.index(column, y); row > limit && strips[i] == 0; i -= firm.rowStep()) {
            row--;
        }
        return row;
    }
}
