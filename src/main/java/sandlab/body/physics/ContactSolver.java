package sandlab.body.physics;

import java.util.List;
import java.util.function.Consumer;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;

/**
 * dyn4j's solver for contacts, made to give the same bits on every platform. To push overlapping bodies apart, dyn4j
 * rotates their transforms directly, and a body's transform cannot be replaced. So it is given a {@link
 * PortableTransform} of each body to work on, which is then copied back.
 */
final class ContactSolver extends SequentialImpulses<Body> {
    @Override
    public boolean solvePositionContraints(List<ContactConstraint<Body>> contacts, TimeStep step, Settings settings) {
        forEachBody(contacts, RigidBody::usePortableTransform);
        boolean solved = super.solvePositionContraints(contacts, step, settings);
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
