package sandlab.body.physics;

import java.util.List;
import java.util.Optional;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Vector2;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.Outline;
import sandlab.body.state.Polygons;
import sandlab.body.state.Pose;
import sandlab.body.state.Silhouette;
import sandlab.body.state.SleepState;
import sandlab.grid.Point;
import sandlab.grid.Vec;

/** A body as dyn4j moves it, and what the rest of a step needs to know of it. */
public final class RigidBody extends Body {
    /** Masses are in cells of water, which keeps them near 1, where dyn4j's tolerances suit them. */
    public static final double MASS_PER_DENSITY = 0.001;

    public static final double FRICTION = 0.6;

    private static final double RESTITUTION = 0.15;
    private static final double MIN_BOUNCE_SPEED = 0.6;
    private static final double SPIN_DAMPING = 0.01;
    private static final double MAX_SPIN = 0.3;

    public final BodyCommand.Drop spec;
    public final Outline outline;
    public final double radius;
    final Mass ownMass;

    /** The furthest that it may move at once. Once it is halfway through a collider, it comes out on the far side. */
    final double maxSubstepMove;

    public SleepState sleep;
    int jumpStepsLeft;
    public Optional<BodyCommand.Hold> hold;

    /** Whether it breaks through packed powder in this step. */
    public boolean ploughing;

    public boolean carriesHeap;
    public List<Point> cargo = List.of();

    public RigidBody(BodyState state) {
        spec = state.plan();
        outline = spec.form();
        radius = outline.radius();
        maxSubstepMove = Math.min(1, 0.35 * outline.thickness());
        sleep = state.sleep();
        jumpStepsLeft = state.footing();
        hold = state.hold();
        for (Convex part : Polygons.convexParts(outline)) {
            addFixture(part, spec.density() * MASS_PER_DENSITY, FRICTION, spec.player() ? 0 : RESTITUTION)
                    .setRestitutionVelocity(MIN_BOUNCE_SPEED);
        }
        setMass(MassType.NORMAL);
        ownMass = getMass().copy();
        setAngularDamping(SPIN_DAMPING);
        stopAt(state.pose());
        setVelocity(state.velocity());
        setAngularVelocity(state.spin());
    }

    public BodyState state() {
        return new BodyState(spec, pose(), velocity(), getAngularVelocity(), sleep, jumpStepsLeft, hold);
    }

    public Pose pose() {
        var centre = new Vec(transform.getTranslationX(), transform.getTranslationY());
        return new Pose(centre, transform.getCost(), transform.getSint());
    }

    public Silhouette silhouette() {
        return new Silhouette(outline, pose());
    }

    Vec velocity() {
        return new Vec(linearVelocity.x, linearVelocity.y);
    }

    void setVelocity(Vec velocity) {
        setLinearVelocity(velocity.x(), velocity.y());
    }

    /** At least that of its fastest point. */
    public double maxPointSpeed() {
        return velocity().length() + Math.abs(getAngularVelocity()) * radius;
    }

    void slowBy(double factor) {
        setVelocity(velocity().times(factor));
        setAngularVelocity(getAngularVelocity() * factor);
    }

    public void limitSpeed(double maxSpeed) {
        double maxSpin = Math.min(MAX_SPIN, maxSpeed / radius);
        setVelocity(velocity().noLongerThan(maxSpeed));
        setAngularVelocity(Math.max(-maxSpin, Math.min(maxSpin, getAngularVelocity())));
    }

    public void wake() {
        sleep = SleepState.awakeAt(pose());
    }

    public boolean isFinite() {
        return Double.isFinite(pose().at().length() + pose().cos() + pose().sin() + maxPointSpeed());
    }

    /** Puts it down, at a standstill. */
    public void stopAt(Pose pose) {
        transform.setRotation(new ExactRotation(pose.cos(), pose.sin()));
        transform.setTranslation(pose.at().x(), pose.at().y());
        setVelocity(Vec.ZERO);
        setAngularVelocity(0);
    }

    /** A blow can make it faster than the length of this substep allowed for. */
    @Override
    public void integratePosition(TimeStep substep, Settings settings) {
        limitSpeed(Math.min(Physics.TOP_SPEED, 1.25 * maxSubstepMove / substep.getDeltaTime()));
        super.integratePosition(substep, settings);
    }

    /**
     * dyn4j would call {@code Math.sin} here, whose last digit differs between processors. These fractions lie on the
     * unit circle too, are as good for the small angles of one substep, and are the same everywhere.
     */
    @Override
    public void rotate(double angle, double x, double y) {
        double half = angle / 2;
        double scale = 1 + half * half;
        transform.rotate(new ExactRotation((1 - half * half) / scale, angle / scale), x, y);
    }

    @Override
    public void rotate(double angle, Vector2 about) {
        rotate(angle, about.x, about.y);
    }

    /** Opens the one constructor that takes a cosine and a sine as they are. */
    private static final class ExactRotation extends Rotation {
        ExactRotation(double cos, double sin) {
            super(cos, sin);
        }
    }
}
