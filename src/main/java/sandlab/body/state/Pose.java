package sandlab.body.state;

import sandlab.grid.Vec;
import sandlab.math.PortableMath;

/** The position and angle of a body. The cosine and sine are stored, as an angle would not reproduce them exactly. */
public record Pose(Vec at, double cos, double sin) {
    /** Creates a pose from an angle in degrees, measured clockwise on screen. */
    public static Pose of(Vec at, double degrees) {
        double radians = PortableMath.toRadians(degrees);
        return new Pose(at, PortableMath.cos(radians), PortableMath.sin(radians));
    }

    public double degrees() {
        return PortableMath.toDegrees(PortableMath.atan2(sin, cos));
    }

    /** Converts a point from the body's coordinates to world coordinates. */
    public Vec toWorld(Vec local) {
        return new Vec(at.x() + cos * local.x() - sin * local.y(), at.y() + sin * local.x() + cos * local.y());
    }

    /** Returns an upper bound on how far a point within {@code radius} of the centre moves between two poses. */
    public double distanceTo(Pose other, double radius) {
        return at.minus(other.at).length() + radius * new Vec(cos - other.cos, sin - other.sin).length();
    }

    /** Returns the pose a fraction of the way to {@code other}, which must be less than half a turn away. */
    public Pose interpolate(Pose other, double fraction) {
        var facing = new Vec(cos + (other.cos - cos) * fraction, sin + (other.sin - sin) * fraction);
        return new Pose(
                at.plus(other.at.minus(at).times(fraction)),
                facing.x() / facing.length(),
                facing.y() / facing.length());
    }
}
