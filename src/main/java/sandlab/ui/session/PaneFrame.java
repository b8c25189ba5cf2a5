package sandlab.ui.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.rule.Movement;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** One pane's share of a {@link Frame}: a copy of its cells, kept up to date chunk by chunk, and its measurements. */
public final class PaneFrame {
    private static final int RECENT_STEPS = 30;

    /** The rule, with cells of its own to look at. */
    private record Sketch(CellArrays cells, Movement movement) {}

    private final Object runToken;
    private final Scenario scenario;
    private final ChunkLayout layout;
    private final CellStore cells;
    private final long[] revisions;
    private final List<Rect> dirtyRects = new ArrayList<>();
    private List<StepSample> samples = List.of();
    private @Nullable Sketch sketch;
    private int step;
    private int awakeChunks;

    PaneFrame(Simulation run, Object runToken) {
        this.runToken = runToken;
        scenario = run.scenario();
        layout = run.activity().layout();
        cells = run.cells().newBlank();
        revisions = new long[layout.count()];
        Arrays.fill(revisions, -1);
    }

    void update(Simulation run, SampleWindow window) {
        for (int chunk = 0; chunk < revisions.length; chunk++) {
            long revision = run.activity().revision(chunk);
            if (revisions[chunk] != revision) {
                revisions[chunk] = revision;
                cells.copyFrom(run.cells(), layout.bounds(chunk));
            }
        }
        dirtyRects.clear();
        run.activity().forEachDirtyRect(dirtyRects::add);
        samples = window.samples();
        step = run.step();
        awakeChunks = run.activity().awakeCount();
    }

    /** The same object for as long as the run lasts. Revisions of different runs cannot be compared. */
    public Object runToken() {
        return runToken;
    }

    public Scenario scenario() {
        return scenario;
    }

    public ChunkLayout layout() {
        return layout;
    }

    public CellStore cells() {
        return cells;
    }

    /** The rule, ready to be asked about the cells of an area. */
    public Movement movementIn(Rect area) {
        if (sketch == null) {
            var blank = new CellArrays(
                    layout.width(), layout.height(), scenario.automaton().edges());
            sketch = new Sketch(blank, new Movement(blank, scenario.automaton()));
        }
        sketch.cells.copyFrom(cells, area.grown(1).intersection(layout.world()));
        return sketch.movement;
    }

    /** A number that grows whenever a cell in the area's chunks may have changed. */
    public long revision(Rect area) {
        var sum = new LongSummaryStatistics();
        layout.forEachChunkIn(area, chunk -> sum.accept(revisions[chunk]));
        return sum.getSum();
    }

    public int step() {
        return step;
    }

    public int awakeChunks() {
        return awakeChunks;
    }

    /** What the next step will visit. */
    public List<Rect> dirtyRects() {
        return dirtyRects;
    }

    /** Oldest first. */
    public List<StepSample> samples() {
        return samples;
    }

    public Optional<StepSample> lastSample() {
        return samples.isEmpty() ? Optional.empty() : Optional.of(samples.get(samples.size() - 1));
    }

    /** The median over the last half second or so: steady enough to read, and deaf to a stray pause. */
    public long recent(ToLongFunction<StepSample> measure) {
        long[] values = samples.stream()
                .skip(Math.max(0, samples.size() - RECENT_STEPS))
                .mapToLong(measure)
                .sorted()
                .toArray();
        return values.length == 0 ? 0 : values[values.length / 2];
    }
}
