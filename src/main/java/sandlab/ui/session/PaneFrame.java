package sandlab.ui.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import sandlab.grid.CellArrays;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.rule.Movement;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** One pane's share of a {@link Frame}: a copy of its cells, kept up to date chunk by chunk, and its measurements. */
public final class PaneFrame {
    private static final int RECENT_STEPS = 30;

    private final Object runToken;
    private final Scenario scenario;
    private final ChunkLayout layout;
    private final CellArrays cells;
    private final long[] revisions;
    private final List<Rect> dirtyRects = new ArrayList<>();
    private List<StepSample> samples = List.of();
    private @Nullable Movement movement;
    private int step;
    private int awakeChunks;

    PaneFrame(Simulation run, Object runToken) {
        this.runToken = runToken;
        scenario = run.scenario();
        layout = run.activity().layout();
        cells = new CellArrays(
                layout.width(), layout.height(), scenario.automaton().edges());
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

    public CellArrays cells() {
        return cells;
    }

    /** The rule, set to look at this copy of the cells. */
    public Movement movement() {
        if (movement == null) {
            movement = new Movement(cells, scenario.automaton());
        }
        return movement;
    }

    public long revision(int chunk) {
        return revisions[chunk];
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
