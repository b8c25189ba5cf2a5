package sandlab.engine.bitwise;

import java.util.function.IntFunction;
import sandlab.grid.BoundingBox;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/** Keeps the {@link Topology ghost cells} of a plane equal to the real cells. */
final class GhostBits {
    private GhostBits() {}

    /**
     * Updates the bits of an area that lie beyond a wrapped edge, up to {@code margin} cells from it.
     *
     * @param plane gives the mask of each strip column
     * @param dy how many rows further down the plane stores the bit of each cell
     */
    static void update(IntFunction<long[]> plane, int dy, Topology topology, BoundingBox area, int margin) {
        Rect world = topology.world();
        int marginX = topology.edges().wrapsX() ? margin : 0;
        int marginY = topology.edges().wrapsY() ? margin : 0;
        Rect near = area.toRect()
                .intersection(Rect.between(-marginX, -marginY, world.right() + marginX, world.bottom() + marginY));
        if (near.isEmpty()) {
            return;
        }
        Topology.StripSource real = (column, y) -> plane.apply(column + BitPlanes.column(0))[BitPlanes.row(y + dy)];
        for (int start = Strips.start(near.x()); start < near.right(); start += Strips.LENGTH) {
            long inArea = Strips.span(start, near.x(), near.right());
            long inWorld = start >= 0 && start < world.width() ? Strips.span(start, 0, world.width()) : 0;
            long[] strips = plane.apply(BitPlanes.column(start));
            for (int y = near.y(); y < near.bottom(); y++) {
                long ghosts = y >= 0 && y < world.height() ? inArea & ~inWorld : inArea;
                if (ghosts != 0) {
                    int row = BitPlanes.row(y + dy);
                    strips[row] ^= (strips[row] ^ topology.bitsFrom(start, y, real)) & ghosts;
                }
            }
        }
    }
}
