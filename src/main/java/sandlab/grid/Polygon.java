package sandlab.grid;

import java.util.List;

/** The cells whose centres lie inside an outline, by the even-odd rule. Whole coordinates are the corners of cells. */
public record Polygon(List<Vec> corners) implements Shape {
    @Override
    public Rect bounds() {
        var xs = corners.stream().mapToDouble(Vec::x).summaryStatistics();
        var ys = corners.stream().mapToDouble(Vec::y).summaryStatistics();
        return Rect.covering(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
    }

    @Override
    public boolean contains(int x, int y) {
        boolean inside = false;
        for (int side = 0; side < corners.size(); side++) {
            inside ^= x + 0.5 < crossing(corners, side, y + 0.5);
        }
        return inside;
    }

    /**
     * Finds where one side of a polygon crosses the horizontal line at y. The side goes from the previous corner to
     * {@code corner}. Returns the x of the crossing, or NaN if the side does not cross the line.
     */
    public static double crossing(List<Vec> corners, int corner, double y) {
        Vec from = corners.get((corner == 0 ? corners.size() : corner) - 1);
        Vec to = corners.get(corner);
        return (from.y() > y) == (to.y() > y)
                ? Double.NaN
                : from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
    }
}
