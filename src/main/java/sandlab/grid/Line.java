package sandlab.grid;

import sandlab.math.PortableMath;

/** A straight line from one cell to another, including both. It has no gaps, so it can be a wall. */
public record Line(Point from, Point to, int thickness) implements Shape {
    @Override
    public Rect bounds() {
        return Rect.between(
                Math.min(from.x(), to.x()) - thickness,
                Math.min(from.y(), to.y()) - thickness,
                Math.max(from.x(), to.x()) + thickness + 1,
                Math.max(from.y(), to.y()) + thickness + 1);
    }

    @Override
    public boolean contains(int x, int y) {
        int runX = to.x() - from.x();
        int runY = to.y() - from.y();
        if (thickness > 1) {
            // With an even thickness, the middle of the line must run between cells, not through them.
            double shift = thickness % 2 == 0 ? 0.5 : 0;
            return isNearAxis(x - from.x() - shift, y - from.y() - shift, runX, runY);
        }
        return Math.abs(runX) >= Math.abs(runY)
                ? isOnThinLine(x - from.x(), y - from.y(), runX, runY)
                : isOnThinLine(y - from.y(), x - from.x(), runY, runX);
    }

    /** A thin line has exactly one cell for each position along its longer direction. */
    private static boolean isOnThinLine(int along, int across, int run, int rise) {
        boolean betweenEnds = along >= Math.min(0, run) && along <= Math.max(0, run);
        return betweenEnds && across == (run == 0 ? 0 : PortableMath.round((double) along * rise / run));
    }

    private boolean isNearAxis(double x, double y, double runX, double runY) {
        double lengthSquared = Math.max(1, runX * runX + runY * runY);
        double nearest = Math.max(0, Math.min(1, (x * runX + y * runY) / lengthSquared));
        double dx = x - nearest * runX;
        double dy = y - nearest * runY;
        return 4 * (dx * dx + dy * dy) <= (double) thickness * thickness;
    }
}
