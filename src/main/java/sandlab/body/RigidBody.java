package sandlab.body;

import java.util.Optional;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Vector2;

/** A body as dyn4j moves it, and what the rest of a step needs to know of it. */
final class RigidBody extends Body {
    /** Masses are in cells of water, which keeps them near 1, where dyn4j's tolerances suit them. */
    static final double MASS_PER_DENSITY = 0.001;

    static final double FRICTION = 0.6;

    private static final double BOUNCE = 0.15;
    private static final double LEAST_SPEED_TO_BOUNCE = 0.6;
    private static final double SPIN_DAMPING = 0.01;
    private static final double TOP_SPIN = 0.3;

    final BodyCommand.Drop plan;
    final Outline form;
    final double reach;
    final Mass ownMass;

    /** The furthest that it may move at once. Once it is halfway through a collider, it comes out on the far side. */
    final double stride;

    SleepState sleep;
    int footing;
    Optional<BodyCommand.Hold> hold;

    /** Whether it breaks through packed powder in this step. */
    boolean ploughing;

    boolean carriesHeap;

    RigidBody(BodyState state) {
        plan = state.plan();
        form = plan.form();
        reach = form.radius();
        stride = Math.min(1, 0.35 * form.thickness());
        sleep = state.sleep();
        footing = state.footing();
        hold = state.hold();
        for (Convex part : Polygons.convexParts(form)) {
            addFixture(part, plan.density() * MASS_PER_DENSITY, FRICTION, plan.player() ? 0 : BOUNCE)
                    .setRestitutionVelocity(LEAST_SPEED_TO_BOUNCE);
        }
        setMass(MassType.NORMAL);
        ownMass = getMass().copy();
        setAngularDamping(SPIN_DAMPING);
        moveTo(state.pose());
        setVelocity(state.velocity());
        setAngularVelocity(state.spin());
    }

    BodyState state() {
        return new BodyState(plan, pose(), velocity(), getAngularVelocity(), sleep, footing, hold);
    }

    Pose pose() {
        return new Pose(
                new Vec(transform.getTranslationX(), transform.getTranslationY()),
                transform.getCost(),
                transform.getSint());
    }

    Silhouette silhouette() {
        return new Silhouette(form, pose());
    }

    Vec velocity() {
        return new Vec(linearVelocity.x, linearVelocity.y);
    }

    void setVelocity(Vec velocity) {
        setLinearVelocity(velocity.x(), velocity.y());
    }

    /** At least that of its fastest point. */
    double speed() {
        return velocity().length() + Math.abs(getAngularVelocity()) * reach;
    }

    void slowBy(double factor) {
        setVelocity(velocity().times(factor));
        setAngularVelocity(getAngularVelocity() * factor);
    }

    void keepBelow(double topSpeed) {
        double topSpin = Math.min(TOP_SPIN, topSpeed / reach);
        setVelocity(velocity().noLongerThan(topSpeed));
        setAngularVelocity(Math.max(-topSpin, Math.min(topSpin, getAngularVelocity())));
    }

    void wake() {
        sleep = SleepState.awakeAt(pose());
    }

    boolean isFinite() {
        return Double.isFinite(pose().at().length() + pose().cos() + pose().sin() + speed());
    }

    /** Puts it down, at a standstill. */
    void moveTo(Pose pose) {
        transform.setRotation(new Turn(pose.cos(), pose.sin()));
        transform.setTranslation(pose.at().x(), pose.at().y());
        setVelocity(Vec.ZERO);
        setAngularVelocity(0);
    }

    /** A blow can make it faster than the length of this substep allowed for. */
    @Override
    public void integratePosition(TimeStep substep, Settings settings) {
        keepBelow(Math.min(Bodies.TOP_SPEED, 1.25 * stride / substep.getDeltaTime()));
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
        transform.rotate(new Turn((1 - half * half) / scale, angle / scale), x, y);
    }

    @Override
    public void rotate(double angle, Vector2 about) {
        rotate(angle, about.x, about.y);
    }

    /** Opens the one constructor that takes a cosine and a sine as they are. */
    private static final class Turn extends Rotation {
        Turn(double cos, double sin) {
            super(cos, sin);
        }
    }
}
