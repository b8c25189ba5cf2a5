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

/** Moves the particles. Each one flies, bounces and lands in the nearest empty cell, so no matter is lost. */
public final class Particles {
    private static final double MAX_SPEED = 4; // cells per step
    private static final double RESTITUTION = 0.3; // the fraction of speed kept in a bounce
    private static final double MIN_BOUNCE_SPEED = 1.2; // cells per step

    private final GridAccess grid;
    private final EmptyCellSearch powderSearch;
    private final EmptyCellSearch fluidSearch;
    /** The last resort for a particle trapped under a body or in sand. Only walls stop this search. */
    private final EmptyCellSearch seepSearch;

    private List<Particle> all;

    public Particles(GridAccess grid, SweptCells sweptCells, List<Particle> initial) {
        this.grid = grid;
        powderSearch = new EmptyCellSearch(grid, sweptCells, material -> material.kind() == Kind.SOLID);
        fluidSearch = new EmptyCellSearch(
                grid, sweptCells, material -> !material.kind().isFluid());
        seepSearch = new EmptyCellSearch(
                grid, sweptCells, material -> material.kind() == Kind.SOLID && !grid.isBody(material));
        all = new ArrayList<>(initial);
    }

    public List<Particle> all() {
        return all;
    }

    EmptyCellSearch searchFor(int cell) {
        return grid.materialOf(cell).kind().isFluid() ? fluidSearch : powderSearch;
    }

    void add(Particle particle) {
        all.add(particle);
    }

    /** Moves every particle by one step, and returns whether any particle changed. */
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
        powderSearch.forget();
        fluidSearch.forget();
        seepSearch.forget();
        return !all.equals(before);
    }

    /** Moves a particle in hops of under one cell, in x and y by turns, so that it cannot cross a diagonal wall. */
    private void fly(Particle particle) {
        int cell = aged(particle.cell());
        Vec at = particle.at();
        Vec velocity = particle.velocity().plus(new Vec(0, Physics.GRAVITY)).noLongerThan(MAX_SPEED);
        int hops = (int) velocity.length() + 1;
        for (int move = 0; move < 2 * hops; move++) {
            boolean horizontal = move % 2 == 0;
            Vec next = at.plus(horizontal ? new Vec(velocity.x() / hops, 0) : new Vec(0, velocity.y() / hops));
            Point to = next.cell();
            Material ahead = grid.materialAt(to.x(), to.y());
            Kind kind = grid.isWall(to.x(), to.y()) ? Kind.SOLID : ahead.kind();
            if (kind == Kind.GAS && !grid.bounds().contains(to)) {
                grid.lose(cell);
                return;
            } else if (kind == Kind.GAS || to.equals(at.cell())) {
                at = next;
            } else if (kind == Kind.LIQUID || (!horizontal && velocity.y() > 0 && velocity.y() < MIN_BOUNCE_SPEED)) {
                settle(at.cell(), cell);
                return;
            } else {
                velocity = horizontal
                        ? new Vec(-RESTITUTION * velocity.x(), velocity.y())
                        : new Vec(velocity.x(), -velocity.y()).times(RESTITUTION);
            }
        }
        all.add(new Particle(at, velocity, cell, false));
    }

    private void settle(Point place, int cell) {
        EmptyCellSearch search = searchFor(cell);
        Optional<Point> outside = search.findExit(place);
        outside.flatMap(search::findNearest)
                .or(() -> seepSearch.findNearest(outside.orElse(place)))
                .ifPresentOrElse(
                        free -> grid.land(free.x(), free.y(), cell),
                        () -> all.add(Particle.waitingAt(outside.orElse(place), cell)));
    }

    /** Counts down the lifetime of a cell, but not below 1, because a cell can decay only on the grid. */
    private static int aged(int cell) {
        return Cell.lifetime(cell) > 1 ? Cell.withLifetime(cell, Cell.lifetime(cell) - 1) : cell;
    }
}
