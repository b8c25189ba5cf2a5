package sandlab.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Movement;
import sandlab.engine.kernel.Workers;
import sandlab.engine.levelling.Levelling;
import sandlab.engine.values.HeatPhase;
import sandlab.engine.values.ValueWaking;
import sandlab.grid.Blast;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Edge;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Topology;
import sandlab.grid.ValueGrid;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/** Holds the cells of a world, and does the work of the automaton's phases. Only one thread at a time may call it. */
public final class Engine implements AutoCloseable {
    private static final int MIN_JOBS_PER_THREAD = 3;

    private final CellStore cells;
    private final Kernel kernel;
    private final Topology topology;
    private final Materials materials;
    private final int phaseReach;
    private final int margin;

    /** The world, and the margin beyond each edge that is not a wall. */
    private final Rect openArea;

    private final Ledger ledger;
    private final ChunkMap chunks;
    private final @Nullable TileActivity tileActivity;
    private final ValueWaking waking;
    private ChunkActivity activity;
    private final Workers workers;
    private final CellWriter thisStepWriter;
    private final CellWriter nextStepWriter;
    private final ReactPhase reactions;
    private final StageTasks stages;
    private final Movement movement;
    private final Levelling levelling;
    private final MoveReports moveReports;
    private final Automaton automaton;
    private final List<Blast> blasts = new ArrayList<>();
    private Consumer<BoundingBox> onChange = area -> {};

    /** The ids of the materials that the built-in rule can move. */
    private final BitSet mobile = new BitSet();

    /** Whether this step has any such material. A world of stages alone has none, and skips movement. */
    private boolean anythingCanMove;

    private boolean levellingWasRestless;
    private int presenceVersion = -1;

    /**
     * Creates an engine. It records reactions, and cells that leave the world, in the ledger.
     *
     * @param start the first cells. If they are {@link CellArrays}, the engine may keep and change them
     * @param size the part of the world that the engine stores
     * @param phaseReach the largest reach of any phase. A change wakes the cells within it, or within the reach of a powder
     * in the world, if that is larger
     */
    public Engine(
            CellStore start, Rect size, Automaton automaton, Ledger ledger, EngineSettings settings, int phaseReach) {
        Mode mode = settings.mode();
        if (!mode.serves(automaton.rules().scheme())) {
            throw new IllegalArgumentException(
                    mode + " cannot compute " + automaton.rules().scheme());
        }
        var layout = new ChunkLayout(size.width(), size.height(), settings.chunkSize(), settings.chunkSize());
        margin = marginFor(automaton, phaseReach);
        kernel = mode.kernel.create(start, automaton, ledger, layout, margin);
        this.ledger = ledger;
        this.automaton = automaton;
        cells = kernel.cells();
        kernel.setValues(valuesOf(start, automaton, layout.world()).withOrigin(new Point(size.x(), size.y())));
        this.phaseReach = phaseReach;
        materials = automaton.materials();

        materials.all().forEach(material -> mobile.set(material.id(), material.movesByItself()));
        topology = cells.topology(automaton.edges());
        openArea = automaton
                .edges()
                .choose(Edge.WALL, cells.bounds(), cells.bounds().grown(margin));
        if (topology.edges().wraps()) {
            kernel.updateGhostCells(BoundingBox.of(cells.bounds().grown(margin)), margin);
        }
        moveReports = new MoveReports(cells, automaton.edges(), ledger.heat());
        levelling = new Levelling(automaton, cells, ledger, moveReports);
        boolean sleeps = mode.has(Mode.Ability.SLEEPS);
        chunks = new ChunkMap(
                kernel.layout(), automaton.edges(), margin, sleeps, settings.wakeNeighbours(), this::changed);
        tileActivity = layout.equals(kernel.layout()) ? null : new TileActivity(chunks, layout);
        activity = tileActivity == null ? chunks : tileActivity;
        waking = new ValueWaking(automaton, layout, sleeps, area -> onChange.accept(area));
        workers = new Workers(settings.threads(), kernel.minCellsPerThread(), settings.forceThreads());
        thisStepWriter = new CellWriter(cells, chunks, ChunkMap.THIS_STEP);
        nextStepWriter = new CellWriter(cells, chunks, ChunkMap.NEXT_STEP);
        reactions = new ReactPhase(
                kernel,
                new ReactionResolver(automaton, ledger, thisStepWriter, moveReports.values(), blasts),
                chunks,
                workers);
        stages = new StageTasks(kernel, workers, thisStepWriter, ledger, moveReports, waking);
        movement = kernel.newMovement(chunks, workers, moveReports);
    }

    private static ValueGrid valuesOf(CellStore start, Automaton automaton, Rect area) {
        if (start instanceof CellArrays) {
            return start.values();
        }
        var copy = new ValueGrid(automaton.values(), area);
        copy.copyFrom(start.values(), area);
        return copy;
    }

    /** How far any cell of a world can ever look. The cell arrays need a margin for that. */
    public static int marginFor(Automaton automaton, int phaseReach) {
        return Math.max(phaseReach, automaton.materials().reach(id -> true));
    }

    /**
     * Finds the dirty rectangles of the first step. Each phase checks the cells, and marks those it could change.
     *
     * @param areas no cell can change that is out of reach of all these
     */
    public void findAwakeCells(List<PhaseTask> tasks, List<Rect> areas) {
        chunks.startOnlyNear(areas);
        beginStep();
        tasks.forEach(PhaseTask::markRestlessCells);
        chunks.applyWakeUps(chunks.awakeChunks(), ChunkMap.NEXT_STEP);
        chunks.forgetVisits();
        if (!cells.values().all().isEmpty() || !waking.chunkMaps().isEmpty()) {
            ChunkLayout layout = activity.layout();
            Stream<ChunkActivity> ofStages = waking.chunkMaps().stream()
                    .map(own -> own.layout().equals(layout) ? own : new TileActivity(own, layout));
            activity = new CombinedActivity(
                    Stream.concat(Stream.of(activity), ofStages).toList(), waking);
        }
    }

    /** Starts a step. The step visits the cells that have been woken so far, and skips all others. */
    public void beginStep() {
        // A powder that appears during a step is awake in the next one anyway, so it is early enough to look now.
        if (presenceVersion != ledger.presenceVersion()) {
            presenceVersion = ledger.presenceVersion();
            chunks.setReach(Math.max(phaseReach, materials.reach(ledger::isPresent)));
        }
        chunks.beginStep();
    }

    public PhaseTask react() {
        return reactions;
    }

    /** Creates the work of the phase of heat. The world must have a temperature. */
    public PhaseTask heat() {
        var heat = new HeatPhase(automaton, ledger, thisStepWriter, waking, workers, blasts);
        return PhaseTask.of((dice, listener) -> heat.run(dice), heat::markRestlessCells);
    }

    /** The blasts that have been set off in this step. The phase of blasts carries them out, and empties the list. */
    public List<Blast> blasts() {
        return blasts;
    }

    public StageTasks stages() {
        return stages;
    }

    public PhaseTask decide() {
        PhaseTask work = (dice, listener) -> {
            anythingCanMove = ledger.isAnyPresent(mobile);
            if (anythingCanMove) {
                movement.decide(dice, reactions.anyCellHasLifetime());
            }
        };
        return PhaseTask.of(work, () -> chunks.awakeChunks().forEach(movement::markRestlessCells));
    }

    public PhaseTask resolve() {
        return (dice, listener) -> {
            if (anythingCanMove) {
                movement.resolve(dice);
            }
        };
    }

    public PhaseTask pass(int pass) {
        return (dice, listener) -> {
            if (anythingCanMove) {
                movement.runPass(pass, dice, listener);
            }
        };
    }

    public PhaseTask level() {
        var writer = new BatchWriter(nextStepWriter);
        return (dice, listener) -> levellingWasRestless = levelling.run(dice, chunks.wasRestless(), writer, listener);
    }

    /** The cells, for reading only. {@link #edit} and {@link #writer} change them, and wake the cells nearby. */
    public CellStore cells() {
        return cells;
    }

    /**
     * Changes a cell, and wakes the cells around it for the next step that begins. Use it before {@link #beginStep}, or
     * in the last phase of a step. The caller must record the change in the ledger.
     */
    public void edit(int x, int y, int cell) {
        nextStepWriter.set(x, y, cell);
    }

    /** Must be called when an edit has set the cells of an area directly. It clears the box. */
    public void cellsEdited(BoundingBox area) {
        nextStepWriter.wakeAround(area);
    }

    /** Must be called when an edit has changed a value in an area. It wakes the stages that use the value. */
    public void valueChanged(CellValue value, Rect area) {
        waking.valueChanged(value, BoundingBox.of(area));
    }

    /** Changes cells so that later phases of this step see the change. The caller must record it in the ledger. */
    public CellWriter writer() {
        return thisStepWriter;
    }

    /** Visits the awake cells, also those that earlier phases of this step have woken. The action must not write. */
    public void forEachAwakeCell(Region.CellAction action) {
        chunks.visitWokenCellsNow();
        chunks.awakeChunks().forEach(chunk -> chunk.currentRect.toRect().forEachCell(action));
    }

    public boolean hasAwakeCells() {
        return chunks.hasAwakeCells() || waking.hasAwakeCells();
    }

    /** Whether the current step visits a cell. A later phase can still wake a cell that it does not visit yet. */
    public boolean visits(int x, int y) {
        return chunks.visits(x, y);
    }

    /** Whether any cell changed in the last step, or would have changed with other coins. */
    public boolean wasRestless() {
        return levellingWasRestless || chunks.wasRestless() || waking.wasRestless();
    }

    /** Sets what to call with each area in which cells may have changed. It is called between the jobs of the threads. */
    public void onChange(Consumer<BoundingBox> listener) {
        onChange = listener;
    }

    public MoveReports moveReports() {
        return moveReports;
    }

    public ChunkActivity activity() {
        return activity;
    }

    /** Runs jobs of some tens of microseconds each on the engine's threads, and returns when all are done. */
    public void runInParallel(int jobs, IntConsumer job) {
        long load = (long) jobs * workers.minLoadPerThread() / MIN_JOBS_PER_THREAD;
        workers.forEach(jobs, load, (worker, item) -> job.accept(item));
    }

    /** Runs a step, and returns its processor time. Where threads work together, only the busiest one counts. */
    public long time(Runnable step, LongSupplier threadClock) {
        workers.timeWith(threadClock);
        workers.takeTimeCorrection();
        long start = threadClock.getAsLong();
        step.run();
        return threadClock.getAsLong() - start + workers.takeTimeCorrection();
    }

    /** The threads that have been started to help the calling one. */
    public List<Thread> workerThreads() {
        return workers.helpers();
    }

    public boolean hasUsedSecondThread() {
        return workers.hasHelperWorked();
    }

    @Override
    public void close() {
        workers.close();
    }

    private void changed(BoundingBox area) {
        if (area.overlaps(topology.world())) {
            levelling.changed(area);
            waking.cellsChanged(area);
            onChange.accept(area);
            if (tileActivity != null) {
                tileActivity.changed(area);
            }
        }
        if (area.left < 0 || area.top < 0 || area.right > cells.width() || area.bottom > cells.height()) {
            if (topology.edges().anyOpen()) {
                area.toRect().intersection(openArea).forEachCellOutside(topology.world(), this::removeFromMargin);
            }
            if (topology.edges().wraps()) {
                kernel.updateGhostCells(area, margin);
            }
        }
    }

    /** A cell leaves by an open edge when it moves into the margin around the world. This removes it from there. */
    private void removeFromMargin(int x, int y) {
        int material = cells.materialAt(x, y);
        if (material != Material.EMPTY && material != Material.WALL && !topology.isCell(x, y)) {
            ledger.recordEdit(material, Material.EMPTY);
            cells.set(x, y, Material.EMPTY);
        }
    }
}
