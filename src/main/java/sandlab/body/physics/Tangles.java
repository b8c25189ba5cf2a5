package sandlab.body.physics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.contact.ContactConstraint;
import sandlab.grid.Vec;

/**
 * Parts the overlapping bodies that dyn4j cannot part. dyn4j splits a concave body into convex parts, and pushes each
 * part out by the shortest way. If those pushes oppose each other, the two bodies are <em>tangled</em>. They then slide
 * apart along the line between their centres, and pass through each other until they are free.
 */
final class Tangles {
    /** The direction in which bodies with one centre part. It slants, so that they do not jam in a row or a column. */
    private static final Vec DEFAULT_DIRECTION = new Vec(0.8, -0.6);

    private static final double DEEP = 0.25; // cells of overlap

    /** How long dyn4j may try to part two bodies. This is less than the time that they need to fall asleep. */
    private static final int PATIENCE = 35; // steps

    private static final double PARTING_SPEED = 0.2; // cells per step, for each of the two bodies

    /** Two bodies, in the order of their names. */
    private record Pair(RigidBody first, RigidBody second) {}

    /** {@code steps} counts how long a pair has overlapped deeply. */
    private record Overlap(int steps, boolean tangled) {
        static final Overlap NONE = new Overlap(0, false);
    }

    private Map<Pair, Overlap> overlaps = new LinkedHashMap<>();
    private final Set<Body> sliding = new HashSet<>(); // the bodies that are in any tangle

    /** Gives a direction to the overlap of two discs with one centre. dyn4j finds none, and would not push them. */
    static void ensureDirection(Penetration penetration) {
        if (penetration.getDepth() > 0 && penetration.getNormal().isZero()) {
            penetration.getNormal().set(DEFAULT_DIRECTION.x(), DEFAULT_DIRECTION.y());
        }
    }

    /** Looks for tangles among the contacts of the last step. */
    void update(List<RigidBody> bodies, Physics physics) {
        Map<Pair, List<ContactConstraint<Body>>> contacts = new LinkedHashMap<>();
        for (RigidBody body : bodies) {
            for (ContactConstraint<Body> contact : physics.getContacts(body)) {
                pairOf(contact)
                        .filter(pair -> pair.first.equals(body))
                        .ifPresent(pair -> contacts.computeIfAbsent(pair, key -> new ArrayList<>())
                                .add(contact));
            }
        }
        Map<Pair, Overlap> before = overlaps;
        overlaps = new LinkedHashMap<>();
        contacts.forEach((pair, shared) -> {
            Overlap old = before.getOrDefault(pair, Overlap.NONE);
            List<Vec> pushes = deepPushes(pair.first, shared);
            if (old.tangled) {
                overlaps.put(pair, old);
            } else if (!pushes.isEmpty()) {
                // A contact reset loses the count of steps, but the bodies remember how long they have been still.
                int steps = Math.max(old.steps + 1, Math.min(pair.first.sleep.steps(), pair.second.sleep.steps()));
                overlaps.put(pair, new Overlap(steps, steps >= PATIENCE && anyOppose(pushes)));
            }
        });
    }

    /** Makes tangled bodies move away from each other. */
    void pushApart() {
        sliding.clear();
        overlaps.forEach((pair, overlap) -> {
            if (overlap.tangled) {
                Vec apart = pair.second.pose().at().minus(pair.first.pose().at());
                Vec direction = apart.length() < DEEP ? DEFAULT_DIRECTION : apart.times(1 / apart.length());
                push(pair.first, direction.times(-1));
                push(pair.second, direction);
                sliding.add(pair.first);
                sliding.add(pair.second);
            }
        });
    }

    /**
     * Returns whether a contact would hold a tangle together. It would if it is between the two tangled bodies, or if a
     * third body blocks one of them from the side, as a box does that is inside two tangled cups.
     */
    boolean holdsTangle(ContactConstraint<Body> contact) {
        if (!sliding.contains(contact.getBody1()) && !sliding.contains(contact.getBody2())) {
            return false;
        }
        boolean fromTheSide = Math.abs(contact.getNormal().x) > Math.abs(contact.getNormal().y);
        return pairOf(contact)
                .map(pair -> fromTheSide || overlaps.getOrDefault(pair, Overlap.NONE).tangled)
                .orElse(false);
    }

    private static void push(RigidBody body, Vec direction) {
        double missingSpeed = PARTING_SPEED - body.velocity().dot(direction);
        if (missingSpeed > 0 && !body.sleep.isAsleep()) {
            body.setVelocity(body.velocity().plus(direction.times(missingSpeed)));
        }
    }

    /** Returns the two bodies of a contact, if at least one of them is concave. */
    private static Optional<Pair> pairOf(ContactConstraint<Body> contact) {
        if (contact.getBody1() instanceof RigidBody one
                && contact.getBody2() instanceof RigidBody other
                && one.getFixtureCount() + other.getFixtureCount() > 2) {
            boolean inOrder = one.spec.name().compareTo(other.spec.name()) < 0;
            return Optional.of(inOrder ? new Pair(one, other) : new Pair(other, one));
        }
        return Optional.empty();
    }

    /** Returns the directions in which the deep contacts push a body. */
    private static List<Vec> deepPushes(RigidBody body, List<ContactConstraint<Body>> contacts) {
        return contacts.stream()
                .filter(contact -> contact.getContacts().stream().anyMatch(point -> point.getDepth() > DEEP))
                .map(contact -> Physics.pushOn(body, contact))
                .toList();
    }

    private static boolean anyOppose(List<Vec> pushes) {
        return pushes.stream().anyMatch(one -> pushes.stream().anyMatch(other -> one.dot(other) < 0));
    }
}
