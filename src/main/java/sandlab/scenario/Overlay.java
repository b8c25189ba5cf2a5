package sandlab.scenario;

import java.util.Set;

/** What the window can draw over the cells, from the bottom layer to the top. */
public enum Overlay {
    RELIEF,
    /** How often each cell has changed lately. */
    CHANGES,
    /** The time spent on each chunk. */
    HEAT,
    PASSES,
    REDRAWN,
    DIFFERENCES,
    BORDERS,
    DIRTY,
    /** The number of each chunk. */
    NUMBERS,
    INTENTS,
    /** The mean flow of the last steps, as arrows. */
    FLOW,
    /** The emitters and sinks. */
    PLUMBING,
    COVERED,
    COLLIDERS,
    PARTICLES;

    public static final Set<Overlay> DEFAULTS = Set.of(BORDERS, DIRTY);

    /** Returns the name that menus show. */
    public String title() {
        return switch (this) {
            case RELIEF -> "Relief (when zoomed in)";
            case CHANGES -> "How often cells change";
            case FLOW -> "Mean flow";
            case HEAT -> "Time per chunk";
            case PASSES -> "Checkerboard passes";
            case REDRAWN -> "Chunks redrawn";
            case DIFFERENCES -> "Differences between panes";
            case BORDERS -> "Chunk borders";
            case DIRTY -> "Dirty rectangles";
            case NUMBERS -> "Chunk numbers";
            case INTENTS -> "Intents (when zoomed in)";
            case PLUMBING -> "Emitters and sinks";
            case COVERED -> "Cells that bodies cover";
            case COLLIDERS -> "Colliders";
            case PARTICLES -> "Particle velocities";
        };
    }

    /** Whether any of some overlays shows what has happened lately, so that the run must be watched. */
    public static boolean anyShowsMotion(Set<Overlay> overlays) {
        return overlays.contains(CHANGES) || overlays.contains(FLOW);
    }
}
