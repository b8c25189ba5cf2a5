package sandlab.body.state;

import java.util.List;
import java.util.stream.Stream;
import sandlab.grid.Vec;

/** The shape of a body, around its centre. */
public sealed interface Outline {
    /** The most cells that a body may measure across. */
    int MAX_SIZE = 1024;

    /** None for a disc. */
    List<Vec> corners();

    /** How far it reaches from its centre. */
    default double radius() {
        return corners().stream().mapToDouble(Vec::length).max().orElseThrow();
    }

    /** Twice its area over its perimeter: that of a plank or a cup's wall, and about half the side of a square. */
    default double thickness() {
        return 2 * Math.abs(Polygons.signedArea(corners())) / Polygons.perimeter(corners());
    }

    record Box(double width, double height) implements Outline {
        @Override
        public List<Vec> corners() {
            double x = width / 2;
            double y = height / 2;
            return List.of(new Vec(-x, -y), new Vec(x, -y), new Vec(x, y), new Vec(-x, y));
        }

        /** With its corners cut at 45°, so that it slides up a step or a slope of sand instead of stubbing on it. */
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
    }

    /** Any simple polygon. {@link Polygons#cutOut} makes one from corners that a user gave. */
    record Polygon(List<Vec> corners) implements Outline {}
}
