package sandlab.engine.bitwise;

import sandlab.grid.BoundingBox;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/** Keeps the {@link Topology ghost cells} of a plane equal to the real cells. */
final class GhostBits {
    private GhostBits() {}

    /** Updates the bits of an area that lie outside the world, up to {@code margin} cells from it. */
    static void update(long[][] plane, Topology topology, BoundingBox area, int margin) {
        Rect world = topology.world();
        Rect near = area.toRect().intersection(world.grown(margin));
        Topology.StripSource real = (column, y) -> plane[column + BitPlanes.column(0)][BitPlanes.row(y)];
        for (int start = Strips.start(near.x()); start < near.right(); start += Strips.LENGTH) {
            long inArea = Strips.span(start, near.x(), near.right());
            long inWorld = start >= 0 && start < world.width() ? Strips.span(start, 0, world.width()) : 0;
            long[] strips = plane[BitPlanes.column(start)];
            for (int y = near.y(); y < near.bottom(); y++) {
                long ghosts = y >= 0 && y < world.height() ? inArea & ~inWorld : inArea;
                if (ghosts != 0) {
                    int row = BitPlanes.row(y);
                    strips[row] ^= (strips[row] ^ topology.bitsFrom(start, y, real)) & ghosts;
                }
            }
        }
    }
}
