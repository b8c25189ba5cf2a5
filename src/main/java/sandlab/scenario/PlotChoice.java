package sandlab.scenario;

/** The plots that share the third place in the window's row of plots. */
public enum PlotChoice {
    VISITED,
    BREAK_EVEN,
    MATERIALS,
    PROBES,
    /** The values along a line. */
    PROFILE,
    CHUNK
}
