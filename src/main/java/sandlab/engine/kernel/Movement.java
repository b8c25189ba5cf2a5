package sandlab.engine.kernel;

import sandlab.grid.Dice;

/** The phases in which cells move, for one kernel and one scheme. Each works only on the awake chunks. */
public interface Movement {
    /** Adds the chunk's cells that do not rest to {@link Chunk#restless}. It changes no cell. */
    void markRestlessCells(Chunk chunk);

    /** Starts the movement of a step. Double-buffered, each cell forms its intent. In place, cells decide in the passes. */
    void decide(Dice dice, boolean anyCellHasLifetime);

    /** Chooses the winners of rival claims, unless the passes do that. */
    default void resolve(Dice dice) {}

    /** Moves cells. The passes are numbered from 0 to 3. */
    void runPass(int pass, Dice dice, MoveListener listener);
}
