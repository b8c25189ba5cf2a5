package sandlab.grid;

/** What a coin is for. Each purpose gets different coins. Add a new purpose at the end, or stored results change. */
public enum Purpose {
    FALL,
    SLIDE,
    FLOW,
    /** Left or right, for a cell that could go either way. */
    SIDE,
    /** Which cell wins, if one on the left and one on the right claim the same place. */
    CLAIM,
    /** Which cells a paint with a {@code fill} below 1 covers, when the world is created. */
    FILL,
    /** Which cells a paint with a {@code fill} below 1 covers, in a later edit. */
    EDIT,
    EMIT,
    REACT,
    /** Which neighbour a cell reacts with, and which cell wins if several choose the same neighbour. */
    PARTNER,
    LEVEL,
    /** The order of a row in the in-place scheme. */
    SHUFFLE,
    /** Which way a displaced cell is thrown. */
    SPLASH,
    /** Which cells a sink with a {@code chance} below 1 takes. */
    SINK,
    /** The choices in the stages that users write. */
    STAGE,
    /** The function {@code random()} of a formula. */
    FORMULA,
    /** Which cells leave something behind when they change their phase. */
    RESIDUE,
    /** How fast a blast throws a grain. */
    BLAST
}
