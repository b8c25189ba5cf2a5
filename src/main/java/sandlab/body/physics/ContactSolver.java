package sandlab.body.physics;

import java.util.List;
import java.util.function.Consumer;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import sandlab.body.physics.Supports.Support;

/**
 * dyn4j's solver for contacts, with two changes. It uses {@link Supports} to let bodies carry heavy loads.
 *
 * <p>It also gives the same bits on every platform. To push overlapping bodies apart, dyn4j
 * rotates their transforms directly, and a body's transform cannot be replaced. So it is given a {@link
 * PortableTransform} of each body to work on, which is then copied back.
 */
final class ContactSolver extends SequentialImpulses<Body> {
    private List<Support> supports = List.of();
    private int iterationsDone;

    /** Starts on a group of bodies that touch each other. dyn4j finishes one group before it starts on the next. */
    @Override
    public void initialize(List<ContactConstraint<Body>> contacts, TimeStep step, Settings settings) {
        super.initialize(contacts, step, settings);
        supports = Supports.among(contacts);
        iterationsDone = 0;
    }

    @Override
    public void solveVelocityContraints(List<ContactConstraint<Body>> contacts, TimeStep step, Settings settings) {
        super.solveVelocityContraints(contacts, step, settings);
        if (++iterationsDone == settings.getVelocityConstraintSolverIterations()) {
            Supports.stopLoads(supports);
        }
    }

    @Override
    public boolean solvePositionContraints(List<ContactConstraint<Body>> contacts, TimeStep step, Settings settings) {
        forEachBody(contacts, RigidBody::usePortableTransform);
        boolean solved = super.solvePositionContraints(contacts, step, settings);
        for (Support support : supports) {
            // dyn4j moves each of two bodies by less the heavier it is. So this moves only the load.
            Mass base = support.base().getMass();
            MassType type = base.getType();
            base.setType(MassType.INFINITE);
            super.solvePositionContraints(List.of(support.contact()), step, settings);
            base.setType(type);
        }
        forEachBody(contacts, RigidBody::useOwnTransform);
        return solved;
    }

    /** Skips the ground. It is only ever rotated by 0, which is exact on every platform. */
    private static void forEachBody(List<ContactConstraint<Body>> contacts, Consumer<RigidBody> action) {
        for (ContactConstraint<Body> contact : contacts) {
            if (contact.getBody1() instanceof RigidBody body) {
                action.accept(body);
            }
            if (contact.getBody2() instanceof RigidBody body) {
                action.accept(body);
            }
        }
    }
}
