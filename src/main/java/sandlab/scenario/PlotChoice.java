package sandlab.scenario;

/** The plots that share the third place in the window's row of plots. */
public enum PlotChoice {
    VISITED,
    BREAK_EVEN,
    MATERIALS,
    PROBES,
    /** The values along a line. */
    PROFILE,
    CHUNK;

    /** Whether it shows the engine's work, and not the world. */
    public boolean isAboutEngine() {
        return this == VISITED || this == BREAK_EVEN || this == CHUNK;
    }

    /** Whether a scenario has anything for it to show. */
    public boolean suits(Scenario scenario) {
        return (this != PROBES || !scenario.probes().isEmpty())
                && (this != PROFILE || !scenario.automaton().values().isEmpty());
    }

    public String title() {
        return switch (this) {
            case VISITED -> "Cells visited";
            case BREAK_EVEN -> "Break-even";
            case MATERIALS -> "Materials";
            case PROBES -> "Probes";
            case PROFILE -> "Along the line";
            case CHUNK -> "Chunk history";
        };
    }
}
