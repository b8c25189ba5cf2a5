package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sandlab.body.displacement.Placement.Grain;
import sandlab.body.displacement.Placement.Group;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.Physics;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.Particle;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.Material;

/** Moves the particles. Each one flies, bounces and lands in the nearest empty cell, so no matter is lost.
 * Their positions are places in the world, so they are rounded in the same way however an endless world has grown. */
public final class Particles {
    private static final double MAX_SPEED = 4; // cells per step
    private static final double RESTITUTION = 0.3; // the fraction of speed kept in a bounce
    private static final double MIN_BOUNCE_SPEED = 1.2; // cells per step

    private final GridAccess grid;
    private final Topology topology;
    private final Point origin;
    private final EmptyCellSearch powderSearch;
    private final EmptyCellSearch fluidSearch;
    /** The last resort for a particle trapped under a body or in sand. Only walls stop this search. */
    private final EmptyCellSearch seepSearch;

    private List<Particle> all;

    /** The particles that look for an empty cell in this step, and the indices of those that have found one. */
    private final List<Grain> settling = new ArrayList<>();

    private final BitSet landed = new BitSet();

    public Particles(GridAccess grid, SweptCells sweptCells, List<Particle> initial) {
        this.grid = grid;
        topology = grid.topology();
        origin = grid.origin();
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

    /** Returns how many cells the searches for empty cells have visited so far, as a measure of the work done. */
    long cellsSearched() {
        return powderSearch.cellsVisited() + fluidSearch.cellsVisited() + seepSearch.cellsVisited();
    }

    /** Finds a place for displaced grains. Those that find none wait as particles. */
    void putBack(List<Group> groups) {
        placeByKind(groups).forEach(grain -> all.add(Particle.waitingAt(grain.from(), grain.content())));
    }

    public void add(Particle particle) {
        all.add(particle);
    }

    /** Moves every particle by one step, and returns whether any particle changed. */
    public boolean advance() {
        List<Particle> before = all;
        all = new ArrayList<>();
        for (Particle particle : before) {
            if (particle.waiting()) {
                settle(cellOf(particle.at()), particle.grain().aged());
            } else {
                fly(particle);
            }
        }
        Placement.placeAll(seepSearch, grouped(placeByKind(grouped(settling))));
        settling.clear();
        List<Particle> withLanded = all;
        all = new ArrayList<>();
        for (int i = landed.nextClearBit(0); i < withLanded.size(); i = landed.nextClearBit(i + 1)) {
            all.add(withLanded.get(i));
        }
        landed.clear();
        return !all.equals(before);
    }

    /** Moves a particle in hops of under one cell, in x and y by turns, so that it cannot cross a diagonal wall. */
    private void fly(Particle particle) {
        LooseGrain content = particle.grain().aged();
        Vec at = particle.at();
        Vec velocity = particle.velocity().plus(new Vec(0, Physics.GRAVITY)).noLongerThan(MAX_SPEED);
        int hops = (int) velocity.length() + 1;
        for (int move = 0; move < 2 * hops; move++) {
            boolean horizontal = move % 2 == 0;
            Vec next = at.plus(horizontal ? new Vec(velocity.x() / hops, 0) : new Vec(0, velocity.y() / hops));
            Point from = cellOf(at);
            Point unwrapped = cellOf(next);
            Point to = topology.wrap(unwrapped);
            Material ahead = grid.materialAt(to.x(), to.y());
            Kind kind = grid.isWall(to.x(), to.y()) ? Kind.SOLID : ahead.kind();
            if (kind == Kind.GAS && !grid.bounds().contains(to)) {
                grid.reportMove(from, to, content);
                grid.lose(content);
                return;
            } else if (kind == Kind.GAS || unwrapped.equals(from)) {
                grid.reportMove(from, unwrapped, content);
                at = to.equals(unwrapped) ? next : Vec.centreOf(to.x() + origin.x(), to.y() + origin.y());
            } else if (kind == Kind.LIQUID || (!horizontal && velocity.y() > 0 && velocity.y() < MIN_BOUNCE_SPEED)) {
                settle(from, content);
                return;
            } else {
                velocity = horizontal
                        ? new Vec(-RESTITUTION * velocity.x(), velocity.y())
                        : new Vec(velocity.x(), -velocity.y()).times(RESTITUTION);
            }
        }
        all.add(new Particle(at, velocity, content, false));
    }

    /** Returns the engine's cell that holds a position. */
    private Point cellOf(Vec position) {
        Point cell = position.cell();
        return new Point(cell.x() - origin.x(), cell.y() - origin.y());
    }

    /** Makes a particle wait at its exit. It lands at the end of the step, if there is room. */
    private void settle(Point place, LooseGrain content) {
        Point exit = searchFor(content).findExit(place).orElse(place);
        grid.reportMove(place, exit, content);
        int index = all.size();
        all.add(Particle.waitingAt(new Point(exit.x() + origin.x(), exit.y() + origin.y()), content));
        settling.add(new Grain(exit, content, free -> {
            grid.reportMove(exit, free, content);
            grid.land(free.x(), free.y(), content);
            landed.set(index);
        }));
    }

    /** Puts grains that have the same place and material in one group. */
    private static List<Group> grouped(List<Grain> grains) {
        record Key(Point from, int material) {}
        Map<Key, Group> groups = new LinkedHashMap<>();
        for (Grain grain : grains) {
            groups.computeIfAbsent(
                            new Key(grain.from(), grain.content().material()),
                            any -> new Group(new ArrayList<>(), false))
                    .grains()
                    .add(grain);
        }
        return List.copyOf(groups.values());
    }

    /** Places the powder and then the fluids, and returns the grains for which there is no room. */
    private List<Grain> placeByKind(List<Group> groups) {
        List<Grain> leftOver = new ArrayList<>();
        for (EmptyCellSearch search : List.of(powderSearch, fluidSearch)) {
            leftOver.addAll(Placement.placeAll(
                    search,
                    groups.stream()
                            .filter(group -> searchFor(group.first().content()).equals(search))
                            .toList()));
        }
        return leftOver;
    }

    private EmptyCellSearch searchFor(LooseGrain content) {
        return grid.materialOf(content).kind().isFluid() ? fluidSearch : powderSearch;
    }
}
