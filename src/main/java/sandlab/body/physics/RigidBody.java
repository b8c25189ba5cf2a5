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

    private static final double BOUNCE = 0.15;
    private static final double LEAST_SPEED_TO_BOUNCE = 0.6;
    private static final double SPIN_DAMPING = 0.01;
    private static final double TOP_SPIN = 0.3;

    public final BodyCommand.Drop plan;
    public final Outline form;
    public final double reach;
    final Mass ownMass;

    /** The furthest that it may move at once. Once it is halfway through a collider, it comes out on the far side. */
    final double stride;

    public SleepState sleep;
    int footing;
    public Optional<BodyCommand.Hold> hold;

    /** Whether it breaks through packed powder in this step. */
    public boolean ploughing;

    public boolean carriesHeap;
    public List<Point> cargo = List.of();

    public RigidBody(BodyState state) {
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

    public BodyState state() {
        return new BodyState(plan, pose(), velocity(), getAngularVelocity(), sleep, footing, hold);
    }

    public Pose pose() {
        var centre = new Vec(transform.getTranslationX(), transform.getTranslationY());
        return new Pose(centre, transform.getCost(), transform.getSint());
    }

    public Silhouette silhouette() {
        return new Silhouette(form, pose());
    }

    Vec velocity() {
        return new Vec(linearVelocity.x, linearVelocity.y);
    }

    void setVelocity(Vec velocity) {
        setLinearVelocity(velocity.x(), velocity.y());
    }

    /** At least that of its fastest point. */
    public double speed() {
        return velocity().length() + Math.abs(getAngularVelocity()) * reach;
    }

    void slowBy(double factor) {
        setVelocity(velocity().times(factor));
        setAngularVelocity(getAngularVelocity() * factor);
    }

    public void keepBelow(double topSpeed) {
        double topSpin = Math.min(TOP_SPIN, topSpeed / reach);
        setVelocity(velocity().noLongerThan(topSpeed));
        setAngularVelocity(Math.max(-topSpin, Math.min(topSpin, getAngularVelocity())));
    }

    public void wake() {
        sleep = SleepState.awakeAt(pose());
    }

    public boolean isFinite() {
        return Double.isFinite(pose().at().length() + pose().cos() + pose().sin() + speed());
    }

    /** Puts it down, at a standstill. */
    public void moveTo(Pose pose) {
        transform.setRotation(new Turn(pose.cos(), pose.sin()));
        transform.setTranslation(pose.at().x(), pose.at().y());
        setVelocity(Vec.ZERO);
        setAngularVelocity(0);
    }

    /** A blow can make it faster than the length of this substep allowed for. */
    @Override
    public void integratePosition(TimeStep substep, Settings settings) {
        keepBelow(Math.min(Physics.TOP_SPEED, 1.25 * stride / substep.getDeltaTime()));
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
