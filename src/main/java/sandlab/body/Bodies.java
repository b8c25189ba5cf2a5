package sandlab.body;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sandlab.body.blast.Blasts;
import sandlab.body.displacement.BodyFootprints;
import sandlab.body.displacement.Particles;
import sandlab.body.displacement.SweptCells;
import sandlab.body.physics.Buoyancy;
import sandlab.body.physics.Cargo;
import sandlab.body.physics.FloatingPowder;
import sandlab.body.physics.GridAccess;
import sandlab.body.physics.Physics;
import sandlab.body.physics.RigidBody;
import sandlab.body.physics.SolidGuard;
import sandlab.body.physics.Steering;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.Collider;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Pose;
import sandlab.body.terrain.GroundScanner;
import sandlab.body.terrain.Terrain;
import sandlab.engine.Engine;
import sandlab.grid.Blast;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.HeatLedger;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.rule.Automaton;
import sandlab.text.NumberFormats;

/**
 * The rigid bodies and particles of one world. Each step turns the nearby cells into colliders and forces, lets dyn4j
 * move the bodies, and then pushes aside the cells that the bodies now cover.
 */
public final class Bodies {

    public static final int MAX_COUNT = 5000;

    /**
     * dyn4j keeps contacts between steps, and they cannot be saved. So every run discards its contacts at each multiple
     * of this many steps, and can be resumed exactly from there. A much shorter interval makes stacks of bodies fall.
     */
    public static final int CONTACT_RESET_STEPS = 256;

    /** The dyn4j world and its terrain. Both are rebuilt after a contact reset. */
    private record Solver(Physics physics, Terrain terrain) {}

    private final GridAccess grid;
    private final FloatingPowder floating;
    private final GroundScanner scanner;
    private final SolidGuard guard;
    private final Particles particles;
    private final BodyFootprints footprints;
    private final Sleepers sleepers;
    private final Automaton automaton;
    private final HeatLedger heatLedger;
    private final Optional<BodyHeat> heat;
    private @Nullable Blasts blasts;
    private final List<RigidBody> bodies = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final List<RigidBody> newcomers = new ArrayList<>(); // the bodies that cover no cells yet
    private BodyCommand.Keys keys;
    private @Nullable Solver solver;
    private List<Collider> lastColliders = List.of();
    private BodyTimings timings = BodyTimings.NONE;
    private long changesSeen;
    private boolean restless = true;
    private boolean particlesMayMove;
    private boolean hasBlasted;

    /** Resumes from a saved state. The engine must hold the cells that were saved with that state. */
    public Bodies(Engine engine, Automaton automaton, Ledger ledger, OffGrid state) {
        grid = new GridAccess(engine, automaton, ledger);
        floating = new FloatingPowder(grid);
        scanner = new GroundScanner(grid, floating);
        guard = new SolidGuard(grid);
        var sweptCells = new SweptCells(grid);
        particles = new Particles(grid, sweptCells, state.particles());
        state.bodies().forEach(body -> bodies.add(new RigidBody(body)));
        bodies.forEach(body -> names.add(body.spec.name()));
        footprints = new BodyFootprints(grid, sweptCells, particles, bodies);
        keys = state.keys();
        sleepers = new Sleepers(grid, floating, footprints, bodies);
        this.automaton = automaton;
        heatLedger = ledger.heat();
        heat = automaton.temperature().map(value -> new BodyHeat(grid, footprints, heatLedger, value));
    }

    /** Returns the heat of a new body, which is that of as many new cells of its material. */
    public static long freshHeat(BodyCommand.Drop body, Automaton automaton) {
        return automaton
                .heat()
                .flatMap(laws ->
                        body.materialIn(automaton.materials()).map(material -> (long) laws.fresh(material.id())))
                .map(ofCell -> ofCell * BodyState.cellsIn(body))
                .orElse(0L);
    }

    public OffGrid state() {
        return new OffGrid(bodies.stream().map(RigidBody::state).toList(), List.copyOf(particles.all()), keys);
    }

    /** Returns whether {@link #state} is enough to resume exactly at the start of the given step. */
    public boolean canBeSavedAt(int step) {
        return solver == null || step % CONTACT_RESET_STEPS == 0;
    }

    /**
     * Applies a body command. A command that names a missing body does nothing. After adding one body or several,
     * call {@link #makeRoom} before anything else.
     *
     * @return a message for the user, if the command should add a body but cannot
     */
    public Optional<String> apply(BodyCommand command) {
        if (command instanceof BodyCommand.Drop drop) {
            Optional<String> reason = reasonToRefuse(drop);
            if (reason.isPresent()) {
                return Optional.of("the body \"" + drop.name() + "\" was not added, because " + reason.get());
            }
            add(drop);
        } else if (command instanceof BodyCommand.Hold hold) {
            findByName(hold.body()).ifPresent(body -> {
                OptionalDouble oldAngle = body.hold.map(BodyCommand.Hold::angle).orElse(OptionalDouble.empty());
                double angle = hold.angle().orElse(oldAngle.orElse(body.pose().degrees()));
                body.hold = Optional.of(
                        new BodyCommand.Hold(hold.body(), hold.at(), OptionalDouble.of(angle), hold.speed()));
                body.wake();
            });
        } else if (command instanceof BodyCommand.Release release) {
            findByName(release.body()).ifPresent(body -> {
                body.hold = Optional.empty();
                body.wake();
            });
        } else if (command instanceof BodyCommand.Keys pressed) {
            keys = pressed;
            bodies.stream().filter(body -> body.spec.player()).forEach(RigidBody::wake);
        }
        return Optional.empty();
    }

    /** Lets the new bodies push aside what is in their way. Doing that for all at once saves a search for each. */
    public void makeRoom(Dice dice) {
        if (!newcomers.isEmpty()) {
            footprints.add(newcomers, dice);
            newcomers.clear();
        }
    }

    public void removeAt(Point cell) {
        removeIf(body -> body.covers(cell));
    }

    /** Starts a step. Call this before applying the body commands of the step. */
    public void beginStep(int step) {
        if (step % CONTACT_RESET_STEPS == 0) {
            forgetContacts();
        }
    }

    /** Carries out blasts, and returns one for each charge. Call it before {@link #advance}. */
    public List<Blast> blast(List<Blast> begun, Dice dice) {
        if (blasts == null) {
            blasts = new Blasts(grid, automaton.reactions(), particles, bodies);
        }
        hasBlasted = true;
        return blasts.carryOut(begun, dice);
    }

    /** Returns the part of the world that holds all particles. */
    public Rect areaOfParticles() {
        var area = new BoundingBox();
        particles
                .all()
                .forEach(particle -> area.include(
                        particle.at().cell().x(), particle.at().cell().y()));
        return area.isEmpty() ? Rect.EMPTY : area.toRect();
    }

    /** Moves the bodies by one step. {@code cellsChanged} must be true if other code has changed a cell since the last step. */
    public void advance(Dice dice, boolean cellsChanged) {
        timings = BodyTimings.NONE;
        boolean disturbed = restless || cellsChanged || grid.changeCount() != changesSeen;
        changesSeen = grid.changeCount();
        if (disturbed) {
            floating.beginStep();
            bodies.forEach(sleepers::wakeIfDisturbed);
        }
        boolean anyAwake = bodies.stream().anyMatch(body -> !body.sleep.isAsleep());
        if (anyAwake) {
            moveBodies(dice);
        }
        restless = anyAwake || hasBlasted;
        hasBlasted = false;
        particlesMayMove = disturbed || restless;
        if (particlesMayMove) {
            heat.ifPresent(this::conductHeat);
        }
    }

    private void conductHeat(BodyHeat laws) {
        for (RigidBody body : bodies) {
            restless |= laws.conduct(body);
        }
        List<RigidBody> ruined = bodies.stream().filter(laws::isTooHot).toList();
        removeIf(ruined::contains);
        ruined.forEach(laws::leaveCells);
    }

    /** Moves the particles by one step. Call it after {@link #advance}, which finds out whether any of them can move. */
    public void advanceParticles() {
        long start = System.nanoTime();
        restless |= particlesMayMove && particles.advance();
        timings = new BodyTimings(
                timings.colliderNanos(),
                timings.physicsNanos(),
                timings.particleNanos() + System.nanoTime() - start,
                timings.tilesTraced());
    }

    /** Returns whether any body was awake, or any particle changed, in the last step. */
    public boolean wasRestless() {
        return restless;
    }

    public BodyTimings timings() {
        return timings;
    }

    /** Returns the colliders of the tiles near bodies, as of the last step in which a body was awake. */
    public List<Collider> colliders() {
        return solver == null ? lastColliders : solver.terrain.colliders();
    }

    private void moveBodies(Dice dice) {
        long start = System.nanoTime();
        Solver current = solver();
        bodies.forEach(this::applyForces);

        long forcesDone = System.nanoTime();
        int traced = current.terrain.update(bodies);

        long terrainDone = System.nanoTime();
        boolean allFinite = solve(current.physics);

        long solverDone = System.nanoTime();
        footprints.update(bodies, current.terrain::packedFor, dice);
        bodies.forEach(sleepers::update);
        if (!allFinite) {
            forgetContacts();
        }
        removeIf(this::hasLeftWorld);
        timings = new BodyTimings(
                terrainDone - forcesDone,
                forcesDone - start + solverDone - terrainDone,
                System.nanoTime() - solverDone,
                traced);
    }

    private void applyForces(RigidBody body) {
        var cargo = new Cargo(grid, floating, body, footprints.footprint(body)).withRiders(bodies);
        var buoyancy = new Buoyancy(grid, floating, body.silhouette());
        body.setMass(cargo.totalMass());
        body.hullArea = cargo.hullArea();
        buoyancy.applyTo(body);
        Steering.steer(body, keys, buoyancy.submergedFraction());
        body.limitSpeed(Physics.MAX_SPEED);
        body.ploughing = false;
        body.carriesHeap = cargo.isHeap();
        body.setCargo(cargo.cells());
    }

    /** Runs dyn4j. If the numbers of a body overflow, puts that body back where it was and returns false. */
    private boolean solve(Physics physics) {
        List<Pose> before = bodies.stream().map(RigidBody::pose).toList();
        physics.advance();
        boolean allFinite = true;
        for (int i = 0; i < bodies.size(); i++) {
            if (!bodies.get(i).isFinite()) {
                bodies.get(i).stopAt(before.get(i));
                allFinite = false;
            }
        }
        return allFinite;
    }

    private Optional<String> reasonToRefuse(BodyCommand.Drop drop) {
        if (names.contains(drop.name())) {
            return Optional.of("another body has that name");
        } else if (bodies.size() >= MAX_COUNT) {
            return Optional.of("a world can hold at most " + NumberFormats.count(MAX_COUNT) + " bodies");
        }
        return drop.silhouette().cells().first(grid::isWall).map(cell -> {
            boolean inside = grid.bounds().contains(cell);
            String solid = inside ? grid.materialAt(cell.x(), cell.y()).name() : "the world's wall";
            return solid + " is in its way at " + cell;
        });
    }

    private void add(BodyCommand.Drop drop) {
        var body = new RigidBody(BodyState.of(drop));
        bodies.add(body);
        names.add(drop.name());
        newcomers.add(body);
        body.heat = freshHeat(drop, automaton);
        heatLedger.record(body.heat);
        if (solver != null) {
            solver.physics.add(body);
        }
    }

    /** Returns whether a free body has left by a side or the bottom. A body above an open top will fall back. */
    private boolean hasLeftWorld(RigidBody body) {
        Vec at = body.pose().at();
        Rect world = grid.bounds();
        boolean pastSide = at.x() < -body.outerRadius || at.x() > world.width() + body.outerRadius;
        return body.hold.isEmpty() && (pastSide || at.y() > world.height() + body.outerRadius);
    }

    private void removeIf(Predicate<RigidBody> unwanted) {
        List<RigidBody> removed = bodies.stream().filter(unwanted).toList();
        if (!removed.isEmpty()) {
            bodies.removeAll(new HashSet<>(removed));
            removed.forEach(body -> names.remove(body.spec.name()));
            removed.forEach(body -> heatLedger.record(-body.heat));
            footprints.remove(removed);
            restless = true;
            if (solver != null) {
                removed.forEach(solver.physics::remove);
            }
        }
    }

    private Optional<RigidBody> findByName(String name) {
        return bodies.stream().filter(body -> body.spec.name().equals(name)).findFirst();
    }

    private Solver solver() {
        if (solver == null) {
            var physics = new Physics(grid.bounds(), grid.edges(), guard);
            bodies.forEach(physics::add);
            solver = new Solver(physics, new Terrain(grid, scanner, physics));
        }
        return solver;
    }

    private void forgetContacts() {
        if (solver != null) {
            lastColliders = solver.terrain.colliders();
            solver = null;
            bodies.replaceAll(body -> new RigidBody(body.state()));
        }
    }
}
