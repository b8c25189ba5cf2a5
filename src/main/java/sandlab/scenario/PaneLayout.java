package sandlab.scenario;

/** How many panes the window shows, and how they are stepped. */
public enum PaneLayout {
    SINGLE,
    /** Several panes that all take the same steps together. */
    COMPARE,
    /** Several panes that each get the same processor time, so that a faster one gets ahead. */
    RACE
}
