package sandlab.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import sandlab.body.Bodies;
import sandlab.explain.SlowMotionStep;
import sandlab.grid.Rect;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.sim.Timeline;

/** The runs on screen, the step that they are at, and the one that they are bound for. Only the simulation thread uses it. */
public final class Playhead implements AutoCloseable {
    /** What is asked for on the way to a step waits for it if it is this near, and otherwise ends the way there. */
    private static final int MAX_STEPS_TO_WAIT = 2 * Bodies.CONTACT_RESET_STEPS;

    private PaneRuns runs;
    private Optional<WatchedCell> watched = Optional.empty();
    private int seekTarget;
    private int furthest;

    /** In slow motion, each pane's unfinished step. It works on a copy, so the runs stay between two steps. */
    private List<SlowMotionStep> slowSteps = List.of();

    /** The step that failed halfway, while the runs still hold the cells that it left. */
    private OptionalInt failedStep = OptionalInt.empty();

    Playhead(Setup setup) {
        runs = new PaneRuns(setup, List.of());
        seek(setup.document().view().step().orElse(0));
    }

    Setup setup() {
        return runs.setup();
    }

    public int step() {
        return runs.leader().step();
    }

    /** Where it is, or will soon be. */
    public int goal() {
        return Math.max(seekTarget, step());
    }

    int furthest() {
        return Math.max(furthest, step());
    }

    boolean isSeeking() {
        return seekTarget > step();
    }

    public String hash() {
        recoverFromFailure();
        return runs.leader().hash();
    }

    /** If the step fails, the runs go back to a snapshot, and are bound for the start of that step again. */
    public void advance() {
        stopSlowMotion();
        recoverFromFailure();
        int from = step();
        try {
            runs.advance(watched);
        } catch (RuntimeException | Error failure) {
            failedStep = OptionalInt.of(setup().isRace() ? 0 : from);
            recoverFromFailure();
            throw failure;
        }
        furthest = furthest();
    }

    /** Jumps as near as it can, and leaves the rest to {@link #advance}. A race can only start again. */
    public void seek(int step) {
        seek(step, 0);
    }

    /** The same, but it comes through at least so many of the steps before. */
    public void seek(int step, int minReplayed) {
        stopSlowMotion();
        recoverFromFailure();
        seekTarget = setup().isRace() ? 0 : step;
        runs.moveAll(timeline -> timeline.jumpTowards(seekTarget - minReplayed));
    }

    public void stopSeeking() {
        seekTarget = 0;
    }

    /** Halfway through a step, this goes back to its start. */
    public void stepBack() {
        if (!setup().isRace()) {
            seek(slowSteps.isEmpty() ? goal() - 1 : goal());
        }
    }

    public void advanceSlowly(Predicate<SlowMotionStep> advance) {
        finishOrCancelSeek();
        if (setup().isRace() || !advanceSlowSteps(advance)) {
            advance();
        }
    }

    public void advanceToPhase(String phase) {
        finishSeeking();
        for (boolean more = !setup().isRace(); more && !hasReached(phase); ) {
            more = advanceSlowSteps(SlowMotionStep::nextPhase);
        }
    }

    public void ask(Optional<PaneCell> cell, boolean follow) {
        List<Scenario> scenarios = setup().scenarios();
        Rect world = runs.leader().cells().bounds();
        watched = cell.filter(asked -> asked.pane() < scenarios.size() && world.contains(asked.cell()))
                .map(asked -> new WatchedCell(asked, follow, scenarios.get(asked.pane()), goal()));
    }

    /** Comes to stand at a step. */
    void finishOrCancelSeek() {
        if (seekTarget - step() > MAX_STEPS_TO_WAIT) {
            stopSeeking();
        }
        finishSeeking();
    }

    /** The first pane's timeline, once it stands still. */
    public Timeline arrivedTimeline() {
        finishOrCancelSeek();
        return runs.timelines().get(0);
    }

    /** Logs an act for the next step in every pane, which starts a new future. */
    void edit(EditAction action) {
        stopSlowMotion();
        runs.timelines().forEach(timeline -> timeline.edit(action));
        furthest = step();
        watched.ifPresent(asked -> asked.forgetAfter(step()));
    }

    /** Changes the past or the future, and heads back to the same step. */
    void replaceEdits(List<Edit> edits) {
        int step = goal();
        runs.moveAll(timeline -> timeline.replaceEdits(edits));
        watched.ifPresent(asked -> asked.forgetAfter(step()));
        seek(step);
    }

    void open(Setup next) {
        replaceRuns(new PaneRuns(next, List.of()), next.document().view().step().orElse(0));
        furthest = 0;
    }

    /** Runs a changed scenario up to the same step. */
    void revise(Setup next, List<Edit> edits) {
        replaceRuns(new PaneRuns(next, edits), goal());
    }

    /** Carries on from this step if the change cannot have altered any cell so far, and otherwise starts again. */
    void changePanes(Setup next, List<Edit> edits) {
        var fresh = new PaneRuns(next, edits);
        int step = fresh.canContinueFrom(runs) ? goal() : 0;
        if (step > 0) {
            Timeline old = runs.timelines().get(0);
            fresh.timelines().forEach(timeline -> timeline.copySnapshotsFrom(old));
        }
        replaceRuns(fresh, step);
    }

    /**
     * @param old a frame whose copies of the cells may be reused
     * @param nextActions what a pane's scenario will do as its next step begins
     */
    Frame frame(
            Optional<Frame> old,
            TimelineStatus status,
            Function<Scenario, List<EditAction>> nextActions,
            boolean paused) {
        List<PaneFrame> panes = runs.copyPanes(old);
        for (int pane = 0; pane < panes.size(); pane++) {
            if (!slowSteps.isEmpty()) {
                panes.get(pane).show(slowSteps.get(pane));
            } else if (!setup().isRace()) {
                panes.get(pane)
                        .preview(nextActions.apply(setup().panes().get(pane).scenario()));
            }
        }
        boolean explain = paused && !isSeeking();
        return runs.frame(panes, status, watched.map(cell -> cell.answer(runs.timelines(), explain)));
    }

    @Override
    public void close() {
        stopSlowMotion();
        runs.close();
    }

    /** Advances the slow-motion step of every pane, and returns whether any pane had work left. */
    private boolean advanceSlowSteps(Predicate<SlowMotionStep> advance) {
        if (slowSteps.isEmpty()) {
            slowSteps = runs.timelines().stream().map(SlowMotionStep::new).toList();
        }
        return !slowSteps.stream().filter(advance).toList().isEmpty();
    }

    private boolean hasReached(String phase) {
        return !slowSteps.isEmpty() && slowSteps.stream().allMatch(slowStep -> slowStep.hasReached(phase));
    }

    private void stopSlowMotion() {
        slowSteps.forEach(SlowMotionStep::close);
        slowSteps = List.of();
    }

    private void finishSeeking() {
        recoverFromFailure();
        while (isSeeking()) {
            advance();
        }
    }

    /** For want of memory this can fail too, so all that needs sound runs tries it again first. */
    private void recoverFromFailure() {
        failedStep.ifPresent(step -> {
            stopSeeking();
            runs.moveAll(timeline -> timeline.restoreUpTo(step));
            seekTarget = step;
        });
        failedStep = OptionalInt.empty();
    }

    /** The old runs go only once the new ones are known to fit in memory, with their copies for the window. */
    private void replaceRuns(PaneRuns next, int step) {
        next.newPaneFrames();
        close();
        runs = next;
        failedStep = OptionalInt.empty();
        watched = Optional.empty();
        seek(step);
    }
}
