package sandlab.engine.kernel;

import sandlab.grid.Dice;

/** The phases in which cells move, for one kernel and one scheme. Each works only on the awake chunks. */
public interface Movement {
    /** Adds the chunk's cells that do not rest to {@link Chunk#restless}. It changes no cell. */
    void markRestlessCells(Chunk chunk);

    /** Starts the movement of a step. In the double-buffered scheme, each awake cell forms its intent here. */
    void decide(Dice dice, boolean anyCellHasLifetime);

    /** Chooses a winner where several cells claim one target, unless the passes do that. */
    default void resolve(Dice dice) {}

    /** Moves cells. The passes are numbered from 0 to 3. */
    void runPass(int pass, Dice dice, MoveListener listener);
}
