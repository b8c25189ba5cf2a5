package sandlab.grid;

/** A rectangle that grows to include the cells that it is given. It is reused, so that a step creates no garbage. */
public final class BoundingBox {
    public int left;
    public int top;
    public int right;
    public int bottom;

    public BoundingBox() {
        clear();
    }

    public static BoundingBox of(Rect area) {
        var box = new BoundingBox();
        box.include(area);
        return box;
    }

    public void clear() {
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        bottom = Integer.MIN_VALUE;
    }

    public boolean isEmpty() {
        return left >= right;
    }

    public int area() {
        return isEmpty() ? 0 : (right - left) * (bottom - top);
    }

    public void include(int x, int y) {
        include(x, y, x + 1, y + 1);
    }

    /** Grows to include a set of cells in the strip that starts at (start, y). The set must not be empty. */
    public void includeStrip(int start, int y, long set) {
        include(start + Strips.first(set), y, start + Strips.last(set) + 1, y + 1);
    }

    public void include(BoundingBox other) {
        include(other.left, other.top, other.right, other.bottom);
    }

    public void includeShifted(BoundingBox other, int dx, int dy) {
        include(other.left + dx, other.top + dy, other.right + dx, other.bottom + dy);
    }

    public void include(Rect other) {
        include(other.x(), other.y(), other.right(), other.bottom());
    }

    /** Grows to include {@code other} and a margin around it, but only the part that lies within the limits. */
    public void include(BoundingBox other, int margin, Rect limits) {
        include(
                Math.max(other.left - margin, limits.x()),
                Math.max(other.top - margin, limits.y()),
                Math.min(other.right + margin, limits.right()),
                Math.min(other.bottom + margin, limits.bottom()));
    }

    private void include(int otherLeft, int otherTop, int otherRight, int otherBottom) {
        left = Math.min(left, otherLeft);
        top = Math.min(top, otherTop);
        right = Math.max(right, otherRight);
        bottom = Math.max(bottom, otherBottom);
    }

    public boolean overlaps(Rect rect) {
        return left < rect.right() && right > rect.x() && top < rect.bottom() && bottom > rect.y();
    }

    public boolean encloses(Rect rect) {
        return left <= rect.x() && right >= rect.right() && top <= rect.y() && bottom >= rect.bottom();
    }

    public Rect toRect() {
        return Rect.between(left, top, right, bottom);
    }
}
