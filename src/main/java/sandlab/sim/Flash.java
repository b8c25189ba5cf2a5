package sandlab.sim;

import sandlab.grid.Blast;

/** The light of a blast that went off in a step. */
public record Flash(Blast blast, int step) {
    /** For how many steps a flash can be seen. */
    public static final int STEPS = 10;
}
