package sandlab.body.physics;

/** Slows a body in powder by Poncelet's model: each grain takes a share of its momentum, and a fixed energy. */
public final class PowderResistance {
    /** The energy needed to break one packed cell loose. The unit of mass is one cell of water. */
    private static final double ENERGY_PER_PACKED_CELL = 3;

    private static final double SHARE_OF_MOMENTUM = 0.4;
    private static final double MIN_PLOUGH_SPEED = 0.3; // cells per step

    /** In cells per step. This is above the landing speed of a jump, or a player would dig a hole at each landing. */
    private static final double MIN_PLAYER_PLOUGH_SPEED = 2;

    private PowderResistance() {}

    /** Returns whether a body that hits packed powder at this speed can break loose a layer as wide as itself. */
    static boolean canPlough(RigidBody body, double speed) {
        double energy = body.getMass().getMass() * speed * speed / 2;
        boolean fastEnough = speed > (body.spec.player() ? MIN_PLAYER_PLOUGH_SPEED : MIN_PLOUGH_SPEED);
        return fastEnough && (body.hold.isPresent() || energy > ENERGY_PER_PACKED_CELL * 2 * body.outerRadius);
    }

    /** Slows a body that has pushed powder aside, given the mass of that powder and how many cells were packed. */
    public static void resist(RigidBody body, double sweptMass, int packedCells) {
        double mass = body.getMass().getMass();
        body.slowBy(mass / (mass + SHARE_OF_MOMENTUM * sweptMass));
        double speed = body.velocity().length();
        if (packedCells > 0 && speed > 0) {
            // The powder also carries the body's weight. Otherwise a very dense body would speed up as it sinks.
            double lost = packedCells * (ENERGY_PER_PACKED_CELL / mass + Physics.GRAVITY / body.outerRadius);
            body.slowBy(Math.sqrt(Math.max(0, speed * speed - 2 * lost)) / speed);
        }
    }
}
