package sandlab.body.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sandlab.grid.BoundingBox;
import sandlab.grid.Polygon;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;

/** An outline placed in the world. As a {@link Shape}, it contains the cells whose centres it covers. */
public final class Silhouette implements Shape {
    private final Vec centre;
    private final double discRadius;
    private final List<Vec> corners;
    private final Rect bounds;

    public Silhouette(Outline outline, Pose pose) {
        centre = pose.at();
        discRadius = outline instanceof Outline.Disc disc ? disc.radius() : 0;
        corners = new ArrayList<>();
        var box = new BoundingBox();
        box.include(Rect.covering(
                centre.x() - discRadius, centre.y() - discRadius, centre.x() + discRadius, centre.y() + discRadius));
        for (Vec local : outline.corners()) {
            Vec corner = pose.toWorld(local);
            corners.add(corner);
            box.include(corner.cell().x(), corner.cell().y());
        }
        bounds = box.toRect();
    }

    /** Returns the corners in world coordinates. A disc has none. */
    public List<Vec> corners() {
        return corners;
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    public boolean contains(int x, int y) {
        return !cellsIn(new Rect(x, y, 1, 1)).runs().isEmpty();
    }

    /** Returns whether the straight line between two points has any point inside the outline. */
    public boolean touches(Vec from, Vec to) {
        if (Math.max(from.x(), to.x()) < bounds.x()
                || Math.min(from.x(), to.x()) > bounds.right()
                || Math.max(from.y(), to.y()) < bounds.y()
                || Math.min(from.y(), to.y()) > bounds.bottom()) {
            return false;
        }
        if (corners.isEmpty()) {
            return Polygons.nearestOnSegment(centre, from, to).minus(centre).length() < discRadius;
        }
        boolean startsInside = false;
        for (int side = 0; side < corners.size(); side++) {
            if (Polygons.segmentsCross(from, to, corners.get(side), corners.get((side + 1) % corners.size()))) {
                return true;
            }
            startsInside ^= Polygon.crossing(corners, side, from.y()) > from.x();
        }
        return startsInside;
    }

    public Region cells() {
        return cellsIn(bounds);
    }

    /** Returns the covered cells inside an area. Scanning row by row leaves no holes at any angle. */
    @Override
    public Region cellsIn(Rect area) {
        List<Rect> runs = new ArrayList<>();
        double[] crossings = newCrossings();
        for (int y = Math.max(area.y(), bounds.y()); y < Math.min(area.bottom(), bounds.bottom()); y++) {
            int count = findCrossings(y + 0.5, crossings);
            for (int i = 0; i < count; i += 2) {
                int left = Math.max(area.x(), (int) Math.ceil(crossings[i] - 0.5));
                int right = Math.min(area.right(), (int) Math.ceil(crossings[i + 1] - 0.5));
                if (left < right) {
                    runs.add(new Rect(left, y, right - left, 1));
                }
            }
        }
        return new Region(runs);
    }

    /** Returns an array that is large enough for {@link #findCrossings}. */
    public double[] newCrossings() {
        return new double[Math.max(2, corners.size())];
    }

    /** Stores each x where the horizontal line at {@code y} crosses the outline, in order, and returns the count. */
    public int findCrossings(double y, double[] crossings) {
        if (corners.isEmpty()) {
            double squared = discRadius * discRadius - (y - centre.y()) * (y - centre.y());
            crossings[0] = centre.x() - Math.sqrt(Math.max(0, squared));
            crossings[1] = 2 * centre.x() - crossings[0];
            return squared > 0 ? 2 : 0;
        }
        int count = 0;
        for (int side = 0; side < corners.size(); side++) {
            double x = Polygon.crossing(corners, side, y);
            if (!Double.isNaN(x)) {
                crossings[count++] = x;
            }
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }
}
