package sandlab.grid;

import java.util.List;

/** The four edges of a world. If one of them wraps, so does the opposite one. */
public record Edges(Edge left, Edge right, Edge top, Edge bottom) {
    public static final Edges CLOSED = new Edges(Edge.WALL, Edge.WALL, Edge.WALL, Edge.WALL);

    /** The names of the edges, in the order of {@link #all}. Opposite edges follow each other. */
    public static final List<String> NAMES = List.of("left", "right", "top", "bottom");

    public List<Edge> all() {
        return List.of(left, right, top, bottom);
    }

    /** Whether a place outside the world is not a wall. Beyond a corner, that needs both edges to be no wall. */
    public boolean isOpenAt(int x, int y, Rect world) {
        return (x >= world.x() || left != Edge.WALL)
                && (x < world.right() || right != Edge.WALL)
                && (y >= world.y() || top != Edge.WALL)
                && (y < world.bottom() || bottom != Edge.WALL);
    }

    /** Returns a rectangle with its sides at the edges of one kind taken from {@code there}, and the others from {@code elsewhere}. */
    public Rect choose(Edge kind, Rect there, Rect elsewhere) {
        return Rect.between(
                (left == kind ? there : elsewhere).x(),
                (top == kind ? there : elsewhere).y(),
                (right == kind ? there : elsewhere).right(),
                (bottom == kind ? there : elsewhere).bottom());
    }

    /** Returns all places at which a world can ever have cells. Beyond an endless edge, they reach as far as the largest world could. */
    public Rect spaceAround(Rect world) {
        return choose(Edge.ENDLESS, world.grown(CellStore.MAX_SIDE), world);
    }

    public Edges upsideDown() {
        return new Edges(left, right, /* top= */ bottom, /* bottom= */ top);
    }

    public boolean anyOpen() {
        return has(Edge.OPEN);
    }

    public boolean anyEndless() {
        return has(Edge.ENDLESS);
    }

    public boolean wraps() {
        return has(Edge.WRAP);
    }

    /** Whether a world with these edges can have rigid bodies. */
    public boolean allowsBodies() {
        return !wraps() && !anyEndless();
    }

    /** Whether the left edge is joined to the right one. */
    public boolean wrapsX() {
        return left == Edge.WRAP;
    }

    /** Whether the top edge is joined to the bottom one. */
    public boolean wrapsY() {
        return top == Edge.WRAP;
    }

    private boolean has(Edge kind) {
        return left == kind || right == kind || top == kind || bottom == kind;
    }
}
