package sandlab.scenario;

import java.util.Set;

/** What can be drawn over the cells, bottom layer first. */
public enum Overlay {
    RELIEF("Relief (when zoomed in)"),
    HEAT("Time per chunk"),
    PASSES("Checkerboard passes"),
    REDRAWN("Chunks redrawn"),
    DIFFERENCES("Differences between panes"),
    BORDERS("Chunk borders"),
    DIRTY("Dirty rectangles"),
    INTENTS("Intents (when zoomed in)"),
    PLUMBING("Emitters and sinks"),
    COVERED("Cells that bodies cover"),
    COLLIDERS("Colliders"),
    PARTICLES("Particles' velocities");

    public static final Set<Overlay> DEFAULTS = Set.of(BORDERS, DIRTY);

    private final String title;

    Overlay(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
