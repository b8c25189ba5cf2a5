package sandlab.body.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.decompose.EarClipping;
import sandlab.grid.Vec;

/** Checks and measures the polygons that are used as the outlines of bodies. */
public final class Polygons {
    public static final int MAX_CORNERS = 256;

    private static final double EPSILON = 1e-6;
    private static final double MIN_THICKNESS = 0.5; // cells

    private Polygons() {}

    /** Returns the centre of the bounding box of the corners. */
    public static Vec centre(List<Vec> corners) {
        var xs = corners.stream().mapToDouble(Vec::x).summaryStatistics();
        var ys = corners.stream().mapToDouble(Vec::y).summaryStatistics();
        return new Vec((xs.getMin() + xs.getMax()) / 2, (ys.getMin() + ys.getMax()) / 2);
    }

    /**
     * Returns the outline with the given corners, relative to their {@link #centre}. Either direction is accepted.
     *
     * @throws IllegalArgumentException with a message for the user, if a body cannot have this outline
     */
    public static Outline toOutline(List<Vec> given) {
        Vec centre = centre(given);
        List<Vec> corners = withoutRedundantCorners(given);
        if (corners.size() < 3) {
            throw new IllegalArgumentException(
                    "its corners lie on one line, so it has no area; move a corner off that line");
        }
        checkNoSidesIntersect(corners);
        if (signedArea(corners) < 0) {
            Collections.reverse(corners);
        }
        var outline = new Outline.Polygon(
                corners.stream().map(corner -> corner.minus(centre)).toList());
        if (outline.thickness() < MIN_THICKNESS) {
            throw new IllegalArgumentException("it is too thin to cover cells; make it one cell thick or more");
        }
        if (outline.corners().stream()
                .anyMatch(at -> 2 * Math.max(Math.abs(at.x()), Math.abs(at.y())) > Outline.MAX_SIZE)) {
            throw new IllegalArgumentException("a body may be at most " + Outline.MAX_SIZE + " cells across");
        }
        try {
            convexParts(outline);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("it cannot be cut into convex parts; move its closest corners apart", e);
        }
        return outline;
    }

    /** Splits an outline into convex parts, because dyn4j can only collide convex shapes. */
    public static List<Convex> convexParts(Outline outline) {
        if (outline instanceof Outline.Disc disc) {
            return List.of(Geometry.createCircle(disc.radius()));
        }
        List<Vec> corners = outline.corners();
        Vector2[] points =
                corners.stream().map(at -> new Vector2(at.x(), at.y())).toArray(Vector2[]::new);
        return IntStream.range(0, points.length).allMatch(i -> turnAt(corners, i) > 0)
                ? List.of(Geometry.createPolygon(points))
                : new EarClipping().decompose(points);
    }

    /** Returns the point of the line between {@code from} and {@code to} that is nearest to a given point. */
    public static Vec nearestOnSegment(Vec point, Vec from, Vec to) {
        Vec line = to.minus(from);
        double along = from.equals(to) ? 0 : point.minus(from).dot(line) / line.dot(line);
        return from.plus(line.times(Math.max(0, Math.min(1, along))));
    }

    static double signedArea(List<Vec> corners) {
        double sum = 0;
        for (int i = 0; i < corners.size(); i++) {
            sum += corners.get(i).cross(corner(corners, i + 1));
        }
        return sum / 2;
    }

    static double perimeter(List<Vec> corners) {
        double sum = 0;
        for (int i = 0; i < corners.size(); i++) {
            sum += side(corners, i).length();
        }
        return sum;
    }

    /** Removes each corner that repeats the previous corner, or lies on the line through its neighbours. */
    private static List<Vec> withoutRedundantCorners(List<Vec> given) {
        List<Vec> corners = new ArrayList<>(given);
        for (int i = 0; i < corners.size(); i++) {
            if (Math.abs(turnAt(corners, i)) < EPSILON) {
                corners.remove(i);
                i = -1;
            }
        }
        return corners;
    }

    private static void checkNoSidesIntersect(List<Vec> corners) {
        for (int i = 0; i < corners.size(); i++) {
            for (int j = i + 2; j < corners.size() - (i == 0 ? 1 : 0); j++) {
                if (segmentsIntersect(corners.get(i), corner(corners, i + 1), corners.get(j), corner(corners, j + 1))) {
                    throw new IllegalArgumentException("it crosses itself: the side from " + describe(corners.get(i))
                            + " meets the side from " + describe(corners.get(j))
                            + "; list the corners in order around the outline");
                }
            }
        }
    }

    /** Returns whether the line from a to b crosses the line from c to d. Lines that only touch do not cross. */
    static boolean segmentsCross(Vec a, Vec b, Vec c, Vec d) {
        return b.minus(a).cross(c.minus(a)) * b.minus(a).cross(d.minus(a)) < 0
                && d.minus(c).cross(a.minus(c)) * d.minus(c).cross(b.minus(c)) < 0;
    }

    private static boolean segmentsIntersect(Vec a, Vec b, Vec c, Vec d) {
        return segmentsCross(a, b, c, d)
                || isOnSegment(a, c, d)
                || isOnSegment(b, c, d)
                || isOnSegment(c, a, b)
                || isOnSegment(d, a, b);
    }

    private static boolean isOnSegment(Vec point, Vec from, Vec to) {
        return Math.abs(from.minus(point).cross(to.minus(point))) < EPSILON
                && from.minus(point).dot(to.minus(point)) <= 0;
    }

    private static String describe(Vec corner) {
        return ("[" + corner.x() + ", " + corner.y() + "]").replaceAll("\\.0\\b", "");
    }

    private static double turnAt(List<Vec> corners, int i) {
        return side(corners, i - 1).cross(side(corners, i));
    }

    private static Vec side(List<Vec> corners, int from) {
        return corner(corners, from + 1).minus(corner(corners, from));
    }

    private static Vec corner(List<Vec> corners, int i) {
        return corners.get(Math.floorMod(i, corners.size()));
    }
}
