package sandlab.engine;

import sandlab.rule.Rules;

/** A way to compute the automaton. Every mode gives the same cells. */
public enum Mode {
    /** Visits every cell in every step: the reference that the others are tested against. */
    NAIVE,
    /** Visits, in each chunk, only a rectangle around what moved or might. */
    DIRTY_RECT,
    /** Visits such rectangles 64 cells at a time. */
    BITWISE;

    public static Mode fastestFor(Rules.Scheme scheme) { return BITWISE.serves(scheme) ? BITWISE : DIRTY_RECT; }

/** In place, each move depends on the one before it, so no two cells can be decided at once. */
    public boolean serves(Rules.Scheme scheme) {
        return this != BITWISE || scheme == Rules.Scheme.DOUBLE_BUFFERED;
    }
}
