package sandlab.explain;

import java.util.Optional;
import sandlab.engine.Phase;

/**
 * How far into a step a {@link SlowMotionStep} has got.
 *
 * @param cursor in place, the cell that has just had its turn, and where it wanted to go
 */
public record StepProgress(Phase phase, String title, Optional<Explanation.Arrow> cursor) {}
