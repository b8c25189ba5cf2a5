package sandlab.grid;

/** Which edges of a world are open. Beyond those is empty, and cells that go there are gone; the others are walls. */
public record Edges(boolean left, boolean right, boolean top, boolean bottom) {
    public static final Edges CLOSED = new Edges(false, false, false, false);

    /** Whether a place outside the world is empty. A corner is, only if both of its edges are open. */
    public boolean isOpenAt(int x, int y, Rect world) {
        return (x >= 0 || left) && (x < world.width() || right) && (y >= 0 || top) && (y < world.height() || bottom);
    }
}
