package sandlab.sim;

/** Why a headless run ended. If several hold at once, the first counts. */
public enum EndReason {
    /** A probe reached a limit of {@code stop}. */
    PROBE,
    REST,
    STEPS
}
