package sandlab.scenario;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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

    /** The overlays of a comparison of modes. */
    public static final Set<Overlay> OF_COMPARISON = Set.of(BORDERS, DIRTY);

    /** The headings under which menus list the overlays. */
    public enum Group {
        CELLS,
        ENGINE,
        BODIES;

        public String title() {
            return switch (this) {
                case CELLS -> "What the cells do";
                case ENGINE -> "How the engine works";
                case BODIES -> "Bodies";
            };
        }

        public List<Overlay> overlays() {
            return Stream.of(Overlay.values())
                    .filter(overlay -> overlay.group() == this)
                    .toList();
        }
    }

    public Group group() {
        return switch (this) {
            case RELIEF, CHANGES, DIFFERENCES, INTENTS, FLOW, PLUMBING -> Group.CELLS;
            case HEAT, PASSES, REDRAWN, BORDERS, DIRTY, NUMBERS -> Group.ENGINE;
            case COVERED, COLLIDERS, PARTICLES -> Group.BODIES;
        };
    }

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
