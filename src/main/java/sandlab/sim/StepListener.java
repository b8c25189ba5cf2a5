package sandlab.sim;

import sandlab.engine.Phase;
import sandlab.engine.kernel.MoveListener;

/** Looks at a simulation between the phases of a step. It must change nothing. */
public interface StepListener extends MoveListener {
    void after(Phase phase);
}
