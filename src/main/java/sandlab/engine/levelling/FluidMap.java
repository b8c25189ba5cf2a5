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
 * A few bits for each cell, for one fluid: the cell is filled with it, is open to it, is firm (never falls), or is empty.
 *
 * <p>The map of a gas is upside down. So the other classes can treat every fluid as a liquid, and only {@link #flip}
 * knows the difference.
 */
final class FluidMap {
    final Material fluid;
    final int width;
    final int height;
    final Edges edges;
    final BitGrid filled;
    final BitGrid open;
    final BitGrid firm;

    final BitGrid empty;

    /** The materials that are open to the fluid. */
    final MaterialSet displaced;

    private final MaterialMaps maps;
    private final boolean upsideDown;

    /** For each strip column, the highest row that holds any of the fluid, or {@link #height}. */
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

    /** Returns a salt for {@link RimCell#randomFor} that gives a cell the same bits wherever the stored cells begin. */
    long placedSalt(long salt, Dice dice) {
        Point origin = dice.origin();
        return RimCell.shiftedSalt(salt, origin.x(), upsideDown ? -origin.y() - height : origin.y());
    }

    /** Notes that cells have changed in an area inside the world. The map shows them after the next {@link #refresh}. */
    void changed(int left, int top, int right, int bottom) {
        maps.changed(left, top, right, bottom);
        stale = true;
    }

    /** Reads the changed cells again. Returns whether any is near the fluid: at most one row above all of it. */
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

    /** After each refresh, tells a watcher the lowest row that may have changed. */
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

    /** A number that changes whenever the map does. */
    int version() {
        return version;
    }

    /** The highest row that holds any of the fluid. */
    int topRow() {
        return topRow;
    }

    /** The highest row of one strip column that holds any of the fluid. */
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

    /** The cells of a strip that have an open cell, or an open edge, on one side. */
    long withOpenSide(int column, int y, Heading side) {
        long own = open.strip(column, y);
        if (side == Heading.LEFT) {
            return own << 1 | open.strip(column - 1, y) >>> 63 | (column == 0 && isBeyondOpenEdge(-1) ? 1 : 0);
        }
        return own >>> 1
                | open.strip(column + 1, y) << 63
                | (column == (width - 1) >> 6 && isBeyondOpenEdge(width) ? 1L << (width - 1) : 0);
    }

    /** Counts the open cells that follow each other on one side of a cell, up to 64. */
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

    /** The cells that the bottom edge supports: a closed bottom carries every cell on it, and any other carries none. */
    long supportOfBottom() {
        return edges.bottom() == Edge.WALL ? -1L : 0;
    }

    /** The cells of a strip that hold the fluid, and on which something heavier lies that can fall. */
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

    /** The first row from y upwards in which a strip column has a firm cell, or {@code limit} if there is none below that. */
    int firmRowFrom(int column, int y, int limit) {
        long[] strips = firm.strips();
        int row = y;
        for (int i = firm.index(column, y); row > limit && strips[i] == 0; i -= firm.rowStep()) {
            row--;
        }
        return row;
    }
}
