package sandlab.scenario;

import java.util.Set;

/** What the window can draw over the cells, from the bottom layer to the top. */
public enum Overlay {
    RELIEF,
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
    /** The emitters and sinks. */
    PLUMBING,
    COVERED,
    COLLIDERS,
    PARTICLES;

    public static final Set<Overlay> DEFAULTS = Set.of(BORDERS, DIRTY);
}
