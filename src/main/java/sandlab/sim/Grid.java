package sandlab.sim;

import java.util.List;
import java.util.function.Consumer;
import sandlab.engine.Engine;
import sandlab.engine.PhaseTask;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.rule.Automaton;
import sandlab.rule.stage.StageEvaluator;
import sandlab.scenario.Scenario;

/**
 * The stored cells of a run, with the engine that works on them. The engine counts its places from the first stored cell. In an endless
 * world that is not the cell (0, 0), so this class translates. When such a world grows, the run gets a new grid.
 */
final class Grid {
    final Engine engine;
    final Rect bounds;

    /** The cells and the chunks, at their places in the world. */
    final CellStore cells;

    final ChunkActivity activity;

    /** The evaluators that the engine uses, with its own places. */
    final List<StageEvaluator> stages;

    private final Rect safe;
    private final boolean isShifted;
    private boolean crowded;

    /**
     * @param start the first cells, with the size of {@code bounds}
     * @param safe the cells in which matter may lie without coming too near to an endless side
     */
    Grid(Scenario scenario, int reach, CellArrays start, Rect bounds, Rect safe, Ledger ledger) {
        this.bounds = bounds;
        this.safe = safe;
        isShifted = bounds.x() != 0 || bounds.y() != 0;
        Automaton automaton = scenario.automaton().within(bounds);
        engine = new Engine(start, automaton, ledger, scenario.engine(), reach);
        engine.moveReports().countFrom(new Point(bounds.x(), bounds.y()));
        stages = automaton.stageEvaluators(start.bounds());
        cells = scenario.placed(engine.cells(), bounds);
        activity = isShifted ? new ShiftedActivity(engine.activity(), bounds) : engine.activity();
        if (scenario.isEndless()) {
            engine.onChange(this::lookForCrowding);
        }
    }

    /** Prepares the first step. No cell can change that is far from all the given areas. */
    void start(List<PhaseTask> tasks, List<Rect> areas) {
        crowded = !areas.stream().allMatch(safe::encloses);
        engine.findAwakeCells(
                tasks,
                areas.stream()
                        .map(area -> area.shifted(-bounds.x(), -bounds.y()))
                        .toList());
    }

    /** Whether a step is sure to stay inside this grid, if edits may first put matter into an area. */
    boolean hasRoomWith(Rect painted) {
        return !crowded && safe.encloses(painted);
    }

    private void lookForCrowding(BoundingBox changed) {
        Rect area = changed.toRect().shifted(bounds.x(), bounds.y()).intersection(bounds);
        if (!crowded && !safe.encloses(area)) {
            area.forEachCellOutside(safe, (x, y) -> crowded |= cells.materialAt(x, y) != Material.EMPTY);
        }
    }

    void run(PhaseTask task, Dice dice, MoveListener listener) {
        if (isShifted) {
            task.run(
                    dice.countedFrom(new Point(bounds.x(), bounds.y())),
                    listener.equals(MoveListener.NONE) ? listener : listener.shiftedBy(bounds.x(), bounds.y()));
        } else {
            task.run(dice, listener);
        }
    }

    /** See {@link Engine#edit}. */
    void edit(int x, int y, int cell) {
        engine.edit(x - bounds.x(), y - bounds.y(), cell);
    }

    boolean visits(int x, int y) {
        return bounds.contains(x, y) && engine.visits(x - bounds.x(), y - bounds.y());
    }

    private record ShiftedActivity(ChunkActivity own, ChunkLayout layout) implements ChunkActivity {
        ShiftedActivity(ChunkActivity own, Rect bounds) {
            this(
                    own,
                    new ChunkLayout(
                            bounds, own.layout().chunkWidth(), own.layout().chunkHeight()));
        }

        @Override
        public void forEachVisit(Visit visit) {
            own.forEachVisit(visit);
        }

        @Override
        public long cellsVisited() {
            return own.cellsVisited();
        }

        @Override
        public int awakeCount() {
            return own.awakeCount();
        }

        @Override
        public void forEachDirtyRect(Consumer<Rect> action) {
            own.forEachDirtyRect(rect -> action.accept(
                    rect.shifted(layout.world().x(), layout.world().y())));
        }

        @Override
        public long revision(int chunk) {
            return own.revision(chunk);
        }
    }
}
