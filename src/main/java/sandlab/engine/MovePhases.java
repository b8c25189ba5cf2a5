package sandlab.engine;

import java.util.List;
import sandlab.grid.Dice;
import sandlab.rule.MoveListener;

/** The part of a step in which cells move. */
interface MovePhases {
    List<Phase> phases();

    /** Marks the cells of a chunk that do not rest, and changes nothing. */
    void markRestlessCells(Chunk chunk);

    /** Hears, before each step's first phase, whether any cell has a lifetime. */
    void prepare(boolean hasTimers);

    void run(Phase phase, Dice dice, MoveListener listener);
}
