package sandlab.body.state;

import java.util.List;
import java.util.stream.Stream;
import sandlab.grid.Vec;

/** The shape of a body, in cells relative to its centre. */
public sealed interface Outline {
    /** The max width and height of a body, in cells. */
    int MAX_SIZE = 1024;

    /** Returns the corners in order. A disc has none. */
    List<Vec> corners();

    /** Returns the distance from the centre to the furthest point. */
    default double radius() {
        return corners().stream().mapToDouble(Vec::length).max().orElseThrow();
    }

    /** Returns 2 × area / perimeter. This is the thickness of a plank or a cup's wall, and half a square's side. */
    default double thickness() {
        return 2 * area() / Polygons.perimeter(corners());
    }

    default double area() {
        return Math.abs(Polygons.signedArea(corners()));
    }

    record Box(double width, double height) implements Outline {
        @Override
        public List<Vec> corners() {
            double x = width / 2;
            double y = height / 2;
            return List.of(new Vec(-x, -y), new Vec(x, -y), new Vec(x, y), new Vec(-x, y));
        }

        /** Returns this box with its corners cut at 45°, so that it slides up a step or a slope of sand. */
        Outline bevelled() {
            double x = width / 2;
            double y = height / 2;
            double cut = 0.35 * Math.min(width, height);
            List<Vec> half =
                    List.of(new Vec(x - cut, -y), new Vec(x, cut - y), new Vec(x, y - cut), new Vec(x - cut, y));
            return new Polygon(Stream.concat(half.stream(), half.stream().map(corner -> corner.times(-1)))
                    .toList());
        }
    }

    record Disc(double radius) implements Outline {
        @Override
        public List<Vec> corners() {
            return List.of();
        }

        @Override
        public double thickness() {
            return radius;
        }

        @Override
        public double area() {
            return Math.PI * radius * radius;
        }
    }

    /** A polygon that does not cross itself. {@link Polygons#toOutline} makes one from a user's corners. */
    record Polygon(List<Vec> corners) implements Outline {}
}
