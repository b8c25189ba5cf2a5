package sandlab.grid;

/**
 * What lies beyond the edges of a world. The first four values say which edges are open. An edge that is neither open
 * nor wrapped is a wall.
 *
 * @param wrapsX whether the left edge is joined to the right one
 * @param wrapsY whether the top edge is joined to the bottom one
 */
public record Edges(boolean left, boolean right, boolean top, boolean bottom, boolean wrapsX, boolean wrapsY) {
    public static final Edges CLOSED = new Edges(false, false, false, false, false, false);

    /** Whether a place outside the world is not a wall. Beyond a corner, that needs both edges to be no wall. */
    public boolean isOpenAt(int x, int y, Rect world) {
        return (wrapsX || ((x >= 0 || left) && (x < world.width() || right)))
                && (wrapsY || ((y >= 0 || top) && (y < world.height() || bottom)));
    }

    /** The world with a margin beyond each edge that is open or wraps. */
    public Rect growWhereOpen(Rect world, int margin) {
        return Rect.between(
                left || wrapsX ? -margin : 0,
                top || wrapsY ? -margin : 0,
                world.width() + (right || wrapsX ? margin : 0),
                world.height() + (bottom || wrapsY ? margin : 0));
    }

    public Edges upsideDown() {
        return new Edges(left, right, /* top= */ bottom, /* bottom= */ top, wrapsX, wrapsY);
    }

    public boolean anyOpen() {
        return left || right || top || bottom;
    }

    public boolean wraps() {
        return wrapsX || wrapsY;
    }
}
