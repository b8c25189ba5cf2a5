package sandlab.body.physics;

import sandlab.body.state.Pose;
import sandlab.body.state.Silhouette;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * Applies Archimedes' principle row by row: in each row, a body displaces its whole width of the liquid beside it. So
 * the air inside a boat also displaces liquid. Liquid inside a cup is counted separately, as {@link Cargo}. {@link FloatingPowder} counts as liquid.
 */
public final class Buoyancy {
    /** Rows are measured in slices. With whole rows the force would jump, and a floating body would never settle. */
    private static final int SLICES_PER_ROW = 4;

    private static final int SAMPLES_PER_SIDE = 16; // cells

    /** How many cells to search sideways for liquid, looking past other floating bodies. */
    private static final int MAX_SAMPLE_DISTANCE = 64;

    /** The fraction of the displaced liquid that a body must move with it. This also steadies very light bodies. */
    private static final double ADDED_MASS = 0.5;

    private static final double VISCOUS_DRAG = 0.07; // the part of the drag that is proportional to speed
    private static final double FORM_DRAG = 0.7; // the part that is proportional to speed squared

    /** Extra drag at the surface. It replaces the energy lost to waves, which the grid does not simulate. */
    private static final double WAVE_DRAG = 0.15;

    /** A net force is weak if it is below this fraction of the buoyancy. Stronger ones cannot be mistaken for rest. */
    private static final double WEAK_FORCE = 0.1;

    /** A net force below this fraction of the buoyancy is only a rounding error. */
    private static final double NO_FORCE = 1e-9;

    /** A body with something in its way has stopped if it is below this fraction of the speed that it would have alone. */
    private static final double STOPPED = 0.1;

    /** A body may fall asleep within this many cells of the depth at which it floats. */
    private static final double NEAR = 0.25;

    /** Buoyancy does not turn a body if it acts within this many cells of the line through the centre of mass. */
    private static final double NO_LEVER = 0.001;

    private final GridAccess grid;
    private final FloatingPowder floating;
    private double displacedMass;
    private double moment; // the sum of displaced mass × x
    private double area;
    private double wetArea;
    private double maxDensity;
    private double sampledDensity;
    private int samples;

    public Buoyancy(GridAccess grid, FloatingPowder floating, Silhouette body) {
        this.floating = floating;
        this.grid = grid;
        if (grid.hasLiquid()) {
            measure(body);
        }
    }

    private void measure(Silhouette body) {
        double[] crossings = body.newCrossings();
        double density = 0;
        for (int y = body.bounds().y(); y < body.bounds().bottom(); y++) {
            boolean sampled = false;
            for (int slice = 0; slice < SLICES_PER_ROW; slice++) {
                int count = body.findCrossings(y + (slice + 0.5) / SLICES_PER_ROW, crossings);
                if (count > 0) {
                    density = sampled ? density : densityBeside(crossings[0], crossings[count - 1], y, density);
                    sampled = true;
                    addSlice(crossings[0], crossings[count - 1], density);
                }
            }
        }
    }

    /** Returns the fraction of the body that is under liquid, from 0 to 1. */
    public double submergedFraction() {
        return wetArea == 0 ? 0 : wetArea / area;
    }

    /** Applies the upward force, its torque and the drag of the liquid to the body. */
    public void applyTo(RigidBody body) {
        double mass = body.getMass().getMass();
        double inertMass = mass + ADDED_MASS * displacedMass;
        double torque = (displacedMass * body.getWorldCenter().x - moment) * Physics.GRAVITY;
        double excess = body.sleep.isCreeping() ? exactExcessMass(body) : mass - displacedMass;
        body.setGravityScale(excess / inertMass);
        body.setAngularVelocity(
                body.getAngularVelocity() + torque * body.getMass().getInverseInertia() * mass / inertMass);
        if (wetArea < area) {
            Vec velocity = body.velocity();
            body.setVelocity(new Vec(velocity.x(), velocity.y() / (1 + WAVE_DRAG * displacedMass / inertMass)));
        }
        body.slowBy(1
                / (1
                        + displacedMass
                                / inertMass
                                * (VISCOUS_DRAG + FORM_DRAG * body.maxPointSpeed() / body.outerRadius)));
    }

    /**
     * Returns whether a weak net force still moves a body towards a place that is more than {@link #NEAR} away, or still turns it. Such a body
     * can be so slow that it seems to rest, as a crate of 990 kg/m³ is in water.
     */
    public static boolean isStillMoving(GridAccess grid, FloatingPowder floating, RigidBody body) {
        var here = new Buoyancy(grid, floating, body.silhouette());
        double excess = here.exactExcessMass(body);
        double force = Math.abs(excess) / here.displacedMass;
        if (body.hold.isPresent() || force > WEAK_FORCE) {
            return false;
        }
        Pose pose = body.pose();
        var further = new Pose(pose.at().plus(new Vec(0, NEAR * Math.signum(excess))), pose.cos(), pose.sin());
        double excessThere = new Buoyancy(grid, floating, new Silhouette(body.outline, further)).exactExcessMass(body);
        double freeSpeed = force * Physics.GRAVITY / VISCOUS_DRAG;
        boolean isFree = excess > 0 ? body.canSink : body.canRise;
        return (excess * excessThere > 0 && (isFree || body.maxPointSpeed() > STOPPED * freeSpeed))
                || here.isStillTurning(body);
    }

    /** Returns whether a free body that barely breaks the surface is still being turned towards the way it floats. */
    private boolean isStillTurning(RigidBody body) {
        double lever = body.getWorldCenter().x - moment / displacedMass;
        // This is 1 in one liquid, where the lever is only the error of the slices.
        double share = displacedMass / (area * maxDensity * RigidBody.MASS_PER_DENSITY);
        boolean barelyFloats = share > 1 - WEAK_FORCE && share < 1 - NO_FORCE;
        return barelyFloats && body.canRise && body.canSink && Math.abs(lever) > NO_LEVER;
    }

    /**
     * Returns how much heavier a body is than the liquid that it displaces. This takes only the mean density of the
     * liquid from the slices. They miss the body's area by a little, and that error can cancel a weak force.
     */
    private double exactExcessMass(RigidBody body) {
        double displaced = area == 0 ? 0 : displacedMass / area * body.hullArea;
        double excess = body.getMass().getMass() - displaced;
        return Math.abs(excess) < NO_FORCE * displaced ? 0 : excess;
    }

    private void addSlice(double left, double right, double density) {
        double slice = (right - left) / SLICES_PER_ROW;
        double mass = slice * density * RigidBody.MASS_PER_DENSITY;
        area += slice;
        maxDensity = Math.max(maxDensity, density);
        wetArea += density > 0 ? slice : 0;
        displacedMass += mass;
        moment += mass * (left + right) / 2;
    }

    /**
     * Returns the mean density of the liquid beside a row. The result is never less than the density of the row above,
     * because the liquid above presses on the body even where a bubble or a wall is beside it.
     */
    private double densityBeside(double left, double right, int y, double above) {
        sampledDensity = 0;
        samples = 0;
        sample((int) Math.floor(left) - 1, y, -1);
        sample((int) Math.floor(right) + 1, y, 1);
        return Math.max(above, sampledDensity / Math.max(1, samples));
    }

    private void sample(int from, int y, int direction) {
        int enough = samples + SAMPLES_PER_SIDE;
        for (int x = from;
                samples < enough && Math.abs(x - from) < MAX_SAMPLE_DISTANCE && !grid.isWall(x, y);
                x += direction) {
            Material material = grid.materialAt(x, y);
            if (material.kind() == Kind.POWDER && !floating.isAt(x, y)) {
                return;
            }
            samples += grid.isBody(material) ? 0 : 1;
            sampledDensity += material.kind() == Kind.LIQUID || material.kind() == Kind.POWDER ? material.density() : 0;
        }
    }
}
