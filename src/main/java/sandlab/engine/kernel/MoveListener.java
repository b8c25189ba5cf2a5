package sandlab.engine.kernel;

import sandlab.grid.Point;
import sandlab.rule.Intent;

/**
 * Receives each turn of the in-place scheme, and each move that levelling makes. It must not change a cell. Any worker
 * thread may call it.
 */
public interface MoveListener {
    MoveListener NONE = new MoveListener() {};

    /**
     * A cell of liquid that levelling moves from the top of its pool to an outlet.
     *
     * @param displacedTo the place to which the old content of the outlet is moved
     * @param head how many rows the top is above the outlet
     */
    record Transfer(Point top, Point outlet, Point displacedTo, int head) {}

    /** Called in the in-place scheme, just before the rule is asked about a cell. */
    default void beforeTurn(int x, int y) {}

    /** Called in the in-place scheme, after the turn of a cell that does not rest. */
    default void afterTurn(int x, int y, Intent intent, boolean moved) {}

    default void afterTransfer(Transfer transfer) {}
}
