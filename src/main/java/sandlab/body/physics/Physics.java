package sandlab.body.physics;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.narrowphase.LinkPostProcessor;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.world.World;
import sandlab.body.state.Collider;
import sandlab.body.state.Polygons;
import sandlab.body.state.Pose;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.Vec;

/** The dyn4j world, configured to measure lengths in cells and time in steps. */
public final class Physics extends World<Body> {
    /** The acceleration of a falling body, in cells per step². */
    public static final double GRAVITY = 0.03;

    public static final double MAX_SPEED = 8; // cells per step
    private static final double WALL_THICKNESS = 200; // cells

    /** How many cells the walls extend past the world. No body can be thrown this high above an open top. */
    private static final double WALL_OVERHANG = 4000;

    /** A player can jump from a surface whose unit normal points upwards by more than this. */
    private static final double MIN_GROUND_NORMAL = 0.5;

    private final List<RigidBody> rigidBodies = new ArrayList<>();
    private final Tangles tangles = new Tangles();
    private final SolidGuard guard;
    private boolean detectionIsDue;

    public Physics(Rect world, Edges edges, SolidGuard guard) {
        this.guard = guard;
        setGravity(0, GRAVITY);
        settings.setAtRestDetectionEnabled(false);
        // dyn4j's continuous detection skips any body that has a contact, and visits the others in hash order.
        settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        settings.setLinearTolerance(0.03);
        settings.setMaximumLinearCorrection(0.5);
        settings.setMaximumWarmStartDistance(0.3);
        setContactConstraintSolver(new ContactSolver());
        var links = new LinkPostProcessor(); // dyn4j's default, which stops bodies from catching on colliders' joints
        setNarrowphasePostProcessor((shape1, transform1, shape2, transform2, penetration) -> {
            links.process(shape1, transform1, shape2, transform2, penetration);
            Tangles.ensureDirection(penetration);
        });
        addBody(walls(world, edges));
    }

    public void add(RigidBody body) {
        rigidBodies.add(body);
        addBody(body);
    }

    public void remove(RigidBody body) {
        rigidBodies.remove(body);
        removeBody(body);
    }

    /** Runs one step, in enough substeps that no body moves more than its {@code maxSubstepMove} at once. */
    public void advance() {
        guard.beginStep();
        tangles.pushApart();
        double neededSubsteps = 1;
        for (RigidBody body : rigidBodies) {
            body.setAtRest(body.sleep.isAsleep());
            body.canRise = true;
            body.canSink = true;
            neededSubsteps = Math.max(neededSubsteps, body.maxPointSpeed() / body.maxSubstepMove);
        }
        int substeps = (int) Math.ceil(neededSubsteps);
        for (int i = 0; i < substeps; i++) {
            detectionIsDue = true;
            setUpdateRequired(true);
            List<Pose> starts = rigidBodies.stream().map(RigidBody::pose).toList();
            step(1, 1.0 / substeps);
            for (int body = 0; body < starts.size(); body++) {
                guard.limitMove(rigidBodies.get(body), starts.get(body));
            }
        }
        rigidBodies.forEach(body -> body.climbsOut = false);
        tangles.update(rigidBodies, this);
    }

    /**
     * Searches for contacts only before a substep. dyn4j also searches after moving the bodies, but that work would be
     * wasted, because the terrain changes before those contacts are used.
     */
    @Override
    protected void detect() {
        if (detectionIsDue) {
            detectionIsDue = false;
            super.detect();
            rigidBodies.forEach(this::filterContacts);
        }
    }

    /** Notes whether the body stands on ground or ploughs, and disables the contacts that it should pass through. */
    private void filterContacts(RigidBody body) {
        List<ContactConstraint<Body>> contacts = getContacts(body);
        for (ContactConstraint<Body> contact : contacts) {
            if (isIgnoredBy(contact, body)) {
                continue;
            }
            Vec normal = pushOn(body, contact);
            if (body.climbsOut || (normal.y() < -MIN_GROUND_NORMAL && body.spec.player())) {
                body.jumpStepsLeft = Steering.JUMP_GRACE_STEPS;
            }
            body.ploughing |= isPacked(contact, body)
                    && PowderResistance.canPlough(body, -body.velocity().dot(normal));
        }
        for (ContactConstraint<Body> contact : contacts) {
            contact.setEnabled(!isIgnoredBy(contact, body)
                    && !(body.ploughing && isPacked(contact, body))
                    && !tangles.holdsTangle(contact));
            if (contact.isEnabled()) {
                double down = pushOn(body, contact).y();
                body.canRise &= down < -MIN_GROUND_NORMAL;
                body.canSink &= down > MIN_GROUND_NORMAL;
            }
        }
    }

    /** Returns the direction in which a contact pushes one of its two bodies. */
    static Vec pushOn(RigidBody body, ContactConstraint<Body> contact) {
        return new Vec(contact.getNormal().x, contact.getNormal().y).times(body.equals(contact.getBody1()) ? 1 : -1);
    }

    /** Returns whether a contact is with the body's own heap, or with ground that another body's heap covers. */
    private static boolean isIgnoredBy(ContactConstraint<Body> contact, RigidBody body) {
        if (!(contact.getOtherFixture(body).getUserData() instanceof Collider collider)) {
            return false;
        } else if (!body.carriesHeap) {
            return collider.surface() == Collider.Surface.UNDER_HEAPS;
        }
        return collider.surface() == Collider.Surface.OVER_HEAPS
                && contact.getContacts().stream()
                        .map(point -> new Vec(point.getPoint().x, point.getPoint().y))
                        .map(point -> Polygons.nearestOnSegment(point, collider.from(), collider.to()))
                        .anyMatch(point -> body.carriesGrainNear(point.cell()));
    }

    private static boolean isPacked(ContactConstraint<Body> contact, RigidBody body) {
        return contact.getOtherFixture(body).getUserData() instanceof Collider collider && collider.packed();
    }

    private static Body walls(Rect world, Edges edges) {
        var walls = new Body();
        double width = world.width() + 2 * WALL_OVERHANG;
        double height = world.height() + 2 * WALL_OVERHANG;
        addWall(walls, edges.left() == Edge.WALL, -WALL_THICKNESS, -WALL_OVERHANG, WALL_THICKNESS, height);
        addWall(walls, edges.right() == Edge.WALL, world.width(), -WALL_OVERHANG, WALL_THICKNESS, height);
        addWall(walls, edges.top() == Edge.WALL, -WALL_OVERHANG, -WALL_THICKNESS, width, WALL_THICKNESS);
        addWall(walls, edges.bottom() == Edge.WALL, -WALL_OVERHANG, world.height(), width, WALL_THICKNESS);
        return walls;
    }

    private static void addWall(Body walls, boolean closed, double x, double y, double width, double height) {
        if (closed) {
            Convex slab = Geometry.createRectangle(width, height);
            slab.translate(x + width / 2, y + height / 2);
            walls.addFixture(slab).setFriction(RigidBody.FRICTION);
        }
    }
}
