package sandlab.grid;

/** A rectangle of cells. {@link #right} and {@link #bottom} are the first column and row outside it. */
public record Rect(int x, int y, int width, int height) implements Shape {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public static Rect between(int left, int top, int right, int bottom) {
        return new Rect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    }

    /** The smallest rectangle of cells that covers an area with fractional coordinates. */
    public static Rect covering(double left, double top, double right, double bottom) {
        return between(
                (int) Math.floor(left),
                (int) Math.floor(top),
                (int) Math.floor(right) + 1,
                (int) Math.floor(bottom) + 1);
    }

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    /** This rectangle with a margin added on every side. */
    public Rect grown(int margin) {
        return between(x - margin, y - margin, right() + margin, bottom() + margin);
    }

    public Rect shifted(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    /** The smallest rectangle that holds this one and another. An empty rectangle holds nothing, wherever it is. */
    public Rect union(Rect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return between(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    public boolean encloses(Rect other) {
        return other.isEmpty() || intersection(other).equals(other);
    }

    public Rect intersection(Rect other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    /** Visits the cells in reading order. */
    public void forEachCell(Region.CellAction action) {
        for (int cellY = y; cellY < bottom(); cellY++) {
            for (int cellX = x; cellX < right(); cellX++) {
                action.at(cellX, cellY);
            }
        }
    }

    /** Visits the cells of this rectangle that are outside another. It spends no time on the cells inside. */
    public void forEachCellOutside(Rect other, Region.CellAction action) {
        boolean onlyAboveAndBelow = x >= other.x && right() <= other.right();
        for (int cellY = y; cellY < bottom(); cellY++) {
            if (onlyAboveAndBelow && cellY >= other.y && cellY < other.bottom()) {
                cellY = other.bottom() - 1;
                continue;
            }
            for (int cellX = x; cellX < right(); cellX++) {
                if (other.contains(cellX, cellY)) {
                    cellX = other.right() - 1;
                } else {
                    action.at(cellX, cellY);
                }
            }
        }
    }

    @Override
    public Rect bounds() {
        return this;
    }

    @Override
    public boolean contains(int cellX, int cellY) {
        return cellX >= x && cellX < right() && cellY >= y && cellY < bottom();
    }
}
