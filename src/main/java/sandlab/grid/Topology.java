package sandlab.grid;

import java.util.function.Consumer;
import sandlab.material.Material;

/**
 * A world's size and edges, which together say where a position leads. Beyond a wrapped edge lie the cells of the
 * opposite side.
 *
 * <p>The engine keeps copies of those cells in the margin around the world, so that a rule can read its neighbours
 * without testing for edges. The copies are called <em>ghost cells</em>. They are only read, and never written.
 */
public record Topology(Rect world, Edges edges) {
    /** Gives the bits of one {@link Strips strip} of the world. Strip columns count from 0. */
    @FunctionalInterface
    public interface StripSource {
        long strip(int column, int y);
    }

    /** Moves x into the world if the left and right edges wrap. Otherwise it stays as it is. */
    public int x(int x) {
        return edges.wrapsX() && (x < 0 || x >= world.width()) ? Math.floorMod(x, world.width()) : x;
    }

    /** Moves y into the world if the top and bottom edges wrap. Otherwise it stays as it is. */
    public int y(int y) {
        return edges.wrapsY() && (y < 0 || y >= world.height()) ? Math.floorMod(y, world.height()) : y;
    }

    public Point wrap(Point place) {
        return new Point(x(place.x()), y(place.y()));
    }

    /** Whether a position is a cell of the world, directly or across a wrapped edge. */
    public boolean isCell(int x, int y) {
        return world.contains(x(x), y(y));
    }

    /** The material at any position. Beyond an edge that does not wrap, it is empty or {@link Material#WALL}. */
    public int materialAt(CellStore cells, int x, int y) {
        if (world.contains(x, y)) {
            return cells.materialAt(x, y);
        } else if (isCell(x, y)) {
            return cells.materialAt(x(x), y(y));
        }
        return edges.isOpenAt(x, y, world) ? Material.EMPTY : Material.WALL;
    }

    /** Whether an area, with a margin around it, reaches across a wrapped edge. */
    public boolean crossesWrappedEdge(BoundingBox area, int margin) {
        return (edges.wrapsX() && (area.left < margin || area.right + margin > world.width()))
                || (edges.wrapsY() && (area.top < margin || area.bottom + margin > world.height()));
    }

    /**
     * Imagine that the world is repeated beyond its wrapped edges. This calls the action with each repetition of an
     * area that lies in the world or within the margin around it. The area itself is left out.
     */
    public void forEachRepetition(BoundingBox area, int margin, Consumer<BoundingBox> action) {
        if (!crossesWrappedEdge(area, margin)) {
            return;
        }
        int columns = edges.wrapsX() ? 2 * CellStore.MAX_REACH / world.width() + 1 : 0;
        int rows = edges.wrapsY() ? 2 * CellStore.MAX_REACH / world.height() + 1 : 0;
        Rect near = world.grown(margin);
        var repetition = new BoundingBox();
        for (int row = -rows; row <= rows; row++) {
            for (int column = -columns; column <= columns; column++) {
                repetition.clear();
                repetition.includeShifted(area, column * world.width(), row * world.height());
                if ((row != 0 || column != 0) && repetition.overlaps(near)) {
                    action.accept(repetition);
                }
            }
        }
    }

    /** Calls the action for each ghost cell of an area that is at most {@code margin} cells from the world. */
    public void forEachGhost(BoundingBox area, int margin, Region.CellAction action) {
        area.toRect().intersection(world.grown(margin)).forEachCellOutside(world, (x, y) -> {
            if (isCell(x, y)) {
                action.at(x, y);
            }
        });
    }

    /** Returns the bits of the 64 positions from (x, y) to the right. A position that is no cell gives 0. */
    public long bitsFrom(int x, int y, StripSource source) {
        int row = y(y);
        long bits = 0;
        int done = edges.wrapsX() ? 0 : Math.max(0, world.x() - x);
        while (done < Strips.LENGTH && world.contains(x(x + done), row)) {
            int at = x(x + done);
            int count = Math.min(Strips.LENGTH - Math.max(done, at & 63), world.right() - at);
            bits |= (source.strip(at >> 6, row) >>> at & -1L >>> -count) << done;
            done += count;
        }
        return bits;
    }
}
