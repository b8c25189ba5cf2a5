package sandlab.body.terrain;

import java.util.Arrays;
import sandlab.body.physics.FloatingPowder;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.RigidBody;
import sandlab.grid.BitGrid;
import sandlab.grid.Edge;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.material.Kind;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;

/** Finds the ground that bodies collide with: solids and packed powder. */
public final class GroundScanner {
    /** Powder is packed if there is no gap within this many cells below it, and it does not float. */
    private static final int SUPPORT_DEPTH = 4;

    private final GridAccess grid;
    private final FloatingPowder floating;
    private final MaterialSet solids;
    private final MaterialSet solidsAndBodies;
    private final MaterialSet powders;
    private final BitGrid scratch;

    /** The cells that bodies carry as cargo. A body must not collide with its own cargo. */
    private final BitGrid carried;

    /** The carried cells that belong to a heap, which other bodies can stand on. */
    private final BitGrid heaped;

    public GroundScanner(GridAccess grid, FloatingPowder floating) {
        this.floating = floating;
        this.grid = grid;
        Materials materials = grid.materials();
        solidsAndBodies = new MaterialSet(materials, material -> material.kind() == Kind.SOLID);
        solids = new MaterialSet(materials, material -> material.kind() == Kind.SOLID && !grid.isBody(material));
        powders = new MaterialSet(materials, material -> material.kind() == Kind.POWDER);
        scratch = grid.newBitGrid();
        carried = grid.newBitGrid();
        heaped = grid.newBitGrid();
    }

    void markCargo(RigidBody body, boolean isCarried) {
        for (Point cell : body.cargo()) {
            carried.set(cell.x(), cell.y(), isCarried);
            if (body.carriesHeap) {
                heaped.set(cell.x(), cell.y(), isCarried);
            }
        }
    }

    /** Updates the three masks of a tile, and returns whether any mask changed. */
    boolean update(TileMask solidMask, TileMask underHeaps, TileMask overHeaps) {
        Rect tile = solidMask.tile;
        int top = tile.y() - solidMask.margin;
        int rows = solidMask.rowCount() + SUPPORT_DEPTH;
        long[] solid = read(solids, tile, top, rows);
        long[] powder = read(powders, tile, top, rows);
        long[] base = read(solidsAndBodies, tile, top, rows);
        int left = tile.x() - TileMask.FIRST_BIT;
        int floor = grid.bounds().height() - top;
        if (floor < rows && grid.edges().bottom() == Edge.WALL) {
            base[floor] = -1L;
        }
        boolean changed = false;
        for (int row = 0; row < solidMask.rowCount(); row++) {
            long supported = -1L;
            for (int below = row + SUPPORT_DEPTH; below > row; below--) {
                supported = base[below] | (powder[below] & supported);
            }
            long packed = powder[row] & supported & ~carried.bitsFrom(left, top + row);
            packed &= ~floatingAmong(packed, left, top + row);
            changed |= solidMask.update(row, solid[row]);
            long withHeaps = packed | (powder[row] & supported & heaped.bitsFrom(left, top + row));
            changed |= underHeaps.update(row, packed & runsOfThreeOrMore(packed | solid[row]));
            changed |= overHeaps.update(row, withHeaps & runsOfThreeOrMore(withHeaps | solid[row]));
        }
        return changed;
    }

    /** Updates a mask of the solids alone, and returns whether it changed. */
    boolean updateSolids(TileMask mask) {
        long[] solid = read(solids, mask.tile, mask.tile.y() - mask.margin, mask.rowCount());
        boolean changed = false;
        for (int row = 0; row < solid.length; row++) {
            changed |= mask.update(row, solid[row]);
        }
        return changed;
    }

    /** Returns those of some grains in a row that float. Bit 0 stands for the column {@code left}. */
    private long floatingAmong(long grains, int left, int y) {
        long found = 0;
        for (long rest = floating.isPossible() ? grains : 0; rest != 0; rest &= rest - 1) {
            found |= floating.isAt(left + Long.numberOfTrailingZeros(rest), y) ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    /** Clears runs of one or two bits. A body should push stray grains aside, and as colliders they would stop it. */
    private static long runsOfThreeOrMore(long row) {
        long middles = row & row << 1 & row >>> 1;
        return middles | middles << 1 | middles >>> 1;
    }

    private long[] read(MaterialSet wanted, Rect tile, int top, int rowCount) {
        Rect area = new Rect(tile.x() - TileMask.FIRST_BIT, top, TileMask.SIDE + 2 * TileMask.FIRST_BIT, rowCount)
                .intersection(grid.bounds());
        for (int column = area.x() / Strips.LENGTH; column < Strips.count(area.right()); column++) {
            grid.cells().select(wanted, column, area.y(), area.bottom(), scratch);
        }
        long[] rows = new long[rowCount];
        Arrays.setAll(rows, row -> scratch.bitsFrom(tile.x() - TileMask.FIRST_BIT, top + row));
        return rows;
    }
}
