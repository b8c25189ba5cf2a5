package sandlab.engine.kernel;

import sandlab.grid.Point;
import sandlab.rule.Intent;

/** Hears of the moves whose order matters, as they are made. It must change nothing. Any worker thread may call it. */
public interface MoveListener {
    MoveListener NONE = new MoveListener() {};

    /**
     * A cell of liquid that levelling carries from the top of its pool to an outlet.
     *
     * @param displacedTo where what was in the outlet goes
     * @param head how many rows the top lies above the outlet
     */
    record Transfer(Point top, Point outlet, Point displacedTo, int head) {}

    /** In place: the rule is about to be asked about this cell. */
    default void beforeTurn(int x, int y) {}

    /** In place: a cell that does not rest has had its turn. */
    default void afterTurn(int x, int y, Intent intent, boolean moved) {}

    default void afterTransfer(Transfer transfer) {}
}
