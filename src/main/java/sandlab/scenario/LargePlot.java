package sandlab.scenario;

/** Which of the three places in the row of plots has most of the screen. */
public enum LargePlot {
    NONE,
    STEP_TIME,
    CHUNK_TIME,
    /** The place whose plot is a {@link PlotChoice}. */
    THIRD
}
