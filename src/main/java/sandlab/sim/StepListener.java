package sandlab.sim;

import sandlab.engine.kernel.MoveListener;

/** Watches a simulation between the phases of a step. It must not change the simulation. */
public interface StepListener extends MoveListener {
    StepListener NOBODY = new StepListener() {};

    default void before(Phase phase) {}

    default void after(Phase phase) {}
}
