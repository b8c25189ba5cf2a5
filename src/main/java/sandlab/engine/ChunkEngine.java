package sandlab.engine;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MovePhases;
import sandlab.engine.kernel.WakingChanges;
import sandlab.engine.kernel.Workers;
import sandlab.engine.levelling.Levelling;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Edges;
import sandlab.grid.Ledger;
import sandlab.material.Material;
import sandlab.rule.Automaton;

/** The order of a step, and all that the modes have in common. What differs is in their {@link Kernel}. */
final class ChunkEngine implements Engine {
    private static final int MIN_JOBS_PER_THREAD = 3;

    private final CellStore cells;
    private final boolean hasOpenEdge;
    private final Ledger ledger;
    private final ChunkMap chunks;
    private final @Nullable TileActivity tileActivity;
    private final Workers workers;
    private final ReactionResolver resolver;
    private final ReactPhase reactions;
    private final MovePhases scheme;
    private final Levelling levelling;
    private final CellWriter lateWriter;
    private boolean levellingWasRestless;

    /** {@code reported} is the layout in which activity is reported, which need not be the kernel's own. */
    ChunkEngine(Kernel kernel, ChunkLayout reported, Automaton automaton, Ledger ledger, EngineSettings settings) {
        this.ledger = ledger;
        cells = kernel.cells();
        hasOpenEdge = !automaton.edges().equals(Edges.CLOSED);
        levelling = new Levelling(automaton, cells, ledger);
        chunks = new ChunkMap(kernel.layout(), settings, this::changed);
        tileActivity = reported.equals(kernel.layout()) ? null : new TileActivity(chunks, reported);
        workers = new Workers(settings.threads(), kernel.minCellsPerThread(), settings.forceThreads());
        resolver = new ReactionResolver(automaton, cells, ledger);
        reactions = new ReactPhase(kernel, resolver, chunks, workers);
        scheme = kernel.newMovement(chunks, workers);
        lateWriter = new WakingChanges(cells, chunks, ChunkMap.NEXT_STEP);
        findFirstRectangles();
    }

    /** Who rests does not depend on the coins, so asking once finds every cell that must be awake. */
    private void findFirstRectangles() {
        chunks.beginStep();
        for (Chunk chunk : chunks.awakeChunks()) {
            reactions.markRestlessCells(chunk);
            scheme.markRestlessCells(chunk);
        }
        chunks.applyWakeUps(chunks.awakeChunks(), ChunkMap.NEXT_STEP);
        chunks.forgetVisits();
    }

    @Override
    public List<Phase> phases() {
        return Stream.of(List.of(Phase.REACT), scheme.phases(), List.of(Phase.LEVEL))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void run(Phase phase, Dice dice, MoveListener listener) {
        switch (phase) {
            case REACT -> {
                chunks.beginStep();
                reactions.run(dice);
                scheme.prepare(resolver.rule().hasTimers());
            }
            case LEVEL -> levellingWasRestless = levelling.run(dice, lateWriter, listener);
            default -> {
                if (!chunks.awakeChunks().isEmpty()) {
                    scheme.run(phase, dice, listener);
                }
            }
        }
    }

    private void changed(BoundingBox area) {
        levelling.changed(area);
        if (tileActivity != null) {
            tileActivity.changed(area);
        }
        if (hasOpenEdge
                && (area.left < 0 || area.top < 0 || area.right > cells.width() || area.bottom > cells.height())) {
            area.toRect().forEachCellOutside(cells.bounds(), this::removeFromMargin);
        }
    }

    /** Cells leave by moving into the margin, and are cleared from it after each pass. */
    private void removeFromMargin(int x, int y) {
        int material = cells.materialAt(x, y);
        if (material != Material.EMPTY && material != Material.WALL) {
            ledger.recordEdit(material, Material.EMPTY);
            cells.set(x, y, Material.EMPTY);
        }
    }

    @Override
    public CellStore cells() {
        return cells;
    }

    @Override
    public void edit(int x, int y, int cell) {
        lateWriter.set(x, y, cell);
    }

    @Override
    public void runInParallel(int jobs, IntConsumer job) {
        workers.forEach(
                jobs,
                (long) jobs * workers.minLoadPerThread() / MIN_JOBS_PER_THREAD,
                (worker, item) -> job.accept(item));
    }

    @Override
    public boolean visits(int x, int y) {
        return chunks.visits(x, y);
    }

    @Override
    public boolean wasRestless() {
        return levellingWasRestless || chunks.wasRestless();
    }

    @Override
    public ChunkActivity activity() {
        return tileActivity == null ? chunks : tileActivity;
    }

    @Override
    public boolean hasUsedSecondThread() {
        return workers.hasHelperWorked();
    }

    @Override
    public void close() {
        workers.close();
    }
}
