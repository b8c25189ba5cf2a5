package sandlab.sim;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.body.Bodies;
import sandlab.body.BodyTimings;
import sandlab.body.state.Collider;
import sandlab.body.state.OffGrid;
import sandlab.engine.Engine;
import sandlab.engine.PhaseTask;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.rule.stage.Firings;
import sandlab.rule.stage.StageEvaluator;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.snapshot.Snapshot;
import sandlab.text.InputException;
import sandlab.text.Location;

/** One run of a scenario. A step runs the phases of a {@link Pipeline} in order. Start at {@link #advance}. */
public final class Simulation implements AutoCloseable {
    private final Scenario scenario;
    /** The snapshot that this run has started from, or empty for step 0. */
    final Optional<Snapshot> origin;

    private final Ledger ledger;
    private final EditLog log;
    private final ProbeEvaluator probes;
    private final ProbeCounters counters;
    private final EditPhase editPhase;
    private final Pipeline pipeline;

    private final List<StageEvaluator> stages;
    private final boolean anyStageWaitsForRest;
    private final Firings firings;
    private final Deque<Flash> flashes = new ArrayDeque<>();

    /** Null until the first body or blast, so that a world without those spends no time on them. */
    private @Nullable Bodies bodies;

    /** Why a step has stopped halfway, if one has. The run cannot go on then. */
    private @Nullable InputException failure;

    private Grid grid;
    private PhaseTask[] tasks = {};
    private StepListener watcher = StepListener.NOBODY;
    private int step;
    private int nextPhase;
    private Dice dice;
    private long stepNanos;
    private boolean atRest;

    /** Whether nothing changed in the last step, or could have. It is kept up to date only if a stage waits for that. */
    private boolean quiet;

    /** Starts at step 0, or at the scenario's checkpoint. */
    public static Simulation start(Scenario scenario) {
        return start(scenario, Pipeline.of(scenario.automaton()));
    }

    public static Simulation start(Scenario scenario, Pipeline pipeline) {
        return new Starter(scenario, pipeline, () -> {}).start();
    }

    /** Starts from a snapshot, or else at step 0. */
    Simulation(Scenario scenario, Pipeline pipeline, Optional<Snapshot> snapshot) {
        origin = snapshot;
        this.scenario = scenario;
        this.pipeline = pipeline;
        grid = Grid.atStart(scenario, pipeline.reach(), snapshot);
        OffGrid offGrid = snapshot.map(Snapshot::offGrid).orElse(OffGrid.NOTHING);
        step = snapshot.map(Snapshot::step).orElse(0);
        ledger = grid.ledger;
        log = new EditLog(scenario.events());

        bodies =
                offGrid.equals(OffGrid.NOTHING) ? null : new Bodies(grid.engine, scenario.automaton(), ledger, offGrid);
        Map<String, List<Long>> stored = snapshot.map(Snapshot::counts).orElse(Map.of());
        counters = new ProbeCounters(this, stored);
        probes = new ProbeEvaluator(this, counters, stored);
        editPhase = new EditPhase(scenario, () -> grid, ledger, log, step, this::bodies, counters);
        dice = scenario.dice(step);
        stages = scenario.automaton().stageEvaluators(scenario.space());
        anyStageWaitsForRest = scenario.automaton().anyStageWaitsForRest();
        firings = snapshot.flatMap(Snapshot::firings)
                .map(Firings::copy)
                .orElseGet(() -> new Firings(scenario.automaton().stages()));
        quiet = snapshot.map(Snapshot::quiet).orElse(false);
        startGrid();
        atRest = snapshot.map(Snapshot::atRest).orElse(false) && !grid.engine.wasRestless() && nothingIsToCome();
        if (snapshot.isEmpty() && !scenario.bodies().isEmpty()) {
            scenario.bodies().forEach(bodies()::apply);
            bodies().makeRoom(dice);
        }
        counters.start();
        probes.updateMeans();
    }

    private void startGrid() {
        tasks = pipeline.phases().stream()
                .map(phase -> phase.task().apply(this))
                .toArray(PhaseTask[]::new);
        grid.start(List.of(tasks), emitters());
    }

    /** Returns the emitters that are running, or still to start. */
    private Stream<Emitter> emitters() {
        return editPhase.emittersAndSinks().emitters().stream().filter(emitter -> emitter.until() > step);
    }

    /** Returns the cells that the next step needs to have stored, or empty if an endless world would grow too large. */
    private Optional<Rect> boundsForNextStep() {
        return grid.boundsFor(
                log.actionsAt(step), bodies == null ? Rect.EMPTY : bodies.areaOfParticles(), this::emitters);
    }

    /** Whether the next step can be run. It cannot if an endless world would grow too large. */
    public boolean hasRoom() {
        return !scenario.isEndless() || boundsForNextStep().isPresent();
    }

    /**
     * Lets an endless world grow as the next step needs, and returns {@link #hasRoom}. Each step does this itself. Growing changes no
     * cell, but it replaces {@link #cells}, {@link #activity} and {@link #engine}.
     */
    public boolean makeRoom() {
        if (!scenario.isEndless() || nextPhase != 0) {
            return true;
        }
        Optional<Rect> wanted = boundsForNextStep();
        wanted.filter(bounds -> !bounds.equals(grid.bounds)).ifPresent(bounds -> {
            OffGrid flying = offGrid();
            grid = grid.grownTo(bounds);
            bodies = flying.equals(OffGrid.NOTHING)
                    ? null
                    : new Bodies(grid.engine, scenario.automaton(), ledger, flying);
            startGrid();
        });
        return wanted.isPresent();
    }

    /** Throws if the next step cannot be run: {@link #makeRoom} finds no room, or the chance of a rule would be outside 0 to 1. */
    public void requireNextStep() {
        if (!makeRoom()) {
            throw new InputException(Location.of(scenario.name()), Room.tooLarge(step));
        }
        scenario.automaton().checkChances(step);
    }

    /** Sets who is told before and after each phase of all later steps. */
    public void watchPhases(StepListener listener) {
        watcher = listener;
    }

    /** Whether the current step visits a cell. A later phase can still wake a cell that it does not visit yet. */
    public boolean visits(int x, int y) {
        return grid.visits(x, y);
    }

    /** Continues from a snapshot of the same scenario. The engine settings and the later events may differ. */
    public static Simulation restore(Scenario scenario, Pipeline pipeline, Snapshot snapshot) {
        return new Simulation(scenario, pipeline, Optional.of(snapshot));
    }

    /**
     * Whether a snapshot would be complete now. It would not in the middle of a step. After bodies have moved, it is
     * complete only at a multiple of {@link Bodies#CONTACT_RESET_STEPS}. Without {@code wakeNeighbours} it never is,
     * because the result then depends on which cells sleep, and a snapshot does not store that.
     */
    public boolean canSnapshot() {
        return nextPhase == 0 && scenario.engine().wakeNeighbours() && (bodies == null || bodies.canBeSavedAt(step));
    }

    public Snapshot snapshot() {
        if (!canSnapshot()) {
            throw new IllegalStateException("a snapshot cannot be taken now, in or before step " + step);
        }
        return state();
    }

    /** Returns a copy of the state between two steps, even if a run that starts from it could go another way. See {@link #canSnapshot}. */
    public Snapshot state() {
        CellStore copy = cells().newBlank();
        copy.copyFrom(cells(), copy.bounds());
        return new Snapshot(
                step, copy, ledger.copy(), offGrid(), probes.toStore(), atRest, quiet, Optional.of(firings()));
    }

    /** Runs one step, or the rest of one that was begun by {@link #advancePhase}. */
    public void advance() {
        long start = System.nanoTime();
        do {
            advancePhase(MoveListener.NONE);
        } while (nextPhase != 0);
        stepNanos = System.nanoTime() - start;
    }

    /** Runs one step, and calls the listener around each phase. Those calls do not count in {@link #stepNanos}. */
    public void advance(StepListener listener) {
        stepNanos = 0;
        do {
            listener.before(pipeline.phases().get(nextPhase));
            long start = System.nanoTime();
            Phase phase = advancePhase(listener);
            stepNanos += System.nanoTime() - start;
            listener.after(phase);
        } while (nextPhase != 0);
    }

    /** Runs the next phase and returns it. If no cell is awake, it skips a phase whose reach is above 0. */
    public Phase advancePhase(MoveListener listener) {
        if (failure != null) {
            throw failure;
        } else if (nextPhase == 0) {
            requireNextStep();
        }
        Phase phase = pipeline.phases().get(nextPhase);
        PhaseTask task = tasks[nextPhase++];
        watcher.before(phase);
        if (phase.reach() == 0 || grid.engine.hasAwakeCells()) {
            try {
                grid.run(task, dice, listener);
            } catch (InputException e) {
                failure = e;
                throw e;
            }
        }
        watcher.after(phase);
        if (nextPhase == tasks.length) {
            counters.endStep();
            nextPhase = 0;
            step++;
            dice = scenario.dice(step);
            probes.updateMeans();
            boolean still = !grid.engine.wasRestless()
                    && !editPhase.changedCells()
                    && (bodies == null || !bodies.wasRestless());
            quiet = still && anyStageWaitsForRest && !editPhase.couldHaveChangedCells(step - 1);
            atRest = still && (atRest || nothingIsToCome());
        }
        return phase;
    }

    private boolean nothingIsToCome() {
        return editPhase.isFinished(step) && Stream.of(tasks).noneMatch(PhaseTask::canEndRest);
    }

    PhaseTask stageTask(int number, int colour) {
        return grid.engine
                .stages()
                .of(grid.stages.get(number), colour, this::wasLastStepQuiet, firings.ofStage(number));
    }

    /** How often each of the user's rules has been applied so far. It is a copy. */
    public Firings firings() {
        return firings.copy();
    }

    /** The evaluator of each of the user's stages. */
    public List<StageEvaluator> stages() {
        return stages;
    }

    /** Whether the stages that wait for rest run in the step that comes next, or has begun. */
    public boolean wasLastStepQuiet() {
        return quiet;
    }

    PhaseTask editTask() {
        return (stepDice, listener) -> {
            if (bodies != null) {
                bodies.beginStep(step);
            }
            editPhase.run(step, dice);
            grid.engine.beginStep();
        };
    }

    PhaseTask blastsTask() {
        return (stepDice, listener) -> {
            if (!grid.engine.blasts().isEmpty()) {
                bodies().blast(grid.engine.blasts(), stepDice).forEach(blast -> flashes.add(new Flash(blast, step)));
                grid.engine.blasts().clear();
            }
            while (!flashes.isEmpty() && flashes.getFirst().step() <= step - Flash.STEPS) {
                flashes.removeFirst();
            }
        };
    }

    /** The blasts of the last few steps that this run has taken. They are only for drawing, and are not part of the state. */
    public List<Flash> flashes() {
        return List.copyOf(flashes);
    }

    PhaseTask bodiesTask() {
        return (stepDice, listener) -> {
            if (bodies != null) {
                bodies.advance(stepDice, grid.engine.wasRestless() || editPhase.changedCells());
            }
        };
    }

    PhaseTask particlesTask() {
        return (stepDice, listener) -> {
            if (bodies != null) {
                bodies.advanceParticles();
            }
        };
    }

    /** Records an action, which is applied at the start of the next step. */
    public void edit(EditAction action) {
        log.add(new Edit(nextPhase == 0 ? step : step + 1, action));
        atRest = false;
    }

    /** Changes cells at once, between two steps. No edit records that, so the steps before it no longer lead to this state. */
    boolean overwrite(Consumer<Overwrite> change) {
        var overwrite = new Overwrite(grid, scenario.automaton());
        change.accept(overwrite);
        atRest &= !overwrite.hasChanged();
        quiet &= !overwrite.hasChanged();
        return overwrite.hasChanged();
    }

    /** Replaces all edits. The edits of past steps must stay the same. */
    void replaceEdits(List<Edit> edits) {
        log.replaceAll(edits);
        atRest = false;
    }

    /** Returns the actions that the next step will apply first. */
    public List<EditAction> nextActions() {
        return List.copyOf(log.actionsAt(step));
    }

    /** The scenario's events and the edits that were added later, ordered by step. */
    public List<Edit> edits() {
        return log.edits();
    }

    /** Returns a sentence about each edit that could not be carried out since this run was started or restored. */
    public List<String> warnings() {
        return Collections.unmodifiableList(editPhase.warnings);
    }

    public Scenario scenario() {
        return scenario;
    }

    /** How many steps are done, which is also the number of the next one. */
    public int step() {
        return step;
    }

    /** Whether nothing changed in the last step, and nothing ever will. */
    public boolean isAtRest() {
        return atRest;
    }

    /** Whether a run without the window ends at this step. */
    public boolean isFinished() {
        return endReason().isPresent();
    }

    public Optional<EndReason> endReason() {
        return EndReason.of(this);
    }

    /** The value of each column of the probes. A value that does not exist is NaN. */
    public Map<String, Double> readings() {
        return probes.read();
    }

    public CellStore cells() {
        return grid.cells;
    }

    public OffGrid offGrid() {
        return bodies == null ? OffGrid.NOTHING : bodies.state();
    }

    public List<Collider> colliders() {
        return bodies == null ? List.of() : bodies.colliders();
    }

    /** The part of {@link #stepNanos} that was spent on bodies. */
    public BodyTimings bodyTimings() {
        return bodies == null ? BodyTimings.NONE : bodies.timings();
    }

    /** A copy of the emitters and sinks that are active now. */
    public EmittersAndSinks emittersAndSinks() {
        return editPhase.emittersAndSinks().copy();
    }

    /** Counts the cells and particles of each material, by id. */
    public long[] census() {
        return offGrid().census(cells(), scenario.materials());
    }

    public Ledger ledger() {
        return ledger;
    }

    public ChunkActivity activity() {
        return grid.activity;
    }

    public Pipeline pipeline() {
        return pipeline;
    }

    /** The engine, for the tasks of phases. It counts its places from the first cell of {@link CellStore#bounds}. Anything else must only read from it. */
    public Engine engine() {
        return grid.engine;
    }

    /** The wall-clock time of the last {@link #advance}. */
    public long stepNanos() {
        return stepNanos;
    }

    /** A hash of the step number, the cells with their values, the bodies and the particles, as sixteen hex digits. */
    public String hash() {
        return Snapshot.hashOf(step, cells(), offGrid(), scenario.materials());
    }

    private Bodies bodies() {
        if (bodies == null) {
            bodies = new Bodies(grid.engine, scenario.automaton(), ledger, OffGrid.NOTHING);
        }
        return bodies;
    }

    @Override
    public void close() {
        grid.engine.close();
    }
}
