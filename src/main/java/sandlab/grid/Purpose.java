package sandlab.grid;

/** What a random word is for. Each purpose has a stream of its own; new ones go last, or results change. */
public enum Purpose {
    FALL,
    SLIDE,
    FLOW,
    /** Left or right, for a cell that could go either way. */
    SIDE,
    /** Left or right, for a cell that is claimed from both. */
    CLAIM,
    /** Which cells a partial fill covers, in the first paint. */
    FILL,
    /** The same, in a later edit. */
    EDIT,
    EMIT,
    REACT,
    /** Which neighbour a cell reacts with, and who comes first if several want it. */
    PARTNER,
    LEVEL,
    /** The order of a row in the in-place scheme. */
    SHUFFLE,
    /** Which way a displaced cell is thrown. */
    SPLASH
}
