package sandlab.engine;

import java.util.List;
import sandlab.grid.Dice;

/** The part of a step in which cells move: one of the schemes. */
interface MovePhases {
    List<Phase> phases();

    void run(Phase phase, Dice dice);
}
