package sandlab.body.physics;

/** How powder resists a body, after Poncelet: each grain takes a share of its momentum, and a fixed toll of energy. */
public final class PowderResistance {
    /** The energy that it takes to break one packed cell loose. */
    private static final double ENERGY_PER_PACKED_CELL = 3;

    private static final double SHARE_OF_MOMENTUM = 0.4;
    private static final double MIN_PLOUGH_SPEED = 0.3;

    /** More than it gains in a jump, or it would land in a hole each time. */
    private static final double MIN_PLAYER_PLOUGH_SPEED = 2;

    private PowderResistance() {}

    /** Whether a body that meets packed powder at this speed could pay for a layer as wide as itself. */
    static boolean canPlough(RigidBody body, double speed) {
        double energy = body.getMass().getMass() * speed * speed / 2;
        boolean fastEnough = speed > (body.spec.player() ? MIN_PLAYER_PLOUGH_SPEED : MIN_PLOUGH_SPEED);
        return fastEnough && (body.hold.isPresent() || energy > ENERGY_PER_PACKED_CELL * 2 * body.radius);
    }

    /** Slows a body that has swept powder of this mass aside, of which so many cells were packed. */
    public static void resist(RigidBody body, double sweptMass, int packedCells) {
        double mass = body.getMass().getMass();
        body.slowBy(mass / (mass + SHARE_OF_MOMENTUM * sweptMass));
        double speed = body.velocity().length();
        if (packedCells > 0 && speed > 0) {
            // The bed also bears its weight, or a dense enough body would gain more from each layer than it paid.
            double lost = packedCells * (ENERGY_PER_PACKED_CELL / mass + Physics.GRAVITY / body.radius);
            body.slowBy(Math.sqrt(Math.max(0, speed * speed - 2 * lost)) / speed);
        }
    }
}
