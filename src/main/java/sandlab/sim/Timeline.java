package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.body.Bodies;
import sandlab.body.state.OffGrid;
import sandlab.engine.EngineSettings;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.snapshot.Snapshot;
import sandlab.snapshot.SnapshotCache;

/** A simulation that can go back. It restores the nearest earlier snapshot and replays the edits, which is exact. */
public final class Timeline implements AutoCloseable {
    /** A snapshot costs about one visit to each cell, so after this many it adds little. */
    private static final int VISITS_PER_CELL_BETWEEN_SNAPSHOTS = 12;

    private static final int MIN_VISITS_BETWEEN_SNAPSHOTS = 2_000_000;

    private final Scenario scenario;
    private final Pipeline pipeline;
    private final SnapshotCache snapshots;
    private final List<Edit> edits;
    private Simulation run;
    private long visitsSinceSnapshot;

    /** {@code edits} are those besides the scenario's own events, and {@code budget} is in bytes. */
    public Timeline(Scenario scenario, List<Edit> edits, long budget) {
        this(scenario, Pipeline.STANDARD, edits, budget);
    }

    public Timeline(Scenario scenario, Pipeline pipeline, List<Edit> edits, long budget) {
        this.scenario = scenario;
        this.pipeline = pipeline;
        this.edits = new ArrayList<>(edits);
        snapshots = new SnapshotCache(budget);
        run = new Simulation(edited(scenario.engine()), pipeline);
    }

    /** A quarter of the heap, or 256 MB if that is less. */
    public static long defaultBudget() {
        return Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Takes over the snapshots of another, which must differ only in how it is computed. */
    public void copySnapshotsFrom(Timeline other) {
        snapshots.addAll(other.snapshots);
        if (other.run.canSnapshot() && snapshots.hasRoomFor(run.cells())) {
            snapshots.add(other.run.snapshot());
        }
    }

    /** Another object after each jump. Call {@link #snapshotIfDue} after each of its steps. */
    public Simulation run() {
        return run;
    }

    public void advance() {
        run.advance();
        snapshotIfDue();
    }

    /** Takes a snapshot if one is due. */
    public void snapshotIfDue() {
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

    /** Gets as near to a step as it can without stepping. */
    public void jumpTowards(int step) {
        int nearest = snapshots.latestUpTo(step).map(Snapshot::step).orElse(scenario.firstStep());
        if (Math.max(step, scenario.firstStep()) < run.step() || nearest > run.step()) {
            restoreUpTo(step);
        }
    }

    /** Drops the run for the latest snapshot that is no later than a step. */
    public void restoreUpTo(int step) {
        Simulation restored = startBefore(step, scenario.engine());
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

    /** Logs an act for the next step. Any edit that lay further ahead must have been dropped. */
    public void edit(EditAction action) {
        edits.add(new Edit(run.step(), action));
        snapshots.forgetAfter(run.step());
        run.edit(action);
    }

    /** Changes the past or the future. The run is then at or before the step that it was at, and the first change. */
    public void replaceEdits(List<Edit> newEdits) {
        int same = 0;
        while (same < Math.min(edits.size(), newEdits.size()) && edits.get(same).equals(newEdits.get(same))) {
            same++;
        }
        int firstChange = Math.min(stepOf(edits, same), stepOf(newEdits, same));
        edits.clear();
        edits.addAll(newEdits);
        snapshots.forgetAfter(firstChange);
        if (firstChange < run.step()) {
            restoreUpTo(firstChange);
        } else {
            run.replaceEdits(edited(scenario.engine()).events());
        }
    }

    /** A separate run at the given step, computed in another way if need be. */
    public Simulation fork(int step, EngineSettings engine) {
        if (step == run.step() && run.canSnapshot()) {
            return Simulation.restore(edited(engine), pipeline, run.snapshot());
        }
        // The run's own mode may be far quicker at getting there.
        if (!engine.equals(scenario.engine()) && run.offGrid().equals(OffGrid.NOTHING)) {
            try (Simulation quick = replay(step, scenario.engine())) {
                if (quick.canSnapshot()) {
                    return Simulation.restore(edited(engine), pipeline, quick.snapshot());
                }
            }
        }
        return replay(step, engine);
    }

    /** The moment from which a checkpoint of this step must be replayed; or none, if from the first paint. */
    public Optional<Snapshot> latestSnapshot() {
        return run.canSnapshot()
                ? Optional.of(run.snapshot())
                : snapshots
                        .latestUpTo(run.step())
                        .or(() -> scenario.checkpoint().flatMap(Checkpoint::snapshot));
    }

    /** What the snapshots take, at most. */
    public long bytes() {
        return snapshots.bytes();
    }

    @Override
    public void close() {
        run.close();
    }

    private Simulation replay(int step, EngineSettings engine) {
        Simulation fork = startBefore(step, engine);
        while (fork.step() < step) {
            fork.advance();
        }
        return fork;
    }

    private Simulation startBefore(int step, EngineSettings engine) {
        Scenario edited = edited(engine);
        return snapshots
                .latestUpTo(step)
                .map(snapshot -> Simulation.restore(edited, pipeline, snapshot))
                .orElseGet(() -> new Simulation(edited, pipeline));
    }

    private Scenario edited(EngineSettings engine) {
        return scenario.withEngine(engine).withMoreEvents(edits);
    }

    private static int stepOf(List<Edit> edits, int index) {
        return index < edits.size() ? edits.get(index).step() : Integer.MAX_VALUE;
    }
}
