package sandlab.explain;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import sandlab.body.state.OffGrid;
import sandlab.engine.Phase;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Point;
import sandlab.rule.Intent;
import sandlab.rule.Rules;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** One step of a copy of a run, a phase or a cell at a time. Phases in which nothing happens are passed over. */
public final class SlowMotionStep implements AutoCloseable {
    /** One cell's turn, with what its two places held afterwards. */
    private record Turn(Point from, Intent intent, boolean moved, int fromCell, int toCell) {}

    private final Simulation run;
    private final int step;
    private final CellArrays shown;
    private final Deque<Turn> turns = new ArrayDeque<>();
    private StepProgress progress = new StepProgress(Phase.EDIT, "", Optional.empty());

    public SlowMotionStep(Timeline timeline) {
        step = timeline.run().step();
        run = timeline.fork(
                step, Explainer.dirtyRectOnOneThread(timeline.run().scenario().engine()));
        shown = CellArrays.copyOf(run.cells(), run.scenario().automaton().edges());
    }

    public CellStore cells() {
        return shown;
    }

    public StepProgress progress() {
        return progress;
    }

    public OffGrid offGrid() {
        return run.offGrid();
    }

    /** Finishes the phase under way, or runs the next. Says whether there was any. */
    public boolean nextPhase() {
        if (turns.isEmpty() && !runPhase(MoveListener.NONE)) {
            return false;
        }
        turns.clear();
        showAllMoves();
        return true;
    }

    /** In place, gives the next cell that does not rest its turn. Where cells take no turns, runs a phase. */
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
        shown.set(turn.from.x(), turn.from.y(), turn.fromCell);
        if (shown.bounds().contains(to)) {
            shown.set(to.x(), to.y(), turn.toCell);
        }
        String whatItDoes = turn.moved || !turn.intent.isMove()
                ? Phrases.does(turn.intent)
                : "is blocked by a cell that has already moved";
        progress = new StepProgress(
                progress.phase(),
                "Pass " + (progress.phase().pass() + 1) + ": the cell at " + turn.from + " " + whatItDoes,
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
            Phase phase = run.advancePhase(listener);
            boolean changed = Cells.firstDifference(shown, run.cells()).isPresent() || !before.equals(run.offGrid());
            if (changed || !turns.isEmpty() || phase == Phase.DECIDE || phase == Phase.RESOLVE) {
                progress = new StepProgress(phase, "", Optional.empty());
                return true;
            }
        }
        return false;
    }

    private void showAllMoves() {
        shown.copyFrom(run.cells(), shown.bounds());
        progress = new StepProgress(progress.phase(), title(progress.phase()), Optional.empty());
    }

    private String title(Phase phase) {
        boolean inPlace = run.scenario().rules().scheme() == Rules.Scheme.IN_PLACE;
        return switch (phase) {
            case EDIT -> "Edits, emitters and sinks";
            case REACT -> "Reactions and timers";
            case DECIDE -> "Decide: each cell says where it wants to go";
            case RESOLVE -> "Resolve: each place accepts one claim at most";
            case LEVEL -> "Levelling: liquid goes from tops to lower outlets";
            case BODIES -> "Bodies and particles";
            default ->
                inPlace
                        ? "Pass " + (phase.pass() + 1) + " of 4: the bright chunks' cells move in turn"
                        : "Commit, pass " + (phase.pass() + 1) + " of 4: the bright chunks' winners move";
        };
    }

    private final class TurnRecorder implements MoveListener {
        @Override
        public void afterTurn(int x, int y, Intent intent, boolean moved) {
            turns.add(new Turn(
                    new Point(x, y),
                    intent,
                    moved,
                    run.cells().get(x, y),
                    run.cells().get(x + intent.dx(), y + intent.dy())));
        }
    }
}
