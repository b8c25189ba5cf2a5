package sandlab.grid;

/** What lies beyond one edge of a world. */
public enum Edge {
    WALL,
    /** Nothing. A grain that moves there leaves the world. */
    OPEN,
    /** The opposite side of the world. */
    WRAP,
    /** More of the world, which starts empty. */
    ENDLESS
}
