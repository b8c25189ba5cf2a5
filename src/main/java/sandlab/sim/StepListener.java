package sandlab.sim;

import sandlab.engine.kernel.MoveListener;

/** Watches a simulation between the phases of a step. It must not change the simulation. */
public interface StepListener extends MoveListener {
    void before(Phase phase);

    void after(Phase phase);
}
