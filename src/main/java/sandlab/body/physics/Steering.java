package sandlab.body.physics;

import sandlab.body.state.BodyCommand;
import sandlab.body.state.Pose;
import sandlab.grid.Vec;

/**
 * What a hand or the keys do to a body. Both change its velocity a little in each step, and leave the rest to physics.
 */
public final class Steering {
    /** A player may jump for so many steps after touching ground, since walking over grains is a string of hops. */
    static final int JUMP_GRACE_STEPS = 6;

    private static final double WALK_SPEED = 0.55;
    private static final double WALK_ACCELERATION = 0.08;
    private static final double AIR_ACCELERATION = 0.04;
    private static final double JUMP_SPEED = 1.15;
    private static final double SWIM_SPEED = 0.8;
    private static final double SWIM_ACCELERATION = 0.12;
    private static final double MIN_SUBMERGED_TO_SWIM = 0.3;

    /** Enough to stand on a slope of 45°. */
    private static final double STANDING_FRICTION = 4;

    private static final double PULL_PER_CELL = 0.25;
    private static final double HOLD_ACCELERATION = 0.8;
    private static final double TURN_PER_RADIAN = 0.2;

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
                    StrictMath.toRadians(Math.IEEEremainder(hold.angle().orElseThrow() - pose.degrees(), 360));
            body.setAngularVelocity(approach(0, radians * TURN_PER_RADIAN, Math.min(1, hold.speed()) / body.radius));
        }
    }

    private static void followKeys(RigidBody body, BodyCommand.Keys keys, double submerged) {
        int direction = (keys.right() ? 1 : 0) - (keys.left() ? 1 : 0);
        boolean standing = body.jumpStepsLeft > 0;
        double vx = body.velocity().x();
        double vy = body.velocity().y();
        // Standing still is left to friction, so that a raft takes its passenger along.
        if (direction != 0 || !standing) {
            vx = approach(vx, direction * WALK_SPEED, standing || submerged > 0 ? WALK_ACCELERATION : AIR_ACCELERATION);
        }
        if (keys.jump() && standing && vy > -0.8 * JUMP_SPEED) {
            vy = -JUMP_SPEED;
            body.jumpStepsLeft = 0;
        } else if (keys.jump() && submerged > MIN_SUBMERGED_TO_SWIM) {
            vy = Math.min(vy, approach(vy, -SWIM_SPEED, SWIM_ACCELERATION));
        }
        body.setVelocity(new Vec(vx, vy));
        double friction = direction == 0 && !keys.jump() ? STANDING_FRICTION : 0;
        body.getFixtures().forEach(fixture -> fixture.setFriction(friction));
    }

    private static double approach(double value, double target, double maxChange) {
        return value + Math.max(-maxChange, Math.min(maxChange, target - value));
    }
}
