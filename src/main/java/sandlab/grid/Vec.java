package sandlab.grid;

/** A position or a velocity, in cells, with fractions. Whole coordinates are the corners of cells. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public static Vec centreOf(int cellX, int cellY) {
        return new Vec(cellX + 0.5, cellY + 0.5);
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    /** The length. It avoids {@code Math.hypot}, whose last digit may differ between machines. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    public Point cell() {
        return new Point((int) Math.floor(x), (int) Math.floor(y));
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** The cross product. It is positive if {@code other} points further clockwise on the screen. */
    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    public Vec noLongerThan(double limit) {
        double length = length();
        return length > limit ? times(limit / length) : this;
    }
}
