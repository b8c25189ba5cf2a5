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

    /** Visits each side once, in the rows that it crosses. Testing each cell would visit every side for every cell. */
    @Override
    public Region cellsIn(Rect limits) {
        Rect area = bounds().intersection(limits);
        var inside = new BitGrid(area.width(), area.height());
        for (int side = 0; side < corners.size(); side++) {
            double from = before(corners, side).y();
            double to = corners.get(side).y();
            int bottom = (int) Math.min(area.bottom(), Math.ceil(Math.max(from, to)));
            for (int y = (int) Math.max(area.y(), Math.floor(Math.min(from, to))); y < bottom; y++) {
                // Mark the first cell to the right of the crossing. With no crossing, this is NaN and fails the test.
                double column = Math.max(0, Math.ceil(crossing(corners, side, y + 0.5) - 0.5) - area.x());
                if (column < area.width()) {
                    inside.flip((int) column, y - area.y());
                }
            }
        }
        // A cell is inside if there is an odd number of marks in its row, up to and including the cell.
        new Rect(0, 0, area.width(), area.height()).forEachCell((x, y) -> {
            if (x > 0 && inside.get(x - 1, y)) {
                inside.flip(x, y);
            }
        });
        return Region.where(area, (x, y) -> inside.get(x - area.x(), y - area.y()));
    }

    /**
     * Finds where one side of a polygon crosses the horizontal line at y. The side goes from the previous corner to
     * {@code corner}. Returns the x of the crossing, or NaN if the side does not cross the line.
     */
    public static double crossing(List<Vec> corners, int corner, double y) {
        Vec from = before(corners, corner);
        Vec to = corners.get(corner);
        return (from.y() > y) == (to.y() > y)
                ? Double.NaN
                : from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
    }

    private static Vec before(List<Vec> corners, int corner) {
        return corners.get((corner == 0 ? corners.size() : corner) - 1);
    }
}
