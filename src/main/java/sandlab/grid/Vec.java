package sandlab.grid;

/** A place or a velocity, finer than a cell. Whole coordinates are cell corners. */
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

    /** Not by {@code Math.hypot}, whose last digit may differ between machines. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    public Point cell() {
        return new Point((int) Math.floor(x), (int) Math.floor(y));
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** Positive if the other points further clockwise on screen. */
    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    public Vec noLongerThan(double limit) {
        double length = length();
        return length > limit ? times(limit / length) : this;
    }
}
