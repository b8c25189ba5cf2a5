package sandlab.explain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.grid.Cell;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.rule.Magnifier;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** Answers "why?" by replaying a step on a copy of the run, so that asking changes nothing. */
public final class Explainer {
    private static final String CHUNK = "Awake or asleep";

    private static final String ASLEEP =
            " sleeps and costs nothing: no change woke it in the last step, and none of its cells asked to stay awake.";

    private Explainer() {}

    /** What a cell does in the step with the given number, the first being 0. */
    public static Explanation explain(Timeline timeline, int step, Point cell) {
        Scenario scenario = timeline.run().scenario();
        try (Simulation run = timeline.fork(Math.max(scenario.firstStep(), step - 1), scalar(scenario.engine()))) {
            List<String> waking = new ArrayList<>(advanceAndTellWaking(run, step, cell));
            var tracker = new Tracker(run, new Magnifier(scenario.automaton()), cell);
            run.advance(tracker);
            int own = run.activity().layout().chunkAt(cell.x(), cell.y());
            run.activity().forEachVisit((chunk, nanos, cells) -> {
                if (chunk == own && waking.get(0).endsWith(ASLEEP)) {
                    waking.set(
                            0,
                            "In dirty-rect, chunk " + own
                                    + " was asleep, and is woken in this very step, by an edit or a change beside it.");
                }
            });
            return tracker.explanation().with(new Explanation.Section(CHUNK, waking));
        }
    }

    /** Dirty-rect on one thread, which gives the same cells as any mode; unless waking has been broken on purpose. */
    static EngineSettings scalar(EngineSettings engine) {
        return (engine.wakeNeighbours() ? engine.withMode(Mode.DIRTY_RECT) : engine).withThreads(1);
    }

    private static List<String> advanceAndTellWaking(Simulation run, int step, Point cell) {
        ChunkLayout layout = run.activity().layout();
        int number = layout.chunkAt(cell.x(), cell.y());
        Rect chunk = layout.bounds(number);
        List<Point> changed = run.step() < step ? advanceAndFindChanges(run, chunk.grown(1)) : List.of();
        if (run.scenario().engine().mode() == Mode.NAIVE) {
            return List.of("The naive mode visits every cell in every step.");
        }
        List<Rect> dirty = new ArrayList<>();
        run.activity().forEachDirtyRect(rect -> dirty.add(rect.intersection(chunk)));
        dirty.removeIf(Rect::isEmpty);
        if (dirty.isEmpty()) {
            return List.of("In dirty-rect, chunk " + number + ASLEEP);
        }
        String cause = changed.stream()
                .min(Comparator.comparingInt(other -> Math.abs(other.x() - cell.x()) + Math.abs(other.y() - cell.y())))
                .map(nearest -> Phrases.count(changed.size(), "cell")
                        + " in or beside it changed in the last step. The nearest is " + nearest + ".")
                .orElse("some of its cells could move or react, or have a timer running.");
        Rect rect = dirty.get(0);
        return List.of(
                "In dirty-rect, chunk " + number + " is awake, because " + cause,
                "Its rectangle is " + rect.width() + " by " + rect.height() + " cells, and this cell lies "
                        + (rect.contains(cell.x(), cell.y()) ? "inside it." : "outside it."));
    }

    /** Timers aside, since one that ticks wakes no neighbour. */
    private static List<Point> advanceAndFindChanges(Simulation run, Rect area) {
        var cells = new Region(area, run.cells().bounds());
        Deque<Integer> before = new ArrayDeque<>();
        cells.forEach((x, y) -> before.add(Cell.withLifetime(run.cells().get(x, y), 0)));
        run.advance();
        List<Point> changed = new ArrayList<>();
        cells.forEach((x, y) -> {
            if (before.remove() != Cell.withLifetime(run.cells().get(x, y), 0)) {
                changed.add(new Point(x, y));
            }
        });
        return changed;
    }
}
