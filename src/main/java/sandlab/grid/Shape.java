package sandlab.grid;

/** A set of cells. */
public interface Shape {
    /** A rectangle that holds every cell of the shape. */
    Rect bounds();

    boolean contains(int x, int y);

    default boolean contains(Point cell) {
        return contains(cell.x(), cell.y());
    }
}
