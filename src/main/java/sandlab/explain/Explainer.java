package sandlab.explain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.engine.array.RuleInspector;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.text.InputException;
import sandlab.text.Problem;

/** Answers "why?" by replaying a step on a copy of the run, so that asking changes nothing. */
public final class Explainer {
    static final String CHUNK = "Awake or asleep";

    private static final String CHUNKS = "The world is split into squares, called chunks. This cell is in chunk %s.";

    /** Whether the cell's chunk sleeps as the step begins, and why. */
    private record Waking(boolean asleep, List<String> sentences) {}

    private Explainer() {}

    /** Explains what a cell does in a step. The first step is step 0. */
    public static Explanation explain(Timeline timeline, int step, Point cell) {
        Scenario scenario = timeline.run().scenario();
        try (Simulation run = timeline.fork(
                Math.max(timeline.startBefore(step), step - 1), dirtyRectOnOneThread(scenario.engine()))) {
            Waking waking = advanceAndExplainWaking(run, step, cell);
            var tracker = new GrainTracker(run, new RuleInspector(scenario.automaton()), cell);
            try {
                run.advance(tracker);
            } catch (InputException failure) {
                return tracker.explanation()
                        .with(new Explanation.Section(
                                "The step fails",
                                failure.problems().stream()
                                        .map(Problem::toString)
                                        .toList()));
            }
            int own = run.activity().layout().chunkAt(cell.x(), cell.y());
            var visited = new BitSet();
            run.activity().forEachVisit((chunk, nanos, cells) -> visited.set(chunk));
            List<String> sentences = !run.cells().bounds().contains(cell)
                    ? List.of(
                            "This part of the endless world is far from all matter. It has no chunks yet, and costs no time.")
                    : waking.asleep && visited.get(own)
                            ? List.of(
                                    CHUNKS.formatted(own),
                                    "The chunk was asleep, so the engine was skipping it. In this step, an edit or a change nearby wakes it.")
                            : waking.sentences;
            return tracker.explanation().with(new Explanation.Section(CHUNK, sentences));
        }
    }

    /**
     * The settings for a replay. The mode is kept only if {@code wakeNeighbours} is off, as it then affects the cells.
     */
    static EngineSettings dirtyRectOnOneThread(EngineSettings engine) {
        return (engine.wakeNeighbours() ? engine.withMode(Mode.DIRTY_RECT) : engine).withThreads(1);
    }

    private static Waking advanceAndExplainWaking(Simulation run, int step, Point cell) {
        run.makeRoom();
        ChunkLayout layout = run.activity().layout();
        Rect chunk = layout.bounds(layout.chunkAt(cell.x(), cell.y()));
        boolean wakesNeighbours = run.scenario().engine().wakeNeighbours();
        List<Point> changed = run.step() < step
                ? advanceAndFindChanges(
                        run, chunk.grown(wakesNeighbours ? run.pipeline().reach() : 0))
                : List.of();
        // An endless world numbers its chunks anew when it grows.
        run.makeRoom();
        int number = run.activity().layout().chunkAt(cell.x(), cell.y());
        if (!run.scenario().engine().mode().has(Mode.Ability.SLEEPS)) {
            return new Waking(false, List.of("The naive mode visits every cell in every step."));
        }
        List<Rect> dirty = new ArrayList<>();
        run.activity().forEachDirtyRect(rect -> dirty.add(rect.intersection(chunk)));
        dirty.removeIf(Rect::isEmpty);
        if (dirty.isEmpty()) {
            return new Waking(
                    true,
                    List.of(
                            CHUNKS.formatted(number),
                            wakesNeighbours
                                    ? "Nothing changed in or beside the chunk in the last step, and none of its cells can move, react or match a rule."
                                            + (run.cells().values().all().isEmpty()
                                                    ? ""
                                                    : " None of its numbers would change.")
                                    : "Nothing changed in the chunk in the last step. Waking neighbours is switched off, so a change beside it does not count.",
                            "So the chunk sleeps: the mode dirty-rect skips it, and it costs no time."));
        }
        String cause = changed.stream()
                .min(Comparator.comparingInt(other -> Math.abs(other.x() - cell.x()) + Math.abs(other.y() - cell.y())))
                .map(nearest ->
                        Phrases.count(changed.size(), "cell") + (wakesNeighbours ? " in or beside it" : " in it")
                                + " changed in the last step. The nearest of them is " + nearest + ".")
                .orElse("some of its cells could move, react or match a rule, or have a lifetime that is counting down."
                        + (run.cells().values().all().isEmpty() ? "" : " Or their numbers could change."));
        Rect rect = dirty.get(0);
        String size = rect.width() + " by " + rect.height();
        String where =
                "The mode dirty-rect visits only the part of a chunk that may change. That part is called the dirty rectangle. Here it is "
                        + size + " cells, and this cell is " + (rect.contains(cell) ? "inside it." : "outside it.");
        return new Waking(false, List.of(CHUNKS.formatted(number), "The chunk is awake, because " + cause, where));
    }

    /** Runs one step and lists the cells that changed. Lifetimes are ignored, as counting down wakes no neighbour. */
    private static List<Point> advanceAndFindChanges(Simulation run, Rect area) {
        var cells = new Region(area, run.cells().space());
        Deque<List<Number>> before = new ArrayDeque<>();
        cells.forEach((x, y) -> before.add(contentOf(run.cells(), x, y)));
        run.advance();
        List<Point> changed = new ArrayList<>();
        cells.forEach((x, y) -> {
            if (!before.remove().equals(contentOf(run.cells(), x, y))) {
                changed.add(new Point(x, y));
            }
        });
        return changed;
    }

    private static List<Number> contentOf(CellStore cells, int x, int y) {
        List<Number> content = new ArrayList<>(List.of(Cell.withLifetime(cells.get(x, y), 0)));
        cells.values().all().forEach(value -> content.add(cells.values().get(value, x, y)));
        return content;
    }
}
