package sandlab.body.physics;

import sandlab.body.state.BodyCommand;
import sandlab.body.state.Pose;
import sandlab.grid.Vec;

/**
 * What a hand or the keys do to a body. Both change its velocity a little in each step, and leave the rest to physics.
 */
public final class Steering {
    /** A player may jump for so many steps after touching ground, since walking over grains is a string of hops. */
    static final int FOOTING_STEPS = 6;

    private static final double WALK = 0.55;
    private static final double STRIDE_FORCE = 0.08;
    private static final double AIR_FORCE = 0.04;
    private static final double JUMP = 1.15;
    private static final double SWIM = 0.8;
    private static final double STROKE_FORCE = 0.12;
    private static final double WET_ENOUGH_TO_SWIM = 0.3;

    /** Enough to stand on a slope of 45°. */
    private static final double STANDING_FRICTION = 4;

    private static final double PULL_PER_CELL = 0.25;
    private static final double GRIP_FORCE = 0.8;
    private static final double TURN_PER_RADIAN = 0.2;

    private Steering() {}

    public static void steer(RigidBody body, BodyCommand.Keys keys, double wetShare) {
        if (body.hold.isPresent()) {
            carry(body, body.hold.get());
        } else if (body.plan.player()) {
            play(body, keys, wetShare);
        }
        body.footing = Math.max(0, body.footing - 1);
    }

    private static void carry(RigidBody body, BodyCommand.Hold hold) {
        Pose pose = body.pose();
        Vec wanted = hold.at().minus(pose.at()).times(PULL_PER_CELL).noLongerThan(hold.speed());
        body.setGravityScale(0);
        body.setVelocity(body.velocity().plus(wanted.minus(body.velocity()).noLongerThan(GRIP_FORCE)));
        if (!body.plan.player()) {
            double radians =
                    StrictMath.toRadians(Math.IEEEremainder(hold.angle().orElseThrow() - pose.degrees(), 360));
            body.setAngularVelocity(approach(0, radians * TURN_PER_RADIAN, Math.min(1, hold.speed()) / body.reach));
        }
    }

    private static void play(RigidBody body, BodyCommand.Keys keys, double wetShare) {
        int way = (keys.right() ? 1 : 0) - (keys.left() ? 1 : 0);
        boolean standing = body.footing > 0;
        double across = body.velocity().x();
        double down = body.velocity().y();
        // Standing still is left to friction, so that a raft takes its passenger along.
        if (way != 0 || !standing) {
            across = approach(across, way * WALK, standing || wetShare > 0 ? STRIDE_FORCE : AIR_FORCE);
        }
        if (keys.jump() && standing && down > -0.8 * JUMP) {
            down = -JUMP;
            body.footing = 0;
        } else if (keys.jump() && wetShare > WET_ENOUGH_TO_SWIM) {
            down = Math.min(down, approach(down, -SWIM, STROKE_FORCE));
        }
        body.setVelocity(new Vec(across, down));
        double friction = way == 0 && !keys.jump() ? STANDING_FRICTION : 0;
        body.getFixtures().forEach(fixture -> fixture.setFriction(friction));
    }

    private static double approach(double value, double goal, double most) {
        return value + Math.max(-most, Math.min(most, goal - value));
    }
}
