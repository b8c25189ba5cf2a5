package sandlab.body.physics;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.Outline;
import sandlab.body.state.Polygons;
import sandlab.body.state.Pose;
import sandlab.body.state.Silhouette;
import sandlab.body.state.SleepState;
import sandlab.grid.Point;
import sandlab.grid.Vec;

/** A dyn4j body, with the extra state that sandlab needs during a step. */
public final class RigidBody extends Body {
    /** Converts kg/m³ to the mass of a cell. A cell of water has mass 1, which suits dyn4j's tolerances. */
    public static final double MASS_PER_DENSITY = 0.001;

    public static final double FRICTION = 0.6;

    private static final double RESTITUTION = 0.15; // the fraction of speed kept in a bounce
    private static final double MIN_BOUNCE_SPEED = 0.6; // cells per step
    private static final double SPIN_DAMPING = 0.01; // the fraction of spin lost per step
    private static final double MAX_SPIN = 0.3; // radians per step

    public final BodyCommand.Drop spec;
    public final Outline outline;
    public final double outerRadius;
    final Mass ownMass;

    /** The max cells moved per substep. A body that gets halfway through a collider would come out on the far side. */
    final double maxSubstepMove;

    private final Transform portable = new PortableTransform();
    private boolean usesPortable;

    public SleepState sleep;
    public long heat;
    int jumpStepsLeft;

    /** Whether a player tries to climb out of a liquid in this step. It may then push off from anything that it touches. */
    boolean climbsOut;

    public Optional<BodyCommand.Hold> hold;

    /** Whether the body breaks through packed powder in this step. */
    public boolean ploughing;

    boolean canRise; // whether nothing touched the body from above or from a side in this step
    boolean canSink; // whether nothing touched it from below or from a side

    /** The area of the body and of the hollow between its walls, in this step. */
    public double hullArea;

    public boolean carriesHeap;
    private List<Point> cargo = List.of(); // the cells that move with the body in this step
    private @Nullable Set<Point> cargoSet; // the same cells, once they have been needed for a look-up

    public RigidBody(BodyState state) {
        spec = state.spec();
        outline = spec.actualOutline();
        outerRadius = outline.radius();
        maxSubstepMove = Math.min(1, 0.35 * outline.thickness());
        sleep = state.sleep();
        jumpStepsLeft = state.jumpStepsLeft();
        hold = state.hold();
        heat = state.heat();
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
        return new BodyState(spec, pose(), velocity(), getAngularVelocity(), sleep, jumpStepsLeft, hold, heat);
    }

    public Pose pose() {
        var centre = new Vec(transform.getTranslationX(), transform.getTranslationY());
        return new Pose(centre, transform.getCost(), transform.getSint());
    }

    public Silhouette silhouette() {
        return new Silhouette(outline, pose());
    }

    public List<Point> cargo() {
        return cargo;
    }

    public void setCargo(List<Point> cells) {
        cargo = cells;
        cargoSet = null;
    }

    public boolean carries(int x, int y) {
        if (cargoSet == null) {
            cargoSet = new HashSet<>(cargo);
        }
        return cargoSet.contains(new Point(x, y));
    }

    /** Returns whether the body carries a cell or any of its eight neighbours. */
    boolean carriesGrainNear(Point cell) {
        return IntStream.range(0, 9).anyMatch(i -> carries(cell.x() - 1 + i % 3, cell.y() - 1 + i / 3));
    }

    public boolean covers(Point cell) {
        return Math.abs(transform.getTranslationX() - cell.x()) <= outerRadius + 1
                && Math.abs(transform.getTranslationY() - cell.y()) <= outerRadius + 1
                && silhouette().contains(cell);
    }

    Vec velocity() {
        return new Vec(linearVelocity.x, linearVelocity.y);
    }

    void setVelocity(Vec velocity) {
        setLinearVelocity(velocity.x(), velocity.y());
    }

    /** Returns an upper bound on the speed of any point of the body, in cells per step. */
    public double maxPointSpeed() {
        return velocity().length() + Math.abs(getAngularVelocity()) * outerRadius;
    }

    /** Gives the body a sudden push at a point, and wakes it. */
    public void push(Vec point, Vec impulse) {
        Vec arm = point.minus(pose().at());
        setVelocity(velocity().plus(impulse.times(1 / ownMass.getMass())));
        if (!spec.player()) {
            setAngularVelocity(
                    getAngularVelocity() + (arm.x() * impulse.y() - arm.y() * impulse.x()) / ownMass.getInertia());
        }
        wake();
    }

    void slowBy(double factor) {
        setVelocity(velocity().times(factor));
        setAngularVelocity(getAngularVelocity() * factor);
    }

    public void limitSpeed(double maxSpeed) {
        double maxSpin = Math.min(MAX_SPIN, maxSpeed / outerRadius);
        setVelocity(velocity().noLongerThan(maxSpeed));
        setAngularVelocity(Math.max(-maxSpin, Math.min(maxSpin, getAngularVelocity())));
    }

    public void wake() {
        sleep = SleepState.awakeAt(pose());
    }

    public boolean isFinite() {
        return Double.isFinite(pose().at().length() + pose().cos() + pose().sin() + maxPointSpeed());
    }

    void moveTo(Pose pose) {
        transform.setRotation(PortableTransform.rotation(pose.cos(), pose.sin()));
        transform.setTranslation(pose.at().x(), pose.at().y());
    }

    /** Moves the body to a pose, and sets its velocity and spin to zero. */
    public void stopAt(Pose pose) {
        moveTo(pose);
        setVelocity(Vec.ZERO);
        setAngularVelocity(0);
    }

    /** Limits the speed before moving, because a collision can make the body too fast for this substep. */
    @Override
    public void integratePosition(TimeStep substep, Settings settings) {
        limitSpeed(Math.min(Physics.MAX_SPEED, 1.25 * maxSubstepMove / substep.getDeltaTime()));
        super.integratePosition(substep, settings);
    }

    /**
     * Rotates without {@code Math.sin}, whose last digit differs between processors. The fractions used instead also
     * lie on the unit circle, are accurate for the small angles of a substep, and are the same on every machine.
     */
    @Override
    public void rotate(double angle, double x, double y) {
        double half = angle / 2;
        double scale = 1 + half * half;
        transform.rotate(PortableTransform.rotation((1 - half * half) / scale, angle / scale), x, y);
    }

    @Override
    public void rotate(double angle, Vector2 about) {
        rotate(angle, about.x, about.y);
    }

    @Override
    public Transform getTransform() {
        return usesPortable ? portable : transform;
    }

    /** Makes {@link #getTransform} return a copy, until {@link #useOwnTransform}. See {@link ContactSolver}. */
    void usePortableTransform() {
        portable.set(transform);
        usesPortable = true;
    }

    void useOwnTransform() {
        transform.set(portable);
        usesPortable = false;
    }
}
