package sandlab.engine.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import sandlab.grid.BoundingBox;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.Topology;

/**
 * Decides which chunks sleep, and which cells of the others are awake. Naive and dirty-rect differ only here.
 *
 * <p>{@link #beginStep} puts every chunk to sleep for the next step. During the step, two things wake a chunk again:
 * one of its cells wants to change ({@code keepAwake}), or a cell in or near it has changed ({@code wakeAround}). If
 * neither happens, the next step skips the chunk. In the naive mode, no chunk is ever put to sleep.
 */
public final class ChunkMap implements ChunkActivity {
    /** For {@code firstPass} in {@link #applyWakeUps}: visit the woken cells in this step and in the next. */
    public static final int THIS_STEP = 0;

    /** For {@code firstPass} in {@link #applyWakeUps}: visit the woken cells only in the next step. */
    public static final int NEXT_STEP = ChunkLayout.PASSES;

    private final ChunkLayout layout;
    private final ChunkFinder finder;
    private final Topology topology;
    private final Chunk[] chunks;
    private final int margin;
    private final boolean sleeps;
    private final boolean wakeNeighbours;
    private final Consumer<BoundingBox> onChange;

    private final BitSet awakeNow = new BitSet();
    private final BitSet awakeNext = new BitSet();
    private final List<Chunk> awakeChunks = new ArrayList<>();
    private final List<List<Chunk>> passes = new ArrayList<>();
    private final BoundingBox oneCell = new BoundingBox();
    private int reach;
    private boolean listsAreStale;
    private boolean restless;

    /**
     * Starts with every cell awake. {@code onChange} is called with each area in which cells have changed, and with its
     * repetitions beyond wrapped edges.
     *
     * @param margin the largest {@link #reach} that this world can ever need
     */
    public ChunkMap(
            ChunkLayout layout,
            Edges edges,
            int margin,
            boolean sleeps,
            boolean wakeNeighbours,
            Consumer<BoundingBox> onChange) {
        this.layout = layout;
        finder = new ChunkFinder(layout);
        topology = new Topology(layout.world(), edges);
        this.onChange = onChange;
        this.margin = margin;
        reach = margin;
        this.sleeps = sleeps;
        this.wakeNeighbours = wakeNeighbours;
        chunks = new Chunk[layout.count()];
        Arrays.setAll(chunks, number -> new Chunk(layout, number));
        for (int pass = 0; pass < ChunkLayout.PASSES; pass++) {
            passes.add(new ArrayList<>());
        }
        for (Chunk chunk : chunks) {
            chunk.nextRect.include(chunk.bounds);
        }
        awakeNext.set(0, chunks.length);
    }

    /** Puts all cells to sleep except those near some areas. Call it before the first step. The naive mode ignores it. */
    public void startOnlyNear(List<Rect> areas) {
        if (sleeps) {
            Arrays.stream(chunks).forEach(chunk -> chunk.nextRect.clear());
            awakeNext.clear();
            for (Rect area : areas) {
                Rect near = area.grown(margin);
                // Whole rows and columns are simpler than the parts that lie across a wrapped edge.
                Rect woken = topology.edges().choose(Edge.WRAP, layout.world(), near);
                layout.forEachChunkIn(woken, number -> {
                    chunks[number].nextRect.include(woken.intersection(chunks[number].bounds));
                    awakeNext.set(number);
                });
            }
        }
    }

    /**
     * Copies each chunk's {@code nextRect} to {@code currentRect}. Then it empties {@code nextRect}, if chunks sleep.
     */
    public void beginStep() {
        forgetVisits();
        restless = false;
        for (int number = awakeNext.nextSetBit(0); number >= 0; number = awakeNext.nextSetBit(number + 1)) {
            Chunk chunk = chunks[number];
            visitNow(chunk).include(chunk.nextRect);
            if (sleeps) {
                chunk.nextRect.clear();
                awakeNext.clear(number);
            }
        }
    }

    /** Adds the cells that have been woken for the next step to the work of this step too. */
    public void visitWokenCellsNow() {
        awakeNext.stream().forEach(number -> visitNow(chunks[number]).include(chunks[number].nextRect));
    }

    /** How far the ghost cells beyond a wrapped edge are kept up to date. */
    public int margin() {
        return margin;
    }

    /** How far a change wakes the cells around it. */
    public int reach() {
        return reach;
    }

    /** Sets how far a change wakes cells. No sleeping cell may look further than this. */
    public void setReach(int reach) {
        this.reach = reach;
    }

    public boolean hasAwakeCells() {
        return !awakeNow.isEmpty() || !awakeNext.isEmpty();
    }

    /** Forgets which chunks were visited last, so that they are not reported as work. */
    public void forgetVisits() {
        listsAreStale |= !awakeNow.isEmpty();
        awakeNow.clear();
    }

    /** The chunks that are awake in this step. */
    public List<Chunk> awakeChunks() {
        if (listsAreStale) {
            listsAreStale = false;
            awakeChunks.clear();
            passes.forEach(List::clear);
            for (int number = awakeNow.nextSetBit(0); number >= 0; number = awakeNow.nextSetBit(number + 1)) {
                awakeChunks.add(chunks[number]);
                passes.get(chunks[number].pass).add(chunks[number]);
            }
        }
        return awakeChunks;
    }

    public List<Chunk> chunksOfPass(int pass) {
        awakeChunks();
        return passes.get(pass);
    }

    /** All chunks, awake or not, in the order of their numbers. */
    public List<Chunk> allChunks() {
        return List.of(chunks);
    }

    public boolean isAwake(Chunk chunk) {
        return awakeNow.get(chunk.number);
    }

    public Topology topology() {
        return topology;
    }

    public boolean visits(int x, int y) {
        int number = finder.chunkAt(x, y);
        return awakeNow.get(number) && chunks[number].currentRect.overlaps(new Rect(x, y, 1, 1));
    }

    /** Whether any cell has wanted to change since this step began. */
    public boolean wasRestless() {
        return restless;
    }

    /**
     * For each of these chunks, keeps its restless cells awake, and wakes the cells around its changes. Call it only
     * when no worker thread is running, because it writes to neighbouring chunks.
     *
     * @param firstPass the first pass of this step that must visit the cells around the changes
     */
    public void applyWakeUps(List<Chunk> finished, int firstPass) {
        for (int i = 0; i < finished.size(); i++) {
            Chunk chunk = finished.get(i);
            keepAwake(chunk, chunk.restless);
            wakeAround(chunk.changed, firstPass);
        }
    }

    public Chunk chunkAt(int x, int y) {
        return chunks[finder.chunkAt(x, y)];
    }

    void cellChanged(int x, int y, int firstPass) {
        oneCell.include(x, y);
        wakeAround(oneCell, firstPass);
    }

    void keepAwake(int x, int y) {
        oneCell.include(x, y);
        keepAwake(chunkAt(x, y), oneCell);
    }

    private void keepAwake(Chunk chunk, BoundingBox cells) {
        if (!cells.isEmpty()) {
            restless = true;
            chunk.nextRect.include(cells);
            awakeNext.set(chunk.number);
            cells.clear();
        }
    }

    /**
     * Wakes the changed cells and all cells within reach of them, and then clears the box. If {@code wakeNeighbours} is
     * false, it wakes only the chunks that contain a change. That is a bug on purpose, for a lesson.
     */
    public void wakeAround(BoundingBox changed, int firstPass) {
        if (changed.isEmpty()) {
            return;
        }
        wakeNear(changed, firstPass);
        if (topology.crossesWrappedEdge(changed, margin)) {
            topology.forEachRepetition(changed, margin, repetition -> wakeNear(repetition, firstPass));
        }
        changed.clear();
    }

    private void wakeNear(BoundingBox changed, int firstPass) {
        onChange.accept(changed);
        if (changed.right + reach <= 0
                || changed.bottom + reach <= 0
                || changed.left - reach >= layout.width()
                || changed.top - reach >= layout.height()) {
            return;
        }
        int firstColumn = finder.column(changed.left - reach);
        int lastColumn = finder.column(changed.right - 1 + reach);
        int firstRow = finder.row(changed.top - reach);
        int lastRow = finder.row(changed.bottom - 1 + reach);
        if (firstColumn == lastColumn && firstRow == lastRow) {
            wake(chunks[firstRow * finder.columns + firstColumn], changed, firstPass);
            return;
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                wake(chunks[row * finder.columns + column], changed, firstPass);
            }
        }
    }

    private void wake(Chunk chunk, BoundingBox changed, int firstPass) {
        if (changed.overlaps(chunk.bounds)) {
            chunk.revision++;
        } else if (!wakeNeighbours) {
            return;
        }
        chunk.nextRect.include(changed, reach, chunk.bounds);
        awakeNext.set(chunk.number);
        if (chunk.pass >= firstPass) {
            visitNow(chunk).include(changed, reach, chunk.bounds);
        }
    }

    private BoundingBox visitNow(Chunk chunk) {
        if (!awakeNow.get(chunk.number)) {
            awakeNow.set(chunk.number);
            listsAreStale = true;
            chunk.currentRect.clear();
            chunk.nanos = 0;
        }
        return chunk.currentRect;
    }

    public static long cellsIn(List<Chunk> some) {
        long count = 0;
        for (int i = 0; i < some.size(); i++) {
            count += some.get(i).currentRect.area();
        }
        return count;
    }

    @Override
    public ChunkLayout layout() {
        return layout;
    }

    @Override
    public void forEachVisit(Visit visit) {
        for (Chunk chunk : awakeChunks()) {
            visit.accept(chunk.number, chunk.nanos, chunk.currentRect.area());
        }
    }

    @Override
    public long cellsVisited() {
        return cellsIn(awakeChunks());
    }

    @Override
    public int awakeCount() {
        return awakeNext.cardinality();
    }

    @Override
    public void forEachDirtyRect(Consumer<Rect> action) {
        awakeNext.stream().forEach(number -> action.accept(chunks[number].nextRect.toRect()));
    }

    @Override
    public long revision(int chunk) {
        return chunks[chunk].revision;
    }
}
