package sandlab.workspace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Collider;
import sandlab.body.state.OffGrid;
import sandlab.explain.SlowMotionStep;
import sandlab.explain.StepProgress;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.HeatLedger;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.palette.Glow;
import sandlab.rule.stage.Firings;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.sim.EmittersAndSinks;
import sandlab.sim.Flash;
import sandlab.sim.Painter;
import sandlab.sim.Simulation;
import sandlab.sim.ValuePaint;
import sandlab.text.InputException;

/** One pane's part of a {@link Frame}: its measurements, and a copy of its cells that is updated chunk by chunk. */
public final class PaneFrame {
    private static final int RECENT_STEPS = 30;
    private static final long UNKNOWN = -1;

    private final Object runToken;
    private final Scenario scenario;
    private final ChunkLayout layout;
    private final CellStore cells;

    /** For each chunk, the run's revision number when the chunk was last copied. */
    private final long[] copiedRevisions;

    /** For each chunk, the copied revision mixed with a hash of any preview or slow motion drawn over the chunk. */
    private final long[] shownRevisions;

    /** The chunks that have been copied or drawn over. All others are empty. */
    private final BitSet filledChunks = new BitSet();

    private final List<Rect> dirtyRects = new ArrayList<>();
    private List<StepSample> samples = List.of();
    private List<SpeedUp> speedUps = List.of();
    private Map<String, Double> goalReadings = Map.of();
    private OffGrid offGrid = OffGrid.NOTHING;
    private List<Flash> flashes = List.of();
    private List<Collider> colliders = List.of();
    private EmittersAndSinks emittersAndSinks;
    private Optional<StepProgress> stepProgress = Optional.empty();
    private Firings firings;
    private String latestWarning = "";
    private int step;
    private int awakeChunks;
    private boolean glows;
    private Optional<Motion> motion = Optional.empty();
    private @Nullable ChunkRanges ranges;

    PaneFrame(Simulation run, Object runToken) {
        this.runToken = runToken;
        scenario = run.scenario();
        layout = run.activity().layout();
        cells = run.cells().newBlank();
        emittersAndSinks = run.emittersAndSinks();
        firings = run.firings();
        copiedRevisions = new long[layout.count()];
        shownRevisions = new long[layout.count()];
        // Most of an endless world is empty, as the new copy is already.
        Arrays.setAll(copiedRevisions, run.activity()::revision);
        run.cells()
                .filledAreas()
                .forEach(area -> layout.forEachChunkIn(area, chunk -> copiedRevisions[chunk] = UNKNOWN));
    }

    void update(Simulation run, RecentSamples recentSamples) {
        for (int chunk = 0; chunk < copiedRevisions.length; chunk++) {
            long revision = run.activity().revision(chunk);
            if (copiedRevisions[chunk] != revision) {
                copiedRevisions[chunk] = revision;
                shownRevisions[chunk] = revision;
                cells.copyFrom(run.cells(), layout.bounds(chunk));
                filledChunks.set(chunk);
            }
        }
        dirtyRects.clear();
        run.activity().forEachDirtyRect(dirtyRects::add);
        samples = recentSamples.samples();
        speedUps = recentSamples.speedUps();
        offGrid = run.offGrid();
        flashes = run.flashes();
        colliders = run.colliders();
        emittersAndSinks = run.emittersAndSinks();
        stepProgress = Optional.empty();
        firings = run.firings();
        latestWarning = run.warnings().isEmpty()
                ? ""
                : run.warnings().get(run.warnings().size() - 1);
        step = run.step();
        awakeChunks = run.activity().awakeCount();
        glows = Glow.isIn(run);
    }

    /** Draws the edit actions that the next step will apply, so that the user sees new paint while paused. */
    void preview(List<EditAction> actions) {
        Painter.applyAll(actions, cells, scenario.dice(step), new Preview(), action -> {
            emittersAndSinks.apply(action);
            if (action instanceof EditAction.OnBodies on && on.command() instanceof BodyCommand.Drop drop) {
                offGrid = offGrid.with(drop);
            } else if (action instanceof EditAction.Removal removal) {
                offGrid = offGrid.withoutBodiesAt(removal.cell());
            }
        });
    }

    void show(SlowMotionStep slowStep) {
        stepProgress = Optional.of(slowStep.progress());
        offGrid = slowStep.offGrid();
        cells.copyFrom(slowStep.cells(), layout.world());
        for (int chunk = 0; chunk < copiedRevisions.length; chunk++) {
            markOverdrawn(chunk, slowStep.progress().hashCode());
        }
    }

    private final class Preview implements Painter.Surface {
        @Override
        public void put(int x, int y, int material) {
            if (Painter.changes(cells.materialAt(x, y), material, scenario.materials())) {
                cells.set(x, y, Cell.fresh(scenario.materials().get(material)));
                cells.values().renew(x, y, material);
                glows |= scenario.materials().get(material).glows();
                markOverdrawn(layout.chunkAt(x, y), Dice.mix(Dice.mix(x, y), material));
            }
        }

        @Override
        public void set(ValuePaint paint) {
            try {
                paint.applyTo(cells, scenario.automaton(), new HeatLedger());
            } catch (InputException reportedByTheStep) {
                return;
            }
            long change =
                    Dice.mix(paint.area().hashCode(), paint.set().toString().hashCode());
            layout.forEachChunkIn(paint.area(), chunk -> markOverdrawn(chunk, change));
        }
    }

    private void markOverdrawn(int chunk, long change) {
        filledChunks.set(chunk);
        copiedRevisions[chunk] = UNKNOWN;
        shownRevisions[chunk] = Dice.mix(shownRevisions[chunk], change);
    }

    /** Returns an object that identifies the run. Revisions from different runs cannot be compared. */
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

    public OffGrid offGrid() {
        return offGrid;
    }

    public List<Flash> flashes() {
        return flashes;
    }

    public List<Collider> colliders() {
        return colliders;
    }

    public EmittersAndSinks emittersAndSinks() {
        return emittersAndSinks;
    }

    /** Returns how much of the next step has been done in slow motion, or empty if slow motion is not active. */
    public Optional<StepProgress> stepProgress() {
        return stepProgress;
    }

    /** Returns a number that changes whenever a cell in the area's chunks may have changed. */
    public long revision(Rect area) {
        var sum = new LongSummaryStatistics();
        layout.forEachChunkIn(area, chunk -> sum.accept(shownRevisions[chunk]));
        return sum.getSum();
    }

    public Optional<CellValue> valueNamed(String name) {
        return CellValue.named(scenario.automaton().values(), name);
    }

    /** Returns the smallest and the largest number that one of this pane's values has. */
    public CellValue.Range rangeOf(CellValue value) {
        if (ranges == null || !ranges.value.equals(value)) {
            ranges = new ChunkRanges(value, layout);
        }
        return ranges.in(cells, shownRevisions);
    }

    /** Calls the action with each chunk of an area that may hold matter. */
    public void forEachFilledChunk(Rect area, Consumer<Rect> action) {
        layout.forEachChunkIn(area, chunk -> {
            if (filledChunks.get(chunk)) {
                action.accept(layout.bounds(chunk));
            }
        });
    }

    public int step() {
        return step;
    }

    /** Returns the run's latest warning about an edit that could not be carried out, or "" if it has none. */
    public String latestWarning() {
        return latestWarning;
    }

    /** Returns how often each of the user's rules has been applied so far. */
    public Firings firings() {
        return firings;
    }

    /** Returns what the cells have done lately. It is measured only while an overlay shows it. */
    public Optional<Motion> motion() {
        return motion;
    }

    void setMotion(Optional<Motion> latest) {
        motion = latest;
    }

    /** Returns whether any cell gives a {@link Glow}. */
    public boolean glows() {
        return glows;
    }

    public int awakeChunks() {
        return awakeChunks;
    }

    /** Returns the rectangles that the next step will visit. */
    public List<Rect> dirtyRects() {
        return dirtyRects;
    }

    /** Returns the samples of the latest steps, oldest first. */
    public List<StepSample> samples() {
        return samples;
    }

    /** Returns this pane's typical speed-up over the first pane, for each share of visited cells that it has had. */
    public List<SpeedUp> speedUps() {
        return speedUps;
    }

    /** Returns the value of each column of the probes. It is measured only if the document has a task. */
    public Map<String, Double> goalReadings() {
        return goalReadings;
    }

    void measureGoals(Simulation run) {
        goalReadings = run.readings();
    }

    /** Returns the time of a step, smoothed as in the plot, whose line ends at this value. It is 0 before the first step. */
    public double typicalStepNanos() {
        double[] nanos = samples.stream().mapToDouble(StepSample::nanos).toArray();
        return nanos.length == 0 ? 0 : Smoothing.at(nanos, nanos.length - 1).middle();
    }

    public Optional<StepSample> lastSample() {
        return samples.isEmpty() ? Optional.empty() : Optional.of(samples.get(samples.size() - 1));
    }

    /** Returns the median of a measurement over the last 30 steps. A median is steady, and ignores a single pause. */
    public long recentMedian(ToLongFunction<StepSample> measure) {
        long[] values = samples.stream()
                .skip(Math.max(0, samples.size() - RECENT_STEPS))
                .mapToLong(measure)
                .sorted()
                .toArray();
        return values.length == 0 ? 0 : values[values.length / 2];
    }
}
