package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.BoundingBox;
import sandlab.grid.LongList;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.rule.MovementRule;

/**
 * Makes the winning moves that leave their strip column or cross a wrapped edge, one by one. They are few: about one in
 * 64 of the moves to a side. Each thread has its own instance.
 *
 * <p>A move into the next strip column is made at once, so two threads must keep two strip columns between them. A move
 * across a wrapped edge ends far away, where another thread may be working. So it waits until the threads have
 * finished.
 */
final class CrossingMoves {

    private final BitPlanes cells;
    private final Topology topology;
    private final BitResolver winners;

    /**
     * For each row, a long in which only bit {@code row % 64} is 1. So one long can hold a set of 64 neighbouring rows.
     */
    private final long[] rowBits;

    /** For each row, its bit from {@link #rowBits} if a move leaves the strip column in that row, and otherwise 0. */
    private final long[] leaving;

    /** Four numbers for each move across a wrapped edge: x and y of the cell that moves, and x and y of its target. */
    private final LongList wrapped = new LongList();

    CrossingMoves(BitPlanes cells, Topology topology, BitResolver winners) {
        this.cells = cells;
        this.topology = topology;
        this.winners = winners;
        leaving = cells.newMask();
        rowBits = cells.newMask();
        Arrays.setAll(rowBits, row -> 1L << row);
    }

    /**
     * Takes the crossing moves out of the resolver's winners. It makes those that only leave the strip column, and
     * keeps those that cross a wrapped edge for {@link #commitWrapped}. All moves must start inside the box.
     */
    void commit(BoundingBox restless) {
        Span span = winners.targets;
        if (topology.crossesWrappedEdge(restless, MovementRule.REACH)) {
            for (BitResolver.Winners moves : winners.all) {
                setAsideWrapped(moves, span);
            }
        }
        if (restless.left == span.x() || restless.right == span.x() + Strips.LENGTH) {
            commitLeaving(winners.slideLeft, winners.slideRight, span);
            commitLeaving(winners.climbLeft, winners.climbRight, span);
            commitLeaving(winners.flowLeft, winners.flowRight, span);
        }
    }

    private void commitLeaving(BitResolver.Winners leftward, BitResolver.Winners rightward, Span span) {
        long[] left = leftward.mask;
        long[] right = rightward.mask;
        if (leftward.isEmpty()) {
            return;
        }
        findLeaving(left, right, span);
        // The processor cannot predict which rows have a move. Collecting 64 rows in a long avoids an "if" for each.
        for (int first = span.from; first < span.until; first += Long.SIZE) {
            long rows = Span.unionOfRows(leaving, first, Math.min(first + Long.SIZE, span.until));
            for (long rest = Long.rotateRight(rows, first); rest != 0; ) {
                int row = first + Strips.first(rest);
                int goesRight = (int) ~left[row] & 1;
                int x = span.x() + goesRight * (Strips.LENGTH - 1);
                cells.swap(x, Span.y(row) - leftward.dy, x + 2 * goesRight - 1, Span.y(row));
                left[row] &= ~1L;
                right[row] &= ~((long) goesRight << 63);
                // A row can have a move at each end. If the one on the right is still to do, the row stays in the set.
                rest &= rest - 1 | right[row] >> 63;
            }
        }
    }

    private void findLeaving(long[] left, long[] right, Span span) {
        for (int i = span.from; i < span.until; i++) {
            leaving[i] = (left[i] << 63 | right[i]) >> 63 & rowBits[i];
        }
    }

    /** Takes the moves that cross a wrapped edge out of their mask, and keeps them for {@link #commitWrapped}. */
    private void setAsideWrapped(BitResolver.Winners moves, Span span) {
        long[] mask = moves.mask;
        long inWorld = cells.inWorld(span);
        int edgeX = moves.dx < 0 ? 0 : cells.width() - 1;
        long atSide = topology.edges().wrapsX() && moves.dx != 0 && Strips.start(edgeX) == span.x() ? 1L << edgeX : 0;
        for (int row = span.from; !moves.isEmpty() && row < span.until; row++) {
            int y = Span.y(row);
            long crossing = topology.y(y) == y ? atSide : inWorld;
            for (long rest = mask[row] & crossing; rest != 0; rest &= rest - 1) {
                int x = span.x() + Strips.first(rest);
                wrapped.add(x);
                wrapped.add(y - moves.dy);
                wrapped.add(topology.x(x + moves.dx));
                wrapped.add(topology.y(y));
            }
            mask[row] &= ~crossing;
        }
    }

    /** Makes the moves across wrapped edges. No worker thread may be running. */
    void commitWrapped() {
        for (int i = 0; i < wrapped.size(); i += 4) {
            cells.swap(
                    (int) wrapped.get(i), (int) wrapped.get(i + 1), (int) wrapped.get(i + 2), (int) wrapped.get(i + 3));
        }
        wrapped.clear();
    }
}
