package sandlab.body.physics;

import sandlab.body.state.Silhouette;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * Archimedes, row by row: a body displaces its whole width of whatever liquid lies to its left and right. So a boat
 * displaces the air in it too, and the water in a cup is {@link Cargo}.
 */
public final class Buoyancy {
    /** Whole rows would make the force jump, and a floating body bob for ever. */
    private static final int SLICES_PER_ROW = 4;

    private static final int SAMPLES_PER_SIDE = 16;

    /** How far to look for liquid, past the bodies that float alongside. */
    private static final int MAX_SAMPLE_DISTANCE = 64;

    /** A body has to move this share of the liquid that it displaces. That also tames a very light one. */
    private static final double ADDED_MASS = 0.5;

    private static final double VISCOUS_DRAG = 0.07;
    private static final double FORM_DRAG = 0.7;

    /** A body that bobs at the surface loses energy to waves, which the grid does not make. */
    private static final double WAVE_DRAG = 0.15;

    private final GridAccess grid;
    private double displacedMass;
    private double moment;
    private double area;
    private double wetArea;
    private double sampledDensity;
    private int samples;

    public Buoyancy(GridAccess grid, Silhouette body) {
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

    /** How much of the body is under, from 0 to 1. */
    public double submergedFraction() {
        return wetArea == 0 ? 0 : wetArea / area;
    }

    public void applyTo(RigidBody body) {
        double mass = body.getMass().getMass();
        double inertMass = mass + ADDED_MASS * displacedMass;
        double torque = (displacedMass * body.getWorldCenter().x - moment) * Physics.GRAVITY;
        body.setGravityScale((mass - displacedMass) / inertMass);
        body.setAngularVelocity(
                body.getAngularVelocity() + torque * body.getMass().getInverseInertia() * mass / inertMass);
        if (wetArea < area) {
            Vec velocity = body.velocity();
            body.setVelocity(new Vec(velocity.x(), velocity.y() / (1 + WAVE_DRAG * displacedMass / inertMass)));
        }
        body.slowBy(
                1 / (1 + displacedMass / inertMass * (VISCOUS_DRAG + FORM_DRAG * body.maxPointSpeed() / body.radius)));
    }

    private void addSlice(double left, double right, double density) {
        double slice = (right - left) / SLICES_PER_ROW;
        double mass = slice * density * RigidBody.MASS_PER_DENSITY;
        area += slice;
        wetArea += density > 0 ? slice : 0;
        displacedMass += mass;
        moment += mass * (left + right) / 2;
    }

    /** It is never less than in the row above, whose liquid presses on the body past any bubble or wall. */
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
            if (material.kind() == Kind.POWDER) {
                return;
            }
            samples += grid.isBody(material) ? 0 : 1;
            sampledDensity += material.kind() == Kind.LIQUID ? material.density() : 0;
        }
    }
}
