package sandlab.scenario;

/** How many panes the window shows, and how they are stepped. */
public enum PaneLayout {
    SINGLE,
    /** Several panes in lockstep. */
    COMPARE,
    /** Several panes, each of which gets the same time. */
    RACE
}
