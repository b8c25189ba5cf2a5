package sandlab.sim;

import sandlab.engine.Phase;
import sandlab.rule.Witness;

/** Looks at a simulation between the phases of a step. It must change nothing. */
public interface Observer extends Witness {
    void after(Phase phase);
}
