package sandlab.sim;

/** Why a run without the window ended. If several reasons are true at once, the first in this list counts. */
public enum EndReason {
    /** A probe reached a limit of {@code stop}. */
    PROBE,
    REST,
    STEPS
}
