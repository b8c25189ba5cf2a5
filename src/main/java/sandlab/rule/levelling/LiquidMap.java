package sandlab.rule.levelling;

import sandlab.grid.BitGrid;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Strips;
import sandlab.material.Chance;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/** The world as one liquid sees it, a bit for each cell: where it is, where it could go, and what holds things up. */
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
    private final int[] cellsInRow;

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
        cellsInRow = new int[height];
        for (int y = 0; y < height; y++) {
            for (int column = 0; column < Strips.count(width); column++) {
                refresh(cells, column, y);
            }
        }
    }

    /** Reads one strip again. */
    void refresh(CellStore cells, int column, int y) {
        int start = column * Strips.LENGTH;
        long now = cells.strip(itself, start, y);
        cellsInRow[y] += Long.bitCount(now) - Long.bitCount(filled.strip(column, y));
        filled.setStrip(column, y, now);
        open.setStrip(column, y, cells.strip(displaced, start, y));
        firm.setStrip(column, y, cells.strip(neverFalling, start, y));
    }

    /** The highest row that holds any of the liquid, or the height if none does. */
    int topRow() {
        int y = 0;
        while (y < height && cellsInRow[y] == 0) {
            y++;
        }
        return y;
    }

    boolean hasLiquidInRow(int y) {
        return cellsInRow[y] > 0;
    }

    /** The open cells of a strip in the row below y. */
    long openBelow(int column, int y) {
        return y + 1 < height ? open.strip(column, y + 1) : edges.bottom() ? -1L : 0;
    }

    /** The same for the row above. The top of the world counts as sky. */
    long openAbove(int column, int y) {
        return y > 0 ? open.strip(column, y - 1) : -1L;
    }

    boolean isInside(int x) {
        return x >= 0 && x < width;
    }
}
