package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.Physics;
import sandlab.body.state.Particle;
import sandlab.grid.Cell;
import sandlab.grid.Point;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;

/** The cells that are off the grid. They fly, bounce, and settle in the nearest free cell; none is ever dropped. */
public final class Particles {
    private static final double TOP_SPEED = 4;
    private static final double BOUNCE = 0.3;
    private static final double LEAST_SPEED_TO_BOUNCE = 1.2;

    private final GridAccess grid;
    private final EmptyCellSearch forPowder;
    private final EmptyCellSearch forFluid;
    /** The last resort, for what is trapped under a body or in sand: it seeps past anything but a wall. */
    private final EmptyCellSearch bySeeping;

    private List<Particle> all;

    public Particles(GridAccess grid, SweptCells sweptCells, List<Particle> first) {
        this.grid = grid;
        forPowder = new EmptyCellSearch(grid, sweptCells, material -> material.kind() == Kind.SOLID);
        forFluid = new EmptyCellSearch(
                grid, sweptCells, material -> !material.kind().isFluid());
        bySeeping = new EmptyCellSearch(
                grid, sweptCells, material -> material.kind() == Kind.SOLID && !grid.isBody(material));
        all = new ArrayList<>(first);
    }

    public List<Particle> all() {
        return all;
    }

    EmptyCellSearch searchFor(int cell) {
        return grid.materialOf(cell).kind().isFluid() ? forFluid : forPowder;
    }

    void add(Particle particle) {
        all.add(particle);
    }

    /** Moves them all, and says whether any has changed. */
    public boolean advance() {
        List<Particle> before = all;
        all = new ArrayList<>();
        for (Particle particle : before) {
            if (particle.waiting()) {
                settle(particle.at().cell(), aged(particle.cell()));
            } else {
                fly(particle);
            }
        }
        forPowder.forgetFullSpaces();
        forFluid.forgetFullSpaces();
        bySeeping.forgetFullSpaces();
        return !all.equals(before);
    }

    /** It goes less than a cell at a time, across and then down, so it cannot slip through a diagonal wall. */
    private void fly(Particle particle) {
        int cell = aged(particle.cell());
        Vec at = particle.at();
        Vec velocity = particle.velocity().plus(new Vec(0, Physics.GRAVITY)).noLongerThan(TOP_SPEED);
        int hops = (int) velocity.length() + 1;
        for (int move = 0; move < 2 * hops; move++) {
            boolean across = move % 2 == 0;
            Vec next = at.plus(across ? new Vec(velocity.x() / hops, 0) : new Vec(0, velocity.y() / hops));
            Point to = next.cell();
            Material ahead = grid.materialAt(to.x(), to.y());
            Kind kind = grid.isWall(to.x(), to.y()) ? Kind.SOLID : ahead.kind();
            if (kind == Kind.GAS && !grid.bounds().contains(to)) {
                grid.lose(cell);
                return;
            } else if (kind == Kind.GAS || to.equals(at.cell())) {
                at = next;
            } else if (kind == Kind.LIQUID || (!across && velocity.y() > 0 && velocity.y() < LEAST_SPEED_TO_BOUNCE)) {
                settle(at.cell(), cell);
                return;
            } else {
                velocity = across
                        ? new Vec(-BOUNCE * velocity.x(), velocity.y())
                        : new Vec(velocity.x(), -velocity.y()).times(BOUNCE);
            }
        }
        all.add(new Particle(at, velocity, cell, false));
    }

    private void settle(Point place, int cell) {
        EmptyCellSearch search = searchFor(cell);
        Optional<Point> outside = search.wayOut(place);
        outside.flatMap(search::near)
                .or(() -> bySeeping.near(outside.orElse(place)))
                .ifPresentOrElse(
                        free -> grid.land(free.x(), free.y(), cell),
                        () -> all.add(Particle.waitingAt(outside.orElse(place), cell)));
    }

    /** Its timer runs, but it can decay only on the grid. */
    private static int aged(int cell) {
        return Cell.lifetime(cell) > 1 ? Cell.withLifetime(cell, Cell.lifetime(cell) - 1) : cell;
    }
}
