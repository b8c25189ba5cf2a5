package sandlab.body.physics;

import sandlab.body.state.BodyCommand;
import sandlab.body.state.Pose;
import sandlab.grid.Vec;
import sandlab.math.PortableMath;

/** Steers a held body or a player by changing its velocity a little in each step. dyn4j does the rest. */
public final class Steering {
    /** A player may jump for this many steps after touching ground, because it hops as it walks over grains. */
    static final int JUMP_GRACE_STEPS = 6;

    private static final double WALK_SPEED = 0.55; // cells per step
    private static final double WALK_ACCELERATION = 0.08; // cells per step²
    private static final double AIR_ACCELERATION = 0.04; // cells per step²
    private static final double JUMP_SPEED = 1.15; // cells per step
    private static final double SWIM_SPEED = 0.8; // cells per step
    private static final double SWIM_ACCELERATION = 0.12; // cells per step²
    private static final double MIN_SUBMERGED_TO_SWIM = 0.3; // a fraction of the body
    private static final double MAX_SUBMERGED_TO_CLIMB = 0.5; // a fraction of the body

    /** Enough friction for a player to stand on a slope of 45°. */
    private static final double STANDING_FRICTION = 4;

    private static final double PULL_PER_CELL = 0.25; // cells per step, for each cell from the target
    private static final double HOLD_ACCELERATION = 0.8; // cells per step²
    private static final double TURN_PER_RADIAN = 0.2; // radians per step, for each radian from the target

    private Steering() {}

    public static void steer(RigidBody body, BodyCommand.Keys keys, double submerged) {
        if (body.hold.isPresent()) {
            followHold(body, body.hold.get());
        } else if (body.spec.player()) {
            followKeys(body, keys, submerged);
        }
        body.jumpStepsLeft = Math.max(0, body.jumpStepsLeft - 1);
    }

    private static void followHold(RigidBody body, BodyCommand.Hold hold) {
        Pose pose = body.pose();
        Vec wanted = hold.at().minus(pose.at()).times(PULL_PER_CELL).noLongerThan(hold.speed());
        body.setGravityScale(0);
        body.setVelocity(body.velocity().plus(wanted.minus(body.velocity()).noLongerThan(HOLD_ACCELERATION)));
        if (!body.spec.player()) {
            double radians =
                    PortableMath.toRadians(PortableMath.wrapDegrees(hold.angle().orElseThrow() - pose.degrees()));
            body.setAngularVelocity(
                    approach(0, radians * TURN_PER_RADIAN, Math.min(1, hold.speed()) / body.outerRadius));
        }
    }

    private static void followKeys(RigidBody body, BodyCommand.Keys keys, double submerged) {
        int direction = (keys.right() ? 1 : 0) - (keys.left() ? 1 : 0);
        boolean standing = body.jumpStepsLeft > 0;
        double vx = body.velocity().x();
        double vy = body.velocity().y();
        // With no key down, only friction stops a standing player, so a moving raft carries the player along.
        if (direction != 0 || !standing) {
            vx = approach(vx, direction * WALK_SPEED, standing || submerged > 0 ? WALK_ACCELERATION : AIR_ACCELERATION);
        }
        if (keys.jump() && standing && vy > -0.8 * JUMP_SPEED) {
            vy = -JUMP_SPEED;
            body.jumpStepsLeft = 0;
        } else if (keys.jump() && submerged > MIN_SUBMERGED_TO_SWIM) {
            vy = Math.min(vy, approach(vy, -SWIM_SPEED, SWIM_ACCELERATION));
        }
        body.climbsOut = keys.jump() && direction != 0 && submerged > 0 && submerged < MAX_SUBMERGED_TO_CLIMB;
        body.setVelocity(new Vec(vx, vy));
        double friction = direction == 0 && !keys.jump() ? STANDING_FRICTION : 0;
        body.getFixtures().forEach(fixture -> fixture.setFriction(friction));
    }

    private static double approach(double value, double target, double maxChange) {
        return value + Math.max(-maxChange, Math.min(maxChange, target - value));
    }
}
