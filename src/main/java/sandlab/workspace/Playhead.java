package sandlab.workspace;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import sandlab.body.Bodies;
import sandlab.explain.SlowMotionStep;
import sandlab.grid.Rect;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.sim.Timeline;

/** Moves the runs through time: stepping, seeking and slow motion. Only the simulation thread uses this class. */
public final class Playhead implements AutoCloseable {
    /**
     * A command that arrives during a seek waits if the seek is within this many steps of its target. Otherwise the
     * command cancels the seek.
     */
    private static final int MAX_STEPS_TO_WAIT = 2 * Bodies.CONTACT_RESET_STEPS;

    /** To fill their plots, new panes replay as many steps as visit this many cells in the naive mode. */
    private static final long MAX_VISITS_TO_REPLAY = 30_000_000;

    private PaneRuns runs;
    private Optional<WatchedCell> watched = Optional.empty();
    private int seekTarget;
    private int furthest;
    private boolean measuresMotion;

    /** The unfinished step of each pane in slow motion. Each works on a copy, so the runs are not affected. */
    private List<SlowMotionStep> slowSteps = List.of();

    /** The number of a step that failed halfway. It is set until the runs have been restored from a snapshot. */
    private OptionalInt failedStep = OptionalInt.empty();

    Playhead(Setup setup) {
        runs = new PaneRuns(setup, List.of());
        seek(setup.openingStep());
    }

    Setup setup() {
        return runs.setup();
    }

    public int step() {
        return runs.leader().step();
    }

    /** Returns the seek target during a seek, and the current step otherwise. */
    public int targetStep() {
        return Math.max(seekTarget, step());
    }

    int furthest() {
        return Math.max(furthest, step());
    }

    public boolean isSeeking() {
        return seekTarget > step();
    }

    public String hash() {
        recoverFromFailure();
        return runs.leader().hash();
    }

    /** Runs one step. If the step fails, restores a snapshot, starts a seek to the start of that step, and rethrows. */
    public void advance() {
        stopSlowMotion();
        recoverFromFailure();
        int from = step();
        requireNextStep();
        try {
            runs.measureMotion(measuresMotion);
            runs.advance(watched);
        } catch (RuntimeException | Error failure) {
            failedStep = OptionalInt.of(setup().isRace() ? 0 : from);
            recoverFromFailure();
            throw failure;
        }
        furthest = furthest();
    }

    private void requireNextStep() {
        try {
            runs.requireNextStep();
        } catch (RuntimeException | Error failure) {
            stopSeeking();
            throw failure;
        }
    }

    /** Jumps as near to a step as snapshots allow. {@link #advance} runs the rest. A race can only restart. */
    public void seek(int step) {
        seek(step, measuresMotion && step < step() ? MotionMeter.HALF_LIFE : 0);
    }

    /** Sets whether frames have their {@link Motion}. Turning it on replays the last steps, so that there is something to show. */
    public void measureMotion(boolean wanted) {
        boolean replays = wanted && !measuresMotion && !setup().isRace();
        measuresMotion = wanted;
        if (replays) {
            seek(targetStep(), MotionMeter.HALF_LIFE);
        }
    }

    /** Seeks to a step, and replays at least the {@code minReplayed} steps before it. */
    public void seek(int step, int minReplayed) {
        stopSlowMotion();
        recoverFromFailure();
        seekTarget = setup().isRace() ? 0 : step;
        int start = runs.startBefore(seekTarget);
        int from = Math.max(start, seekTarget - minReplayed);
        // If only some panes have a saved world, all of them go the long way, so that the seek can be cancelled.
        int saved = runs.timelines().stream()
                .mapToInt(timeline -> timeline.startBefore(from))
                .max()
                .orElseThrow();
        int limit = saved > start && step() < saved ? saved - 1 : from;
        runs.moveAll(timeline -> timeline.jumpTowards(limit));
    }

    public void stopSeeking() {
        seekTarget = 0;
    }

    /** Goes one step on. During a seek to a step that has been reached before, it goes on from there. Any other seek ends. */
    public void stepForward() {
        if (isSeeking() && seekTarget <= furthest) {
            seekTarget++;
        } else {
            stopSeeking();
            advance();
        }
    }

    boolean haveAllFinished() {
        return runs.timelines().stream().allMatch(timeline -> timeline.run().isFinished());
    }

    /** Goes back one step. In slow motion, goes back to the start of the unfinished step. */
    public void stepBack() {
        if (!setup().isRace()) {
            seek(slowSteps.isEmpty() ? targetStep() - 1 : targetStep());
        }
    }

    /** Runs part of a step in slow motion. If no part is left, or in a race, runs the real step instead. */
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

    /** Sets the cell to explain, and whether to follow its grain. A cell that is not in any pane clears it. */
    public void watch(Optional<PaneCell> cell, boolean follow) {
        List<Scenario> scenarios = setup().scenarios();
        Rect world = runs.leader().cells().space();
        watched = cell.filter(asked -> asked.pane() < scenarios.size() && world.contains(asked.cell()))
                .map(asked -> new WatchedCell(asked, follow, scenarios.get(asked.pane()), targetStep()));
    }

    /** Finishes the current seek if its target is near, and cancels the seek otherwise. */
    void finishOrCancelSeek() {
        if (seekTarget - step() > MAX_STEPS_TO_WAIT) {
            stopSeeking();
        }
        finishSeeking();
    }

    /** Finishes or cancels any seek, and returns the timeline of the first pane. */
    public Timeline timelineAfterSeek() {
        finishOrCancelSeek();
        return runs.timelines().get(0);
    }

    /** Adds an edit action to the next step of every pane. The later steps must then be run again. */
    void edit(EditAction action) {
        stopSlowMotion();
        runs.timelines().forEach(timeline -> timeline.edit(action));
        furthest = step();
        watched.ifPresent(asked -> asked.forgetAfter(step()));
    }

    /** Replaces all of the user's edits, and seeks back to the same step. */
    void replaceEdits(List<Edit> edits) {
        int step = targetStep();
        runs.moveAll(timeline -> timeline.replaceEdits(edits));
        watched.ifPresent(asked -> asked.forgetAfter(step()));
        seek(step);
    }

    void open(Setup next) {
        replaceRuns(new PaneRuns(next, List.of()), next.openingStep());
        furthest = 0;
    }

    /** Switches to a setup without disturbing the runs, if it has the same runs. Returns whether it has. */
    boolean adopt(Setup next) {
        return runs.adopt(next);
    }

    /** Switches to a changed scenario, and seeks to a step of it. */
    void revise(Setup next, List<Edit> edits, int step) {
        furthest = step == targetStep() ? furthest : 0;
        replaceRuns(new PaneRuns(next, edits), step);
    }

    /**
     * Switches to new panes, and fills their plots. If their cells may differ from the old ones, they run again from the
     * start, and go on to this step only if {@code keepStep} is true.
     */
    void changePanes(Setup next, List<Edit> edits, boolean keepStep) {
        recoverFromFailure();
        Optional<PaneRuns> narrowed = runs.narrowedTo(next);
        if (narrowed.isPresent()) {
            stopSlowMotion();
            runs = narrowed.get();
            watched = Optional.empty();
            return;
        }
        var fresh = new PaneRuns(next, edits);
        boolean continues = fresh.canContinueFrom(runs);
        int step = continues || keepStep ? targetStep() : 0;
        if (continues) {
            Timeline old = runs.timelines().get(0);
            fresh.timelines().forEach(timeline -> timeline.copySnapshotsFrom(old));
        }
        long affordable = MAX_VISITS_TO_REPLAY
                / next.panes().size()
                / next.scenario().world().bounds().area();
        int replayed = (int) Math.min(RecentSamples.MAX_STEPS, affordable);
        replaceRuns(fresh, Math.max(fresh.startBefore(step), step - replayed));
        seekTarget = next.isRace() ? 0 : step;
    }

    /** Returns a copy of what the first pane shows, with the edits of the next step. Any seek is finished or cancelled first. */
    PaneFrame firstPane() {
        finishOrCancelSeek();
        stopSlowMotion();
        return runs.copyPanes(Optional.empty()).get(0);
    }

    /** Returns the step of the saved world, as long as that world belongs to the first pane. */
    Optional<Integer> savedStep() {
        return runs.timelines().get(0).savedStep();
    }

    /** Whether the steps before the saved world have led to another world, or are on screen and may do so. */
    boolean mayMissSavedWorld() {
        return runs.timelines().get(0).hasMissedSavedWorld()
                || (Advice.isFromAnotherModel(setup())
                        && savedStep().filter(saved -> targetStep() < saved).isPresent());
    }

    /** Builds a frame for the UI, reusing the cell buffers of {@code old} if possible. */
    Frame frame(Optional<Frame> old, TimelineStatus status, boolean paused) {
        runs.measureMotion(measuresMotion);
        List<PaneFrame> panes = runs.copyPanes(old);
        for (int pane = 0; pane < slowSteps.size(); pane++) {
            panes.get(pane).show(slowSteps.get(pane));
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
            requireNextStep();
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

    /** Restores the runs after a failed step. This can run out of memory too, so each use of the runs retries it. */
    private void recoverFromFailure() {
        failedStep.ifPresent(step -> {
            stopSeeking();
            runs.moveAll(timeline -> timeline.restoreUpTo(step));
            seekTarget = step;
        });
        failedStep = OptionalInt.empty();
    }

    /** Switches to new runs. The old runs are closed only after the new runs and their frames have fitted in memory. */
    private void replaceRuns(PaneRuns next, int step) {
        next.newPaneFrames();
        close();
        runs = next;
        failedStep = OptionalInt.empty();
        watched = Optional.empty();
        seek(step);
    }
}
