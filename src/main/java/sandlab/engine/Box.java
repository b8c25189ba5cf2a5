package sandlab.engine;

import sandlab.grid.Rect;
import sandlab.grid.Strips;

/** A rectangle that grows to hold what it is given. It is reused, so stepping makes no garbage. */
final class Box {
    int left;
    int top;
    int right;
    int bottom;

    Box() {
        clear();
    }

    void clear() {
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        bottom = Integer.MIN_VALUE;
    }

    boolean isEmpty() {
        return left >= right;
    }

    int area() {
        return isEmpty() ? 0 : (right - left) * (bottom - top);
    }

    void include(int x, int y) {
        include(x, y, x + 1, y + 1);
    }

    /** Grows to hold a set of cells, which is not empty, of the strip that starts at (start, y). */
    void includeStrip(int start, int y, long set) {
        include(start + Strips.first(set), y, start + Strips.last(set) + 1, y + 1);
    }

    void include(Box other) {
        include(other.left, other.top, other.right, other.bottom);
    }

    void includeShifted(Box other, int dx, int dy) {
        include(other.left + dx, other.top + dy, other.right + dx, other.bottom + dy);
    }

    void include(Rect other) {
        include(other.x(), other.y(), other.right(), other.bottom());
    }

    /** Grows to hold the part of {@code other}, widened by a margin, that lies within the limits. */
    void include(Box other, int margin, Rect limits) {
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

    boolean overlaps(Rect rect) {
        return left < rect.right() && right > rect.x() && top < rect.bottom() && bottom > rect.y();
    }

    Rect toRect() {
        return Rect.between(left, top, right, bottom);
    }
}
