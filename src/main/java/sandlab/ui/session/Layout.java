package sandlab.ui.session;

/** How the panes are used. */
public enum Layout {
    SINGLE,
    /** Several, step by step together, with their cells compared. */
    COMPARE,
    /** The same panes, each with the same time instead. */
    RACE
}
