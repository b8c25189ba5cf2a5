package sandlab.grid;

/** Which edges of a world are open. A cell that crosses an open edge is removed. The other edges are walls. */
public record Edges(boolean left, boolean right, boolean top, boolean bottom) {
    public static final Edges CLOSED = new Edges(false, false, false, false);

    /** Whether a place outside the world is empty. A place beyond a corner is empty only if both edges are open. */
    public boolean isOpenAt(int x, int y, Rect world) {
        return (x >= 0 || left) && (x < world.width() || right) && (y >= 0 || top) && (y < world.height() || bottom);
    }
}
