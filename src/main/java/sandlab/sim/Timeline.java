package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sandlab.body.Bodies;
import sandlab.body.state.OffGrid;
import sandlab.engine.EngineSettings;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.SavedWorld;
import sandlab.scenario.Scenario;
import sandlab.snapshot.Snapshot;
import sandlab.snapshot.SnapshotCache;

/**
 * A simulation that can be rewound. To go back, it restores an earlier snapshot and replays the steps after it. If it is given a
 * {@link SavedWorld}, then that step and all later ones come from that world, and only the earlier ones from the scenario's start.
 */
public final class Timeline implements AutoCloseable {
    /** A snapshot takes about as long as visiting each cell once. Steps must do this many times more work first. */
    private static final int VISITS_PER_CELL_BETWEEN_SNAPSHOTS = 12;

    private static final int MIN_VISITS_BETWEEN_SNAPSHOTS = 2_000_000;

    private final Scenario scenario;
    private final Pipeline pipeline;
    private final SnapshotCache snapshots;
    private final List<Edit> edits;
    private Simulation run;
    private long visitsSinceSnapshot;
    private final Optional<SavedWorld> offered;

    /** The offered world, while it belongs to this scenario and these edits. */
    private Optional<SavedWorld> saved;

    private boolean missedSavedWorld;

    /** {@code edits} are added to the scenario's events. {@code budget} is the memory for snapshots, in bytes. */
    public Timeline(Scenario scenario, List<Edit> edits, long budget) {
        this(scenario, Pipeline.of(scenario.automaton()), edits, budget);
    }

    public Timeline(Scenario scenario, Pipeline pipeline, List<Edit> edits, long budget) {
        this(scenario, edits, budget, Simulation.start(scenario.withMoreEvents(edits), pipeline), Optional.empty());
    }

    /** Creates a timeline that passes through a saved world, as long as that world belongs to the scenario and the edits. */
    public Timeline(Scenario scenario, List<Edit> edits, long budget, Optional<SavedWorld> saved) {
        this(scenario, edits, budget, Simulation.start(scenario.withMoreEvents(edits)), saved);
    }

    /** Takes over a run that has just been created. */
    public Timeline(Simulation start, long budget) {
        this(start.scenario(), List.of(), budget, start, Optional.empty());
    }

    private Timeline(Scenario scenario, List<Edit> edits, long budget, Simulation start, Optional<SavedWorld> offered) {
        this.scenario = scenario;
        this.edits = new ArrayList<>(edits);
        this.offered = offered;
        pipeline = start.pipeline();
        snapshots = new SnapshotCache(budget);
        run = start;
        saved = offered.filter(world -> world.belongsTo(start.scenario()));
    }

    /** Takes over a new run that is never rewound, but may be saved. Without bodies, that needs no snapshots along the way. */
    public static Timeline forSaving(Simulation start) {
        return new Timeline(start, start.scenario().allBodies().findAny().isPresent() ? defaultBudget() : 0);
    }

    /** A quarter of the heap, or 256 MB if that is less. */
    public static long defaultBudget() {
        return Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Copies the snapshots of a timeline that differs from this one only in its engine settings. */
    public void copySnapshotsFrom(Timeline other) {
        snapshots.addAll(other.snapshots);
        if (other.run.canSnapshot() && snapshots.hasRoomFor(run.cells())) {
            snapshots.add(other.run.snapshot());
        }
    }

    /** The current run. A jump replaces it. If you step it yourself, call {@link #afterStep} after each step. */
    public Simulation run() {
        return run;
    }

    public void advance() {
        run.advance();
        afterStep();
    }

    /** Changes over to the saved world if the run has reached its step with other cells, and takes a snapshot if one is due. */
    public void afterStep() {
        Optional<Snapshot> stored = saved.filter(world -> world.step() == run.step())
                .flatMap(world -> world.state().snapshot());
        if (stored.isPresent() && !stored.get().hash(scenario.materials()).equals(run.hash())) {
            missedSavedWorld = true;
            restoreUpTo(run.step());
        }
        snapshotIfDue();
    }

    /** Returns the step of the saved world, while that world belongs to the scenario and the edits. */
    public Optional<Integer> savedStep() {
        return saved.map(SavedWorld::step);
    }

    /** Whether the steps before the saved world have ever led to another world than that one. */
    public boolean hasMissedSavedWorld() {
        return missedSavedWorld;
    }

    /** Returns the earliest step from which running on is sure to lead to the cells of the given step. */
    public int startBefore(int step) {
        return savedUpTo(step).map(SavedWorld::step).orElse(scenario.firstStep());
    }

    private Optional<SavedWorld> savedUpTo(int step) {
        return saved.filter(world -> world.step() <= step);
    }

    private Optional<Snapshot> snapshotUpTo(int step) {
        return snapshots.latestUpTo(step).filter(snapshot -> snapshot.step() >= startBefore(step));
    }

    /** Takes a snapshot if enough work has been done since the last one. */
    private void snapshotIfDue() {
        visitsSinceSnapshot += run.activity().cellsVisited();
        long due = Math.max(
                MIN_VISITS_BETWEEN_SNAPSHOTS,
                VISITS_PER_CELL_BETWEEN_SNAPSHOTS * run.cells().bounds().area());
        boolean wanted = visitsSinceSnapshot >= due || run.step() % Bodies.CONTACT_RESET_STEPS == 0;
        if (wanted && !run.isAtRest() && run.canSnapshot() && snapshots.hasRoomFor(run.cells())) {
            snapshots.add(run.snapshot());
            visitsSinceSnapshot = 0;
        }
    }

    /** Restores a snapshot, if that is the shortest way to a step. The caller runs the steps that remain. */
    public void jumpTowards(int step) {
        int nearest = snapshotUpTo(step).map(Snapshot::step).orElse(startBefore(step));
        if (Math.max(step, scenario.firstStep()) < run.step() || nearest > run.step()) {
            restoreUpTo(step);
        }
    }

    /** Replaces the run with one restored from the latest snapshot at or before a step. */
    public void restoreUpTo(int step) {
        Simulation restored = restore(step, scenario.engine());
        run.close();
        run = restored;
        visitsSinceSnapshot = 0;
    }

    public void goTo(int step) {
        jumpTowards(step);
        while (run.step() < step) {
            advance();
        }
    }

    /** Records an action for the next step. The edits of later steps are kept. */
    public void edit(EditAction action) {
        new Edit(run.step(), action).insertInto(edits);
        snapshots.forgetAfter(run.step());
        saved = savedUpTo(run.step());
        run.edit(action);
    }

    /**
     * Replaces the edits. If the first changed edit is in the past, the run goes back to that step or an earlier one.
     */
    public void replaceEdits(List<Edit> newEdits) {
        int same = 0;
        while (same < Math.min(edits.size(), newEdits.size()) && edits.get(same).equals(newEdits.get(same))) {
            same++;
        }
        int firstChange = Math.min(stepOf(edits, same), stepOf(newEdits, same));
        edits.clear();
        edits.addAll(newEdits);
        snapshots.forgetAfter(firstChange);
        saved = offered.filter(world -> world.belongsTo(edited(scenario.engine())));
        if (firstChange < run.step()) {
            restoreUpTo(firstChange);
        } else {
            run.replaceEdits(edited(scenario.engine()).events());
        }
    }

    /** Creates a separate run at a step, with the given engine settings. This timeline's run is not changed. */
    public Simulation fork(int step, EngineSettings engine) {
        if (step == run.step() && run.canSnapshot()) {
            return Simulation.restore(edited(engine), pipeline, run.snapshot());
        }
        // The timeline's own mode may reach the step much faster than the mode that was asked for.
        if (!engine.equals(scenario.engine()) && run.offGrid().equals(OffGrid.NOTHING)) {
            try (Simulation quick = replay(step, scenario.engine())) {
                if (quick.canSnapshot()) {
                    return Simulation.restore(edited(engine), pipeline, quick.snapshot());
                }
            }
        }
        return replay(step, engine);
    }

    /** Takes a snapshot, and returns a way to make a separate run from it on any thread. The run must allow a snapshot. */
    public Supplier<Simulation> forkLater() {
        Scenario edited = edited(scenario.engine());
        Snapshot snapshot = run.snapshot();
        return () -> Simulation.restore(edited, pipeline, snapshot);
    }

    /** Returns what a checkpoint of this step must replay to go on exactly as this run does. Empty if its state is enough. */
    public Optional<Checkpoint.Replay> replay() {
        int origin = run.origin.map(Snapshot::step).orElse(0);
        return run.canSnapshot()
                ? Optional.empty()
                : Optional.of(new Checkpoint.Replay(snapshotUpTo(run.step())
                        .filter(snapshot -> snapshot.step() > origin)
                        .or(() -> run.origin)));
    }

    /** Returns a separate timeline {@linkplain #forSaving for saving}, which starts at this step and goes on exactly as this one does. */
    public Timeline copy() {
        return startingHere(replay());
    }

    /**
     * Changes cells at once, in a timeline {@linkplain #forSaving for saving}, and returns the timeline to go on with. That is a new one if a
     * checkpoint might have to replay the steps before the change. As when a checkpoint is opened, its bodies start with no contacts.
     */
    public Timeline overwrite(Consumer<Overwrite> change) {
        if (!run.overwrite(change)
                || (run.canSnapshot()
                        && run.offGrid().equals(OffGrid.NOTHING)
                        && scenario.allBodies().findAny().isEmpty())) {
            return this;
        }
        Timeline next = startingHere(Optional.empty());
        close();
        return next;
    }

    private Timeline startingHere(Optional<Checkpoint.Replay> replay) {
        return forSaving(Simulation.start(
                edited(scenario.engine())
                        .withCheckpoint(new Checkpoint(run.step(), Optional.of(run.state()), replay, "")),
                pipeline));
    }

    /** An upper bound on the memory that the snapshots use. */
    public long bytes() {
        return snapshots.bytes();
    }

    @Override
    public void close() {
        run.close();
    }

    private Simulation replay(int step, EngineSettings engine) {
        Simulation fork = restore(step, engine);
        while (fork.step() < step) {
            fork.advance();
        }
        return fork;
    }

    private Simulation restore(int step, EngineSettings engine) {
        Scenario edited = edited(engine);
        var starter = new Starter(edited, pipeline, () -> {});
        return snapshotUpTo(step)
                .map(snapshot -> Simulation.restore(edited, pipeline, snapshot))
                .or(() -> savedUpTo(step).map(world -> starter.startAt(world.state())))
                .orElseGet(starter::start);
    }

    private Scenario edited(EngineSettings engine) {
        return scenario.withEngine(engine).withMoreEvents(edits);
    }

    private static int stepOf(List<Edit> edits, int index) {
        return index < edits.size() ? edits.get(index).step() : Integer.MAX_VALUE;
    }
}
