package sandlab.engine.bitwise;

import java.util.function.IntFunction;
import sandlab.grid.BoundingBox;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/**
 * Keeps the {@link Topology ghost cells} of a plane up to date. A ghost cell lies beyond a wrapped edge, and is a copy
 * of a real cell at the opposite edge.
 */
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
        int top = Math.max(area.top, -marginY);
        int bottom = Math.min(area.bottom, world.bottom() + marginY);
        int right = Math.min(area.right, world.right() + marginX);
        // Each round copies a piece that lies within one strip column, and whose source does too.
        for (int x = Math.max(area.left, -marginX); x < right && top < bottom; ) {
            int source = topology.x(x);
            int length = Math.min(
                    Strips.LENGTH - Math.max(x & 63, source & 63), Math.min(right - x, world.right() - source));
            long piece = Strips.span(Strips.start(x), x, x + length);
            long[] from = plane.apply(BitPlanes.column(source));
            long[] to = plane.apply(BitPlanes.column(x));
            for (int y = top; y < bottom; ) {
                int sourceY = topology.y(y);
                int rows = Math.min(bottom - y, world.bottom() - sourceY);
                if (source != x || sourceY != y) {
                    copy(from, BitPlanes.row(sourceY + dy), to, BitPlanes.row(y + dy), rows, x - source, piece);
                }
                y += rows;
            }
            x += length;
        }
    }

    private static void copy(long[] from, int fromRow, long[] to, int toRow, int rows, int dx, long piece) {
        if (fromRow == toRow) {
            // The compiler can use vector instructions only if both masks have the same index.
            for (int i = toRow; i < toRow + rows; i++) {
                to[i] ^= (to[i] ^ Span.between(from[i], from[i], -dx)) & piece;
            }
        } else {
            for (int i = 0; i < rows; i++) {
                to[toRow + i] ^= (to[toRow + i] ^ Long.rotateLeft(from[fromRow + i], dx)) & piece;
            }
        }
    }
}
