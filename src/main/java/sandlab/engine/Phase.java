package sandlab.engine;

/** A part of a step. A simulation may stop after any of them. */
public enum Phase {
    /** Edits, events, emitters and sinks. */
    EDIT,
    /** Reactions and decay. */
    REACT,
    DECIDE,
    RESOLVE,
    /** The first of the four checkerboard passes, in which cells move. */
    PASS_1,
    PASS_2,
    PASS_3,
    PASS_4,
    LEVEL,
    /** Bodies and particles. */
    BODIES;

    public boolean isPass() {
        return pass() >= 0 && compareTo(PASS_4) <= 0;
    }

    /** Which pass this is, from 0. */
    public int pass() {
        return ordinal() - PASS_1.ordinal();
    }
}
