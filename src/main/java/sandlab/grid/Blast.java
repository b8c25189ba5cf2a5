package sandlab.grid;

/** An explosion at a cell. It reaches the cells within its radius. */
public record Blast(Point at, int radius) {
    public static final int MAX_RADIUS = 200;

    public Circle area() {
        return new Circle(at.x(), at.y(), radius);
    }
}
