package sandlab.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import sandlab.body.Bodies;
import sandlab.explain.SlowMotionStep;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.sim.Timeline;

/** The runs on screen, the step that they are at, and the one that they are bound for. Only the simulation thread uses it. */
public final class Playhead implements AutoCloseable {
    /** What is asked for on the way to a step waits for it if it is this near, and otherwise ends the way there. */
    private static final int SHORT_WAY = 2 * Bodies.CONTACT_RESET_STEPS;

    private final SlowMotion slowMotion = new SlowMotion();
    private PaneRuns runs;
    private Optional<WatchedCell> watched = Optional.empty();
    private int goal;
    private int furthest;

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
        return runs.step();
    }

    /** Where it is, or will soon be. */
    public int goal() {
        return Math.max(goal, step());
    }

    int furthest() {
        return Math.max(furthest, step());
    }

    boolean isSeeking() {
        return goal > step();
    }

    public String hash() {
        mend();
        return runs.leader().hash();
    }

    /** If the step fails, the runs go back to a snapshot, and are bound for the start of that step again. */
    public void advance() {
        slowMotion.stop();
        mend();
        int from = step();
        try {
            runs.advance(watched);
        } catch (RuntimeException | Error failure) {
            failedStep = OptionalInt.of(runs.isRace() ? 0 : from);
            mend();
            throw failure;
        }
        furthest = furthest();
    }

    /** Jumps as near as it can, and leaves the rest to {@link #advance}. A race can only start again. */
    public void seek(int step) {
        seek(step, 0);
    }

    /** The same, but it comes through at least so many of the steps before. */
    public void seek(int step, int runUp) {
        slowMotion.stop();
        mend();
        goal = runs.isRace() ? 0 : step;
        runs.jumpTowards(goal - runUp);
    }

    public void stopSeeking() {
        goal = 0;
    }

    /** Halfway through a step, this goes back to its start. */
    public void stepBack() {
        if (!runs.isRace()) {
            seek(slowMotion.isActive() ? goal() : goal() - 1);
        }
    }

    public void advanceSlowly(Predicate<SlowMotionStep> advance) {
        arrive();
        if (runs.isRace() || !slowMotion.next(runs.timelines(), advance)) {
            advance();
        }
    }

    public void advanceToPhase(String phase) {
        finishSeeking();
        for (boolean more = !runs.isRace(); more && !slowMotion.hasReached(phase); ) {
            more = slowMotion.next(runs.timelines(), SlowMotionStep::nextPhase);
        }
    }

    public void ask(Optional<PaneCell> spot, boolean follow) {
        watched = spot.filter(asked -> asked.pane() < runs.timelines().size()
                        && runs.leader().cells().bounds().contains(asked.cell()))
                .map(asked -> new WatchedCell(
                        asked, follow, runs.timelines().get(asked.pane()).run().scenario(), goal()));
    }

    /** Comes to stand at a step. */
    void arrive() {
        if (goal - step() > SHORT_WAY) {
            stopSeeking();
        }
        finishSeeking();
    }

    /** The first pane's timeline, once it stands still. */
    public Timeline arrivedTimeline() {
        arrive();
        return runs.timelines().get(0);
    }

    /** Logs an act for the next step in every pane, which starts a new future. */
    void edit(EditAction action) {
        slowMotion.stop();
        runs.edit(action);
        furthest = step();
        watched.ifPresent(asked -> asked.forgetAfter(step()));
    }

    /** Changes the past or the future, and heads back to the same step. */
    void replaceEdits(List<Edit> edits) {
        int step = goal();
        runs.replaceEdits(edits);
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
        int step = fresh.canCarryOnFrom(runs) ? goal() : 0;
        if (step > 0) {
            fresh.inherit(runs);
        }
        replaceRuns(fresh, step);
    }

    /**
     * @param old a frame whose copies of the cells may be reused
     * @param toCome what a pane's scenario will do as its next step begins
     */
    Frame frame(
            Optional<Frame> old,
            TimelineStatus status,
            Function<Scenario, List<EditAction>> toCome,
            boolean standsStill) {
        List<PaneFrame> panes = runs.blankPanes(old);
        runs.update(panes);
        if (slowMotion.isActive()) {
            slowMotion.showIn(panes);
        } else if (!runs.isRace()) {
            for (int pane = 0; pane < panes.size(); pane++) {
                panes.get(pane).preview(toCome.apply(setup().panes().get(pane).scenario()));
            }
        }
        return runs.frame(
                panes,
                status,
                watched.map(asked -> asked.answer(runs.timelines().get(asked.pane()), standsStill && !isSeeking())));
    }

    @Override
    public void close() {
        slowMotion.stop();
        runs.close();
    }

    private void finishSeeking() {
        mend();
        while (isSeeking()) {
            advance();
        }
    }

    /** For want of memory this can fail too, so all that needs sound runs tries it again first. */
    private void mend() {
        failedStep.ifPresent(step -> {
            stopSeeking();
            runs.restoreUpTo(step);
            goal = step;
        });
        failedStep = OptionalInt.empty();
    }

    /** The old runs go only once the new ones are known to fit in memory, with their copies for the window. */
    private void replaceRuns(PaneRuns next, int step) {
        next.blankPanes(Optional.empty());
        close();
        runs = next;
        failedStep = OptionalInt.empty();
        watched = Optional.empty();
        seek(step);
    }
}
