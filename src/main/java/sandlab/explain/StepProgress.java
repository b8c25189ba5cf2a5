package sandlab.explain;

import java.util.Optional;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;

/**
 * How far a {@link SlowMotionStep} has got.
 *
 * @param cursor in the in-place scheme, the cell that has just had its turn, and where it wanted to go
 */
public record StepProgress(Phase phase, String title, Optional<Explanation.Arrow> cursor) {
    /** Which checkerboard pass the phase is, from 0, or -1 if it is not a pass. */
    public int pass() {
        return Pipeline.PASSES.indexOf(phase);
    }

    /** Whether this is the decide phase or the resolve phase, which are shown with the cells' intents. */
    public boolean showsIntents() {
        return phase.equals(Pipeline.DECIDE) || phase.equals(Pipeline.RESOLVE);
    }
}
