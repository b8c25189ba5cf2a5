package sandlab.engine;

import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Dice;

/** The work of one phase of a step, for one run. */
@FunctionalInterface
public interface PhaseTask {
    void run(Dice dice, MoveListener listener);

    /** Joins some work with its own {@link #markRestlessCells}. */
    static PhaseTask of(PhaseTask work, Runnable markRestless) {
        return new PhaseTask() {
            @Override
            public void run(Dice dice, MoveListener listener) {
                work.run(dice, listener);
            }

            @Override
            public void markRestlessCells() {
                markRestless.run();
            }
        };
    }

    /** Called once, when a run starts or is restored. Keeps awake the cells that this phase could change. */
    default void markRestlessCells() {}

    /** Whether this phase may change a cell in a later step, although no cell is restless now. */
    default boolean canEndRest() {
        return false;
    }
}
