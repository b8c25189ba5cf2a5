package sandlab.body.physics;

import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Transform;
import sandlab.math.PortableMath;

/** A dyn4j position and angle that rotates with {@link PortableMath}. dyn4j's own would call {@code Math.sin}. */
final class PortableTransform extends Transform {
    /** Below this many radians, the cosine rounds to 1 and the sine to the angle. Skipping those calls saves time. */
    private static final double TINY_ANGLE = 0x1p-27;

    /** Returns the rotation that has exactly this cosine and sine. */
    static Rotation rotation(double cos, double sin) {
        return new Rotation(cos, sin) {}; // Only a subclass can call this constructor.
    }

    @Override
    public void rotate(double angle, double aboutX, double aboutY) {
        boolean isTiny = Math.abs(angle) < TINY_ANGLE;
        rotate(
                isTiny ? rotation(1, angle) : rotation(PortableMath.cos(angle), PortableMath.sin(angle)),
                aboutX,
                aboutY);
    }
}
