package sandlab.grid;

/** A set of cells. */
public interface Shape {
    /** A rectangle that holds every cell of the shape. */
    Rect bounds();

    boolean contains(int x, int y);

    /** The cells of the shape that are inside an area. A shape may have a faster way than to test each cell. */
    default Region cellsIn(Rect area) {
        return Region.where(bounds().intersection(area), this::contains);
    }

    default boolean contains(Point cell) {
        return contains(cell.x(), cell.y());
    }
}
