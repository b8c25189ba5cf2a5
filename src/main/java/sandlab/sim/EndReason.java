package sandlab.sim;

import java.util.Optional;
import sandlab.scenario.StopCondition;

/** Why a run without the window ended. If several reasons are true at once, the first in this list counts. */
public enum EndReason {
    /** A probe reached a limit of {@code stop}. */
    PROBE,
    REST,
    STEPS,
    /** An endless world would have to grow beyond the largest size. */
    EDGE;

    /** Why a run ends at its current step, or empty if it goes on. */
    static Optional<EndReason> of(Simulation run) {
        StopCondition stop = run.scenario().stop();
        if (!stop.limits().isEmpty() && stop.isLimitReachedBy(run.readings())) {
            return Optional.of(PROBE);
        } else if (stop.atRest() && run.isAtRest()) {
            return Optional.of(REST);
        }
        if (run.step() >= run.scenario().steps()) {
            return Optional.of(STEPS);
        }
        return run.hasRoom() ? Optional.empty() : Optional.of(EDGE);
    }
}
