package sandlab.engine.levelling;

import sandlab.grid.BitGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Heading;
import sandlab.grid.Strips;
import sandlab.material.Chance;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/** Three bits for each cell, for one liquid: the cell is filled with it, is open to it, or is firm (never falls). */
final class LiquidMap {
    final Material liquid;
    final int width;
    final int height;
    final Edges edges;
    final BitGrid filled;
    final BitGrid open;
    final BitGrid firm;

    private final MaterialSet itself;
    private final MaterialSet displaced;
    private final MaterialSet neverFalling;

    private int topRow;

    LiquidMap(Material liquid, Automaton automaton, CellStore cells) {
        this.liquid = liquid;
        width = cells.width();
        height = cells.height();
        edges = automaton.edges();
        filled = new BitGrid(width, height);
        open = new BitGrid(width, height);
        firm = new BitGrid(width, height);
        Materials materials = automaton.materials();
        itself = new MaterialSet(materials, liquid::equals);
        displaced = new MaterialSet(materials, liquid::displaces);
        neverFalling = new MaterialSet(
                materials, other -> !liquid.displaces(other) && (!other.canMove() || other.fall() == Chance.NEVER));
        for (int column = 0; column < Strips.count(width); column++) {
            refresh(cells, column, 0, height);
        }
    }

    /** Reads the cells again, in some rows of one strip column. */
    void refresh(CellStore cells, int column, int top, int bottom) {
        cells.select(itself, column, top, bottom, filled);
        cells.select(displaced, column, top, bottom, open);
        cells.select(neverFalling, column, top, bottom, firm);
        for (int y = top; y < Math.min(bottom, topRow); y++) {
            topRow = filled.strip(column, y) == 0 ? topRow : y;
        }
    }

    /** No row above this one holds any of the liquid. */
    int topRow() {
        return topRow;
    }

    /** Moves {@link #topRow} down to the highest row that holds any of the liquid. */
    void findTopRow() {
        while (topRow < height && filled.isRowEmpty(topRow)) {
            topRow++;
        }
    }

    /** The open cells of a strip in the row below y. */
    long openBelow(int column, int y) {
        return y + 1 < height ? open.strip(column, y + 1) : edges.bottom() ? -1L : 0;
    }

    /** The open cells of a strip in the row above y. Above the top of the world, all cells count as open. */
    long openAbove(int column, int y) {
        return y > 0 ? open.strip(column, y - 1) : -1L;
    }

    /** Counts the open cells that follow each other on one side of a cell, up to 64. */
    int openCellsBeside(int x, int y, Heading side) {
        int column = x >> 6;
        long own = open.strip(column, y);
        if (side == Heading.LEFT) {
            long west = column > 0 ? open.strip(column - 1, y) : 0;
            return Long.numberOfLeadingZeros(~(own << 1 << (63 - (x & 63)) | west >>> x));
        }
        long east = column + 1 < Strips.count(width) ? open.strip(column + 1, y) : 0;
        return Long.numberOfTrailingZeros(~(own >>> 1 >>> x | east << (63 - (x & 63))));
    }

    boolean isInside(int x) {
        return x >= 0 && x < width;
    }
}
