package sandlab.body.state;

import sandlab.grid.Vec;

/** Where a body is. It keeps the cosine and sine of its angle, because an angle would not give them back exactly. */
public record Pose(Vec at, double cos, double sin) {
    /** Angles are clockwise on screen. */
    public static Pose of(Vec at, double degrees) {
        double radians = StrictMath.toRadians(degrees);
        return new Pose(at, StrictMath.cos(radians), StrictMath.sin(radians));
    }

    public double degrees() {
        return StrictMath.toDegrees(StrictMath.atan2(sin, cos));
    }

    /** Where a point of the body lies in the world. */
    public Vec place(Vec local) {
        return new Vec(at.x() + cos * local.x() - sin * local.y(), at.y() + sin * local.x() + cos * local.y());
    }

    /** No point within the radius lies further than this from where the other pose puts it. */
    public double distanceTo(Pose other, double radius) {
        return at.minus(other.at).length() + radius * new Vec(cos - other.cos, sin - other.sin).length();
    }

    /** Part of the way to another pose, which is less than half a turn away. */
    public Pose interpolate(Pose other, double fraction) {
        var facing = new Vec(cos + (other.cos - cos) * fraction, sin + (other.sin - sin) * fraction);
        return new Pose(
                at.plus(other.at.minus(at).times(fraction)),
                facing.x() / facing.length(),
                facing.y() / facing.length());
    }
}
