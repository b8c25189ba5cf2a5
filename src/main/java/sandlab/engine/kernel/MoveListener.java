package sandlab.engine.kernel;

import java.util.List;
import java.util.function.UnaryOperator;
import sandlab.grid.Point;
import sandlab.rule.Intent;

/**
 * Receives each turn of the in-place scheme, each attempt of a random stage, and each move that levelling makes. It must not change a cell. Any worker
 * thread may call it.
 */
public interface MoveListener {
    MoveListener NONE = new MoveListener() {};

    /**
     * A cell of fluid that levelling moves from the top of its pool to an outlet.
     *
     * @param rowsDown how far the outlet is below the top, also across a wrapped edge
     * @param cycle every place that changes, with the top and the outlet. Each gives its content to the next, and the last gives to the first
     */
    record Transfer(Point top, Point outlet, int rowsDown, List<Point> cycle) {
        /** Where the content of one of the cycle's places goes. */
        public Point after(Point place) {
            return cycle.get((cycle.indexOf(place) + 1) % cycle.size());
        }

        /** Where the new content of one of the cycle's places comes from. */
        public Point before(Point place) {
            return cycle.get(Math.floorMod(cycle.indexOf(place) - 1, cycle.size()));
        }
    }

    /** Called in the in-place scheme, just before the rule is asked about a cell. */
    default void beforeTurn(int x, int y) {}

    /** Called in the in-place scheme, after the turn of a cell that does not rest. */
    default void afterTurn(int x, int y, Intent intent, boolean moved) {}

    /** Called before each attempt of a random stage, which are numbered from 0. An attempt is not made if its cell sleeps. */
    default void beforeAttempt(int attempt, int x, int y, boolean isMade) {}

    default void afterTransfer(Transfer transfer) {}

    /** Called when levelling has squeezed a cell of liquid out of something that falls. */
    default void afterSqueeze(Point from, Point to) {}

    /** Returns a listener that adds (dx, dy) to each place, and then tells this one. */
    default MoveListener shiftedBy(int dx, int dy) {
        MoveListener told = this;
        UnaryOperator<Point> shift = place -> new Point(place.x() + dx, place.y() + dy);
        return new MoveListener() {
            @Override
            public void beforeTurn(int x, int y) {
                told.beforeTurn(x + dx, y + dy);
            }

            @Override
            public void beforeAttempt(int attempt, int x, int y, boolean isMade) {
                told.beforeAttempt(attempt, x + dx, y + dy, isMade);
            }

            @Override
            public void afterTurn(int x, int y, Intent intent, boolean moved) {
                told.afterTurn(x + dx, y + dy, intent, moved);
            }

            @Override
            public void afterTransfer(Transfer transfer) {
                told.afterTransfer(new Transfer(
                        shift.apply(transfer.top),
                        shift.apply(transfer.outlet),
                        transfer.rowsDown,
                        transfer.cycle.stream().map(shift).toList()));
            }

            @Override
            public void afterSqueeze(Point from, Point to) {
                told.afterSqueeze(shift.apply(from), shift.apply(to));
            }
        };
    }
}
