package sandlab.engine;

/** A way to compute the automaton. Every mode gives the same cells. */
public enum Mode {
    /** Visits every cell in every step: the reference that the others are tested against. */
    NAIVE,
    /** Visits, in each chunk, only a rectangle around what moved or might. */
    DIRTY_RECT
}
