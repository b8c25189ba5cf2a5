package sandlab.body.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Vector2;
import sandlab.grid.Vec;

/**
 * Lets a light body that is pressed against the ground hold up a much heavier one, or a tall stack. dyn4j passes a push on from contact
 * to contact a few times in each step. A light body passes on only a little each time, so the heavy one would hardly
 * slow down, and would sink through it.
 *
 * <p>This class finishes the job. It follows the contacts outwards from the ground. At each one, it treats the body that
 * is nearer to the ground as immovable, and stops the other one. The method is known as shock propagation.
 */
final class Supports {
    /** A push presses a body against its support if the cosine of the angle between the two pushes is below this. */
    private static final double OPPOSED = -0.3;

    /** Two bodies that approach each other more slowly than this, in cells per step, have been stopped. */
    private static final double STOPPED = 0.005;

    private static final int MAX_ROUNDS = 12;

    /** A contact at which {@code base}, which is the ground or a body, holds up {@code load}. */
    record Support(ContactConstraint<Body> contact, Body base, RigidBody load) {
        Vec push() {
            return Physics.pushOn(load, contact);
        }
    }

    /** One point of a support, with the impulses that it has given to the load so far. */
    private static final class Touch {
        final Support support;
        final Vec loadArm; // from the centre of mass to the point
        final Vec baseArm;
        final Vec normal;
        double pushed;
        double rubbed;

        Touch(Support support, Contact point) {
            this.support = support;
            loadArm = armTo(point, support.load);
            baseArm = armTo(point, support.base);
            normal = support.push();
        }

        /** Stops the load from moving into the base, applies friction, and returns how much its speed has changed. */
        double solve() {
            double push = Math.max(-pushed, impulseToStop(normal));
            pushed += push;
            double change = apply(normal, push);
            var tangent = new Vec(-normal.y(), normal.x());
            double grip = support.contact.getFriction() * pushed;
            double rub = Math.max(-grip - rubbed, Math.min(grip - rubbed, impulseToStop(tangent)));
            rubbed += rub;
            return change + apply(tangent, rub);
        }

        double speedAlong(Vec direction) {
            return velocityAt(loadArm, support.load)
                    .minus(velocityAt(baseArm, support.base))
                    .dot(direction);
        }

        private double impulseToStop(Vec direction) {
            double lever = loadArm.cross(direction);
            var mass = support.load.getMass();
            return -speedAlong(direction) / (mass.getInverseMass() + mass.getInverseInertia() * lever * lever);
        }

        private double apply(Vec direction, double impulse) {
            RigidBody load = support.load;
            double change = impulse * load.getMass().getInverseMass();
            double turn = impulse * loadArm.cross(direction) * load.getMass().getInverseInertia();
            load.getLinearVelocity().add(direction.x() * change, direction.y() * change);
            load.setAngularVelocity(load.getAngularVelocity() + turn);
            return Math.abs(change);
        }

        private static Vec velocityAt(Vec arm, Body body) {
            double spin = body.getAngularVelocity();
            return new Vec(body.getLinearVelocity().x - spin * arm.y(), body.getLinearVelocity().y + spin * arm.x());
        }

        private static Vec armTo(Contact point, Body body) {
            Vector2 centre = body.getWorldCenter();
            return new Vec(point.getPoint().x - centre.x, point.getPoint().y - centre.y);
        }
    }

    private Supports() {}

    /** Returns the supports among some contacts. Each comes after the one that holds up its base. There are none if no body holds up another. */
    static List<Support> among(List<ContactConstraint<Body>> contacts) {
        if (contacts.size() < 2) {
            return List.of();
        }
        List<Support> supports = new ArrayList<>();
        Map<Body, List<ContactConstraint<Body>>> betweenBodies = new HashMap<>();
        for (ContactConstraint<Body> contact : contacts) {
            Body one = contact.getBody1();
            Body other = contact.getBody2();
            if (one instanceof RigidBody && other instanceof RigidBody) {
                betweenBodies.computeIfAbsent(one, any -> new ArrayList<>()).add(contact);
                betweenBodies.computeIfAbsent(other, any -> new ArrayList<>()).add(contact);
            } else if (one instanceof RigidBody load) {
                supports.add(new Support(contact, other, load));
            } else if (other instanceof RigidBody load) {
                supports.add(new Support(contact, one, load));
            }
        }
        int onGround = supports.size();
        // If two bodies could each be the other's base, the lighter one must be, because it is the one that gives way.
        Queue<Integer> lightestFirst = new PriorityQueue<>(Comparator.<Integer>comparingDouble(
                        i -> supports.get(i).load.getMass().getMass())
                .thenComparingInt(i -> i));
        for (int i = 0; i < supports.size(); i++) {
            lightestFirst.add(i);
        }
        Set<ContactConstraint<Body>> used = new HashSet<>();
        while (!lightestFirst.isEmpty()) {
            Support below = supports.get(lightestFirst.remove());
            for (ContactConstraint<Body> contact : betweenBodies.getOrDefault(below.load, List.of())) {
                if (Physics.pushOn(below.load, contact).dot(below.push()) < OPPOSED && used.add(contact)) {
                    supports.add(new Support(contact, below.load, (RigidBody) contact.getOtherBody(below.load)));
                    lightestFirst.add(supports.size() - 1);
                }
            }
        }
        return supports.size() > onGround ? supports : List.of();
    }

    /** Changes the velocities of the loads, so that none of them moves into its base. */
    static void stopLoads(List<Support> supports) {
        List<Touch> touches = new ArrayList<>();
        for (Support support : supports) {
            support.contact.getContacts().forEach(point -> touches.add(new Touch(support, point)));
        }
        boolean unfinished = touches.stream().anyMatch(touch -> touch.speedAlong(touch.normal) < -STOPPED);
        for (int round = 0; unfinished && round < MAX_ROUNDS; round++) {
            unfinished = false;
            for (Touch touch : touches) {
                unfinished |= touch.solve() > STOPPED / 10;
            }
        }
    }
}
