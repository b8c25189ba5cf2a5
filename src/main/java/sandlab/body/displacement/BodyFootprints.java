package sandlab.body.displacement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.RigidBody;
import sandlab.body.state.Pose;
import sandlab.grid.BitGrid;
import sandlab.grid.Dice;
import sandlab.grid.Rect;
import sandlab.grid.Region;

/** Fills the cells under each body with the solid body material, and moves those cells with the body. */
public final class BodyFootprints {
    /** The cells whose centres a body covers in the given pose. */
    private record Footprint(Pose pose, Region cells) {}

    private static final Region NO_CELLS = new Region(List.of());

    private final GridAccess grid;
    private final SweptCells sweptCells;
    private final Particles particles;
    private final Map<String, Footprint> footprints = new HashMap<>();

    /** The cells that are in any footprint. Bodies in contact overlap a little, so they may share a cell. */
    private final BitGrid covered;

    private long runsMarked;

    public BodyFootprints(GridAccess grid, SweptCells sweptCells, Particles particles, List<RigidBody> bodies) {
        this.grid = grid;
        this.sweptCells = sweptCells;
        this.particles = particles;
        covered = grid.newBitGrid();
        bodies.forEach(body -> footprints.put(
                body.spec.name(), new Footprint(body.pose(), body.silhouette().cellsIn(grid.bounds()))));
        markAllCovered();
    }

    public Region footprint(RigidBody body) {
        return footprintOf(body).cells;
    }

    /** Adds bodies. They push aside everything except solids, and lose no speed by doing so. */
    public void add(List<RigidBody> bodies, Dice dice) {
        move(bodies, any -> (x, y) -> false, dice);
    }

    public void remove(List<RigidBody> bodies) {
        List<Region> left = bodies.stream().map(this::footprint).toList();
        bodies.forEach(body -> footprints.remove(body.spec.name()));
        left.forEach(cells -> markCovered(cells, false));
        markAllCovered();
        left.forEach(this::vacate);
        sweptCells.clear();
    }

    /** Moves the footprints of awake or pushed bodies, and slows those bodies for the powder that they displace. */
    public void update(List<RigidBody> bodies, Function<RigidBody, Region.CellTest> packed, Dice dice) {
        List<RigidBody> movers = bodies.stream()
                .filter(body -> !body.sleep.isAsleep() || !body.pose().equals(footprintOf(body).pose))
                .toList();
        move(movers, packed, dice).forEach(BodySweep::applyPowderResistance);
    }

    private List<BodySweep> move(List<RigidBody> movers, Function<RigidBody, Region.CellTest> packed, Dice dice) {
        List<BodySweep> sweeps = movers.stream()
                .map(body -> new BodySweep(grid, sweptCells, particles, body, footprintOf(body).pose, footprint(body)))
                .toList();
        for (BodySweep sweep : sweeps) {
            markCovered(sweep.before, false);
            footprints.put(sweep.body.spec.name(), new Footprint(sweep.body.pose(), sweep.after));
            sweep.liftCargo();
        }
        // A cell that one body has left may still be under another. New bodies have left no cells.
        if (sweeps.stream().anyMatch(sweep -> !sweep.before.runs().isEmpty())) {
            markAllCovered();
        } else {
            sweeps.forEach(sweep -> markCovered(sweep.after, true));
        }
        sweeps.forEach(sweep -> sweep.sweep(packed.apply(sweep.body)));
        sweeps.forEach(sweep -> vacate(sweep.before));
        sweeps.forEach(BodySweep::setCargoDown);
        particles.putBack(
                sweeps.stream().flatMap(sweep -> sweep.takeDisplaced(dice)).toList());
        sweptCells.clear();
        return sweeps;
    }

    private Footprint footprintOf(RigidBody body) {
        Footprint footprint = footprints.get(body.spec.name());
        return footprint == null ? new Footprint(body.pose(), NO_CELLS) : footprint;
    }

    /** Returns how many runs of cells have been marked so far, as a measure of the work done. */
    long runsMarked() {
        return runsMarked;
    }

    private void markAllCovered() {
        footprints.values().forEach(footprint -> markCovered(footprint.cells, true));
    }

    private void markCovered(Region cells, boolean value) {
        runsMarked += cells.runs().size();
        cells.runs().forEach(run -> covered.setRun(run.x(), run.right(), run.y(), value));
    }

    private void vacate(Region cells) {
        for (Rect run : cells.runs()) {
            int y = run.y();
            for (int x = run.x(); x < run.right(); x++) {
                x += Long.numberOfTrailingZeros(~covered.bitsFrom(x, y)); // skips the cells that are still covered
                if (x < run.right() && !covered.get(x, y) && grid.isBody(grid.materialAt(x, y))) {
                    grid.uncover(x, y);
                    sweptCells.markVacated(x, y);
                }
            }
        }
    }
}
