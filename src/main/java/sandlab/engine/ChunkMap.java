package sandlab.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;

/** Knows which cells of which chunks are awake. This is the only place where naive and dirty-rect differ. */
final class ChunkMap implements ChunkActivity {
    private final ChunkLayout layout;
    private final Chunk[] chunks;
    private final boolean sleeps;
    private final boolean wakeNeighbours;

    private final BitSet awake = new BitSet();
    private final List<Chunk> visited = new ArrayList<>();
    private final List<List<Chunk>> passes = new ArrayList<>();
    private final Box edited = new Box();
    private long cellsVisited;

    ChunkMap(ChunkLayout layout, EngineSettings settings) {
        this.layout = layout;
        sleeps = settings.mode() != Mode.NAIVE;
        wakeNeighbours = settings.wakeNeighbours();
        chunks = new Chunk[layout.count()];
        Arrays.setAll(chunks, number -> new Chunk(layout, number));
        for (int pass = 0; pass < ChunkLayout.PASSES; pass++) {
            passes.add(new ArrayList<>());
        }
        for (Chunk chunk : chunks) {
            wakeWhole(chunk);
        }
    }

    /** Takes the dirty rectangles as this step's work, and starts the next step's afresh. */
    void beginStep() {
        visited.clear();
        passes.forEach(List::clear);
        cellsVisited = 0;
        for (int number = awake.nextSetBit(0); number >= 0; number = awake.nextSetBit(number + 1)) {
            Chunk chunk = chunks[number];
            chunk.visiting.clear();
            chunk.visiting.include(chunk.dirty);
            chunk.nanos = 0;
            cellsVisited += chunk.visiting.area();
            visited.add(chunk);
            passes.get(chunk.pass).add(chunk);
            if (sleeps) {
                chunk.dirty.clear();
                awake.clear(number);
            }
        }
    }

    /** Drops the record of work that was not a step, such as finding the first rectangles. */
    void forgetVisits() {
        visited.clear();
        cellsVisited = 0;
    }

    List<Chunk> visited() {
        return visited;
    }

    List<Chunk> pass(int pass) {
        return passes.get(pass);
    }

    /** Passes on what the chunks' work left awake. It writes to their neighbours, so no worker may be running. */
    void collect(List<Chunk> finished) {
        for (int i = 0; i < finished.size(); i++) {
            Chunk chunk = finished.get(i);
            if (!chunk.restless.isEmpty()) {
                wake(chunk, chunk.restless, 0);
                chunk.restless.clear();
            }
            announce(chunk.outbox);
        }
    }

    void cellChanged(int x, int y) {
        edited.include(x, y);
        announce(edited);
    }

    /** Wakes the changed cells and all that touch them, in whichever chunks they lie, and empties the box. */
    private void announce(Box changed) {
        if (changed.isEmpty()) {
            return;
        }
        int size = layout.chunkSize();
        int columns = layout.columns();
        int lastColumn = Math.min(changed.right, layout.width() - 1) / size;
        int lastRow = Math.min(changed.bottom, layout.height() - 1) / size;
        for (int row = Math.max(changed.top - 1, 0) / size; row <= lastRow; row++) {
            for (int column = Math.max(changed.left - 1, 0) / size; column <= lastColumn; column++) {
                Chunk chunk = chunks[row * columns + column];
                boolean holdsChange = changed.overlaps(chunk.bounds);
                if (holdsChange) {
                    chunk.revision++;
                }
                if (holdsChange || wakeNeighbours) {
                    wake(chunk, changed, 1);
                }
            }
        }
        changed.clear();
    }

    private void wake(Chunk chunk, Box cells, int margin) {
        chunk.dirty.include(cells, margin, chunk.bounds);
        awake.set(chunk.number);
    }

    private void wakeWhole(Chunk chunk) {
        chunk.dirty.include(chunk.bounds);
        awake.set(chunk.number);
    }

    @Override
    public ChunkLayout layout() {
        return layout;
    }

    @Override
    public void forEachVisit(Visit visit) {
        for (Chunk chunk : visited) {
            visit.accept(chunk.number, chunk.nanos, chunk.visiting.area());
        }
    }

    @Override
    public long cellsVisited() {
        return cellsVisited;
    }

    @Override
    public int awakeCount() {
        return awake.cardinality();
    }

    @Override
    public void forEachDirtyRect(Consumer<Rect> action) {
        awake.stream().forEach(number -> action.accept(chunks[number].dirty.toRect()));
    }

    @Override
    public long revision(int chunk) {
        return chunks[chunk].revision;
    }
}
