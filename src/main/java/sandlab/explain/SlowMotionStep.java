package sandlab.explain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import sandlab.body.state.OffGrid;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.material.CellValue;
import sandlab.rule.Intent;
import sandlab.rule.Rules;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** Runs one step on a copy of a run, one phase or one cell at a time. It skips phases in which nothing happens. */
public final class SlowMotionStep implements AutoCloseable {
    /** One cell's turn in the in-place scheme, with the contents of its place and its target after the turn. */
    private record Turn(Point from, Intent intent, boolean moved, int fromCell, int toCell) {}

    private final Simulation run;
    private final int step;
    private final boolean inPlace;
    private final CellStore shown;
    private final Deque<Turn> turns = new ArrayDeque<>();
    private StepProgress progress = new StepProgress(Pipeline.EDIT, "", Optional.empty());

    public SlowMotionStep(Timeline timeline) {
        step = timeline.run().step();
        run = timeline.fork(
                step, Explainer.dirtyRectOnOneThread(timeline.run().scenario().engine()));
        inPlace = run.scenario().rules().scheme() == Rules.Scheme.IN_PLACE;
        run.makeRoom();
        shown = run.cells().newBlank();
        shown.copyFrom(run.cells(), shown.bounds());
    }

    public CellStore cells() {
        return shown;
    }

    public StepProgress progress() {
        return progress;
    }

    /** Whether the phase on show is the one with this name, or a later one. */
    public boolean hasReached(String phaseName) {
        List<String> names = run.pipeline().phases().stream().map(Phase::name).toList();
        return names.indexOf(progress.phase().name()) >= names.indexOf(phaseName);
    }

    public OffGrid offGrid() {
        return run.offGrid();
    }

    /** Finishes the current phase, or runs the next one. Returns false if the step is over. */
    public boolean nextPhase() {
        if (turns.isEmpty() && !runPhase(MoveListener.NONE)) {
            return false;
        }
        turns.clear();
        showAllMoves();
        return true;
    }

    /**
     * Shows the turn of the next restless cell, or a whole phase if it has no turns. Returns false if the step is over.
     */
    public boolean nextCell() {
        if (turns.isEmpty() && !runPhase(new TurnRecorder())) {
            return false;
        }
        if (turns.isEmpty()) {
            showAllMoves();
            return true;
        }
        Turn turn = turns.remove();
        var to = new Point(turn.from.x() + turn.intent.dx(), turn.from.y() + turn.intent.dy());
        int mover = shown.materialAt(turn.from.x(), turn.from.y());
        shown.set(turn.from.x(), turn.from.y(), turn.fromCell);
        Topology topology = shown.topology(run.scenario().automaton().edges());
        if (topology.isCell(to.x(), to.y())) {
            Point target = topology.wrap(to);
            shown.set(target.x(), target.y(), turn.toCell);
            for (CellValue value : shown.values().all()) {
                if (turn.moved && value.moves()) {
                    float number = shown.values().get(value, target.x(), target.y());
                    shown.values()
                            .set(
                                    value,
                                    target.x(),
                                    target.y(),
                                    shown.values().get(value, turn.from.x(), turn.from.y()));
                    shown.values().set(value, turn.from.x(), turn.from.y(), number);
                }
            }
        }
        String whatItDoes = turn.moved || !turn.intent.isMove()
                ? new Phrases(run.scenario().materials(), topology).does(turn.intent, mover)
                : "is blocked by a cell that has already moved";
        progress = new StepProgress(
                progress.phase(),
                "Pass " + (progress.pass() + 1) + ": the cell at " + turn.from + " " + whatItDoes,
                Optional.of(new Explanation.Arrow(turn.from, to, turn.moved)));
        return true;
    }

    @Override
    public void close() {
        run.close();
    }

    private boolean runPhase(MoveListener listener) {
        showAllMoves();
        while (run.step() == step) {
            OffGrid before = run.offGrid();
            var reached = new StepProgress(run.advancePhase(listener), "", Optional.empty());
            boolean changed = Cells.firstDifference(shown, run.cells()).isPresent() || !before.equals(run.offGrid());
            if (changed || !turns.isEmpty() || (!inPlace && reached.showsIntents())) {
                progress = reached;
                return true;
            }
        }
        return false;
    }

    private void showAllMoves() {
        shown.copyFrom(run.cells(), shown.bounds());
        String title = progress.phase().title();
        boolean commits = !inPlace && progress.pass() >= 0;
        progress = new StepProgress(
                progress.phase(), commits ? title.replace("Pass", "Commit, pass") : title, Optional.empty());
    }

    private final class TurnRecorder implements MoveListener {
        @Override
        public void afterTurn(int x, int y, Intent intent, boolean moved) {
            Topology topology = shown.topology(run.scenario().automaton().edges());
            turns.add(new Turn(
                    new Point(x, y),
                    intent,
                    moved,
                    run.cells().get(x, y),
                    run.cells().get(topology.x(x + intent.dx()), topology.y(y + intent.dy()))));
        }
    }
}
