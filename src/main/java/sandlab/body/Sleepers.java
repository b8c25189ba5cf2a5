package sandlab.body;

import java.util.List;
import sandlab.body.displacement.BodyFootprints;
import sandlab.body.physics.Buoyancy;
import sandlab.body.physics.Cargo;
import sandlab.body.physics.FloatingPowder;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.BodyState;
import sandlab.body.state.SleepState;
import sandlab.grid.Rect;
import sandlab.material.Kind;

/** Puts bodies to sleep when they have stopped, and wakes them when the cells around them change. */
final class Sleepers {
    private final GridAccess grid;
    private final FloatingPowder floating;
    private final BodyFootprints footprints;
    private final List<RigidBody> bodies;
    private final int[] materialHashes;

    /** {@code bodies} is the world's own list, so it is always up to date. */
    Sleepers(GridAccess grid, FloatingPowder floating, BodyFootprints footprints, List<RigidBody> bodies) {
        this.grid = grid;
        this.floating = floating;
        this.footprints = footprints;
        this.bodies = bodies;
        materialHashes = grid.materials().all().stream()
                .mapToInt(material -> material.kind() == Kind.GAS ? 0 : material.nameHash())
                .toArray();
    }

    void wakeIfDisturbed(RigidBody body) {
        if (body.sleep.isAsleep() && body.sleep.surroundings() != hashSurroundings(body)) {
            body.wake();
        }
    }

    /** Lets a body fall asleep, or wakes it, after it has moved. */
    void update(RigidBody body) {
        boolean wasAsleep = body.sleep.isAsleep();
        body.sleep = body.sleep.after(body.pose(), body.outerRadius, body.maxPointSpeed());
        if (!wasAsleep && body.sleep.isAsleep() && Buoyancy.isStillMoving(grid, floating, body)) {
            body.sleep = SleepState.creepingAt(body.pose());
        } else if (body.sleep.isAsleep()) {
            body.stopAt(body.pose());
            body.sleep = wasAsleep ? body.sleep : body.sleep.withSurroundings(hashSurroundings(body));
        }
    }

    /** Hashes the cells that can support a body or weigh on it. Gas does neither, so it counts as empty. */
    private long hashSurroundings(RigidBody body) {
        Rect area = footprints.footprint(body).bounds().grown(2);
        long hash = 0;
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                hash = 31 * hash + materialHashes[grid.materialAt(x, y).id()] + (floating.isAt(x, y) ? 1 : 0);
            }
        }
        Cargo cargo = new Cargo(grid, floating, body, footprints.footprint(body)).withRiders(bodies);
        return BodyState.mix(hash, cargo.totalMass().getMass());
    }
}
