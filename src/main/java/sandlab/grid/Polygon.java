package sandlab.grid;

import java.util.List;

/** The cells whose centres lie inside an outline, by the even-odd rule. Whole coordinates are cell corners. */
public record Polygon(List<Corner> corners) implements Shape {
    public record Corner(double x, double y) {}

    public Polygon {
        corners = List.copyOf(corners);
    }

    @Override
    public Rect bounds() {
        var xs = corners.stream().mapToDouble(Corner::x).summaryStatistics();
        var ys = corners.stream().mapToDouble(Corner::y).summaryStatistics();
        return Rect.covering(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
    }

    @Override
    public boolean contains(int x, int y) {
        double centreX = x + 0.5;
        double centreY = y + 0.5;
        boolean inside = false;
        Corner from = corners.get(corners.size() - 1);
        for (Corner to : corners) {
            boolean spansRow = (from.y > centreY) != (to.y > centreY);
            if (spansRow && centreX < from.x + (centreY - from.y) * (to.x - from.x) / (to.y - from.y)) {
                inside = !inside;
            }
            from = to;
        }
        return inside;
    }
}
