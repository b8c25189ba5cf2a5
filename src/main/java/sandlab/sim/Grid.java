package sandlab.sim;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sandlab.body.state.OffGrid;
import sandlab.engine.Engine;
import sandlab.engine.PhaseTask;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Blast;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.EndlessCells;
import sandlab.grid.HeatLedger;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.rule.Automaton;
import sandlab.rule.stage.StageEvaluator;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.snapshot.Snapshot;

/**
 * The stored cells of a run, with the engine that works on them. The engine counts its places from the first stored cell. In an endless
 * world that is not the cell (0, 0), so this class translates. When such a world grows, the run gets a new grid.
 */
final class Grid {
    final Engine engine;
    final Rect bounds;

    /** The cells, at their places in the world. */
    final CellStore cells;

    /** The chunks, at their places in the world. It covers the user's stages only after {@link #start}. */
    ChunkActivity activity;

    /** The evaluators that the engine uses, with its own places. */
    final List<StageEvaluator> stages;

    final Ledger ledger;

    private final Scenario scenario;
    private final Room room;
    private final int reach;

    /** The cells in which matter may lie without coming too near to an endless side. */
    private final Rect safe;

    private final boolean isShifted;

    /** Whether matter has left the safe cells. */
    private boolean crowded;

    /** Creates the first grid of a run, from a snapshot or else from the scenario's paint. {@code reach} is that of its phases. */
    static Grid atStart(Scenario scenario, int reach, Optional<Snapshot> snapshot) {
        var room = new Room(scenario);
        if (snapshot.isPresent()) {
            CellStore from = snapshot.get().cells();
            return new Grid(
                    scenario,
                    room,
                    reach,
                    startOf(from, scenario, reach, from.bounds()),
                    from.bounds(),
                    snapshot.get().ledger().copy());
        }
        Rect bounds = room.atStart().orElseThrow();
        CellArrays stored = blank(scenario, reach, bounds);
        CellStore cells = scenario.placed(stored, bounds);
        Painter.paintStart(scenario, cells);
        var ledger = new Ledger(Cells.census(cells, scenario.materials()));
        ledger.heat().set(new HeatLedger.Entry(OffGrid.NOTHING.heatWith(cells), 0, 0, 0));
        return new Grid(scenario, room, reach, stored, bounds, ledger);
    }

    /** Returns a grid with the same cells and the same watchers, which stores another part of the world. It closes this one. */
    Grid grownTo(Rect part) {
        var grown = new Grid(scenario, room, reach, startOf(cells, scenario, reach, part), part, ledger);
        ledger.recordRoom(part.area() - bounds.area());
        grown.engine.moveReports().addWatchersOf(engine.moveReports());
        engine.close();
        return grown;
    }

    private static CellArrays blank(Scenario scenario, int reach, Rect bounds) {
        return new CellArrays(
                        bounds.width(),
                        bounds.height(),
                        scenario.automaton().edges(),
                        Engine.marginFor(scenario.automaton(), reach))
                .withValues(scenario.automaton().values());
    }

    /** Returns cells from which an engine can start, without changing the source. */
    private static CellStore startOf(CellStore source, Scenario scenario, int reach, Rect bounds) {
        if (source instanceof EndlessCells endless) {
            return endless.countedFrom(bounds.x(), bounds.y());
        }
        CellArrays copy = blank(scenario, reach, bounds);
        copy.copyFrom(source, bounds);
        return copy;
    }

    private Grid(Scenario scenario, Room room, int reach, CellStore start, Rect bounds, Ledger ledger) {
        this.scenario = scenario;
        this.room = room;
        this.reach = reach;
        this.bounds = bounds;
        this.ledger = ledger;
        safe = room.safeIn(bounds);
        isShifted = bounds.x() != 0 || bounds.y() != 0;
        Automaton automaton = scenario.automaton().within(bounds);
        engine = new Engine(start, bounds, automaton, ledger, scenario.engine(), reach);
        engine.moveReports().countFrom(new Point(bounds.x(), bounds.y()));
        stages = automaton.stageEvaluators(engine.cells().bounds());
        cells = scenario.placed(engine.cells(), bounds);
        activity = placedActivity();
        if (scenario.isEndless()) {
            engine.onChange(this::lookForCrowding);
        }
    }

    /** Finds the cells that are awake in the first step. */
    void start(List<PhaseTask> tasks, Stream<Emitter> emitters) {
        List<Rect> areas = scenario.isEndless() ? liveAreas(emitters) : List.of(bounds);
        crowded = !areas.stream().allMatch(safe::encloses);
        engine.findAwakeCells(
                tasks,
                areas.stream()
                        .map(area -> area.shifted(-bounds.x(), -bounds.y()))
                        .toList());
        activity = placedActivity();
    }

    private ChunkActivity placedActivity() {
        return isShifted ? new ShiftedActivity(engine.activity(), bounds) : engine.activity();
    }

    /** Returns areas that hold all matter, and all cells that an emitter or a stage may fill without any. */
    private List<Rect> liveAreas(Stream<Emitter> emitters) {
        return Stream.concat(cells.filledAreas().stream(), Stream.of(room.filledBy(emitters), room.stageAreas()))
                .filter(area -> !area.isEmpty())
                .toList();
    }

    /** Returns the part of an endless world that a step with these edits needs to have stored, or empty if that is too large. */
    Optional<Rect> boundsFor(List<EditAction> edits, Rect particles, Supplier<Stream<Emitter>> emitters) {
        Rect painted =
                edits.isEmpty() ? particles : room.filledBy(edits.stream()).union(particles);
        return !crowded && safe.encloses(painted)
                ? Optional.of(bounds)
                : room.around(liveAreas(emitters.get()).stream().reduce(painted, Rect::union));
    }

    private void lookForCrowding(BoundingBox changed) {
        Rect area = changed.toRect().shifted(bounds.x(), bounds.y()).intersection(bounds);
        if (!crowded && !safe.encloses(area)) {
            area.forEachCellOutside(
                    safe,
                    (x, y) -> crowded |= cells.materialAt(x, y) != Material.EMPTY
                            || !cells.values().isInitial(x, y));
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

    /** Puts a new grain into a cell, or empties it. See {@link Engine#edit}. */
    void edit(int x, int y, int cell) {
        engine.edit(x - bounds.x(), y - bounds.y(), cell);
        renewValues(x, y, Cell.material(cell));
    }

    /** Gives a cell the values of a new grain. */
    void renewValues(int x, int y, int material) {
        long lost = cells.values().heatAt(x, y);
        cells.values().renew(x, y, material);
        if (lost != cells.values().heatAt(x, y)) {
            ledger.heat().record(cells.values().heatAt(x, y) - lost);
        }
    }

    /** Lets a blast go off in this step. */
    void setOff(Blast blast) {
        engine.blasts()
                .add(new Blast(new Point(blast.at().x() - bounds.x(), blast.at().y() - bounds.y()), blast.radius()));
    }

    /** See {@link Engine#valueChanged}. */
    void valueChanged(CellValue value, Rect area) {
        engine.valueChanged(value, area.shifted(-bounds.x(), -bounds.y()));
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
