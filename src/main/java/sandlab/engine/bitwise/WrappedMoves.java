package sandlab.engine.bitwise;

import sandlab.grid.Edges;
import sandlab.grid.LongList;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/**
 * The winning moves that cross a wrapped edge. Their targets are far away, where another thread may be working. So they
 * are set aside, and are committed one by one when the threads have finished. Each thread has its own list.
 */
final class WrappedMoves {
    private final BitPlanes cells;
    private final Topology topology;

    /** Four numbers for each move: x and y of the cell that moves, and x and y of its target. */
    private final LongList moves = new LongList();

    WrappedMoves(BitPlanes cells, Topology topology) {
        this.cells = cells;
        this.topology = topology;
    }

    /** Takes the moves by (dx, dy) that cross a wrapped edge out of a mask. It also drops the moves of ghost cells. */
    void takeFrom(long[] winners, Span span, int dx, int dy) {
        Edges edges = topology.edges();
        long inWorld = cells.inWorld(span);
        int edgeX = dx < 0 ? 0 : cells.width() - 1;
        long atSide = edges.wrapsX() && dx != 0 && Strips.start(edgeX) == span.x() ? 1L << edgeX : 0;
        for (int row = span.from; row < span.until; row++) {
            int y = Span.y(row);
            long crossing = topology.y(y + dy) == y + dy ? atSide : inWorld;
            for (long rest = winners[row] & crossing; rest != 0; rest &= rest - 1) {
                int x = span.x() + Strips.first(rest);
                moves.add(x);
                moves.add(y);
                moves.add(topology.x(x + dx));
                moves.add(topology.y(y + dy));
            }
            winners[row] &= inWorld & ~crossing;
        }
    }

    /** Swaps each cell with its target. No worker thread may be running. */
    void commit() {
        for (int i = 0; i < moves.size(); i += 4) {
            int x = (int) moves.get(i);
            int y = (int) moves.get(i + 1);
            int targetX = (int) moves.get(i + 2);
            int targetY = (int) moves.get(i + 3);
            int mover = cells.get(x, y);
            cells.set(x, y, cells.get(targetX, targetY));
            cells.set(targetX, targetY, mover);
        }
        moves.clear();
    }
}
