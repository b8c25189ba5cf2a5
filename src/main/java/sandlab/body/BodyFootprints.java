package sandlab.body;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sandlab.grid.BitGrid;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Region;

/** Keeps the covered cells, which are solid to the automaton, under the bodies as they move. */
final class BodyFootprints {
    /** The cells whose centres a body covered, and the pose that it had. */
    private record Footprint(Pose pose, Region cells) {}

    private static final Region NOWHERE = new Region(List.of());

    private final GridAccess site;
    private final SweptCells wake;
    private final Particles particles;
    private final Map<String, Footprint> prints = new HashMap<>();

    /** The cells that are in any print. Bodies in contact overlap a little, and may share one. */
    private final BitGrid claimed;

    BodyFootprints(GridAccess site, SweptCells wake, Particles particles, List<RigidBody> covering) {
        this.site = site;
        this.wake = wake;
        this.particles = particles;
        claimed = site.newMarks();
        covering.forEach(body -> prints.put(
                body.plan.name(), new Footprint(body.pose(), body.silhouette().cellsIn(site.bounds()))));
    }

    Region footprint(RigidBody body) {
        return printOf(body).cells;
    }

    /** A new body makes room for itself in anything but a solid, at no cost to its speed. */
    void add(RigidBody body, Dice dice) {
        move(List.of(body), nothing -> List.of(), any -> (x, y) -> false, dice);
    }

    void remove(RigidBody body) {
        Region cells = footprint(body);
        prints.remove(body.plan.name());
        claim(cells, false);
        prints.values().forEach(print -> claim(print.cells, true));
        vacate(cells);
        wake.clear();
    }

    /** Follows the bodies that are awake or have been pushed, and charges them for the powder in their way. */
    void follow(
            List<RigidBody> bodies,
            Function<RigidBody, List<Point>> cargo,
            Function<RigidBody, Region.CellTest> packed,
            Dice dice) {
        List<RigidBody> movers = bodies.stream()
                .filter(body -> !body.drowse.isAsleep() || !body.pose().equals(printOf(body).pose))
                .toList();
        move(movers, cargo, packed, dice).forEach(BodySweep::payForPowder);
    }

    private List<BodySweep> move(
            List<RigidBody> movers,
            Function<RigidBody, List<Point>> cargo,
            Function<RigidBody, Region.CellTest> packed,
            Dice dice) {
        List<BodySweep> passages = movers.stream()
                .map(body -> new BodySweep(site, wake, particles, body, printOf(body).pose, footprint(body)))
                .toList();
        for (BodySweep passage : passages) {
            claim(passage.before, false);
            prints.put(passage.body.plan.name(), new Footprint(passage.body.pose(), passage.after));
            passage.liftCargo(cargo.apply(passage.body));
        }
        prints.values().forEach(print -> claim(print.cells, true));
        passages.forEach(passage -> passage.sweep(packed.apply(passage.body)));
        passages.forEach(passage -> vacate(passage.before));
        passages.forEach(BodySweep::setCargoDown);
        passages.forEach(passage -> passage.rehouse(dice));
        wake.clear();
        return passages;
    }

    private Footprint printOf(RigidBody body) {
        Footprint print = prints.get(body.plan.name());
        return print == null ? new Footprint(body.pose(), NOWHERE) : print;
    }

    private void claim(Region cells, boolean value) {
        cells.runs().forEach(run -> claimed.setRun(run.x(), run.right(), run.y(), value));
    }

    private void vacate(Region cells) {
        cells.forEach((x, y) -> {
            if (!claimed.get(x, y) && site.isCover(site.materialAt(x, y))) {
                site.uncover(x, y);
                wake.markVacated(x, y);
            }
        });
    }
}
