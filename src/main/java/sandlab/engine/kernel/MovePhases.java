package sandlab.engine.kernel;

import java.util.List;
import sandlab.engine.Phase;
import sandlab.grid.Dice;

/** The part of a step in which cells move. */
public interface MovePhases {
    List<Phase> phases();

    /** Marks the cells of a chunk that do not rest, and changes nothing. */
    void markRestlessCells(Chunk chunk);

    /** Hears, before each step's first phase, whether any cell has a lifetime. */
    void prepare(boolean hasTimers);

    void run(Phase phase, Dice dice, MoveListener listener);
}
