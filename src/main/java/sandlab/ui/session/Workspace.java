package sandlab.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sandlab.body.Bodies;
import sandlab.body.Order;
import sandlab.engine.Phase;
import sandlab.explain.Dissection;
import sandlab.io.InputException;
import sandlab.io.Location;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Act;
import sandlab.scenario.Edit;
import sandlab.scenario.Scenario;
import sandlab.sim.Timeline;

/**
 * The user's work, the runs that show it, and where on the timeline they are bound. Only the simulation thread uses it.
 */
final class Workspace implements AutoCloseable {
    /** What is asked for on the way to a step waits for it if it is this near, and otherwise ends the way there. */
    private static final int SHORT_WAY = 2 * Bodies.EPOCH;

    private final Slicer slicer = new Slicer();
    private final List<Edit> edits = new ArrayList<>();
    private UndoHistory history = new UndoHistory();
    private PaneRuns runs;
    private Optional<Inquiry> inquiry = Optional.empty();
    private Optional<Work> saved = Optional.empty();
    private List<String> savedRules = List.of();
    private int goal;
    private int furthest;

    Workspace(Setup setup) {
        runs = new PaneRuns(setup, edits);
        markSaved(true);
        seek(setup.document().view().step().orElse(0));
    }

    Setup setup() {
        return runs.setup();
    }

    int step() {
        return runs.step();
    }

    String hash() {
        return runs.leader().hash();
    }

    boolean isSeeking() {
        return goal > step();
    }

    /** Where it is, or will soon be. */
    int goal() {
        return Math.max(goal, step());
    }

    void advance() {
        slicer.stop();
        runs.advance(inquiry);
        furthest = Math.max(furthest, step());
    }

    /** Jumps as near as it can, and leaves the rest to {@link #advance}. A race can only start again. */
    void seek(int step) {
        slicer.stop();
        goal = runs.isRace() ? 0 : step;
        runs.jumpTowards(goal);
    }

    void stopSeeking() {
        goal = 0;
    }

    /** Halfway through a step, this goes back to its start. */
    void stepBack() {
        if (!runs.isRace()) {
            seek(slicer.isActive() ? goal() : goal() - 1);
        }
    }

    void slice(Predicate<Dissection> slice) {
        arrive();
        if (runs.isRace() || !slicer.next(runs.timelines(), slice)) {
            advance();
        }
    }

    void sliceTo(Phase phase) {
        finishSeeking();
        for (boolean more = !runs.isRace(); more && !slicer.hasReached(phase); ) {
            more = slicer.next(runs.timelines(), Dissection::nextPhase);
        }
    }

    void ask(Optional<Spot> spot, boolean follow) {
        inquiry = spot.filter(asked -> asked.pane() < runs.timelines().size()
                        && runs.leader().cells().bounds().contains(asked.cell()))
                .map(asked -> new Inquiry(
                        asked, follow, runs.timelines().get(asked.pane()).run().scenario(), goal()));
    }

    /** Another scenario, with no edits and nothing to undo. */
    void open(ScenarioDocument document) {
        replaceRuns(new PaneRuns(setup().withDocument(document), List.of()));
        edits.clear();
        history = new UndoHistory();
        markSaved(true);
        furthest = 0;
        seek(document.view().step().orElse(0));
    }

    /** Carries on from this step if the change cannot have altered any cell so far, and otherwise starts again. */
    void changePanes(Setup next) {
        if (!next.equals(setup())) {
            var fresh = new PaneRuns(next, edits);
            int step = fresh.canCarryOnFrom(runs) ? goal() : 0;
            if (step > 0) {
                fresh.inherit(runs);
            }
            replaceRuns(fresh);
            seek(step);
        }
    }

    /** Runs the changed scenario up to the same step, with the same edits. */
    void revise(ScenarioDocument document) {
        changeWork(work().carriedTo(document));
    }

    void clearEdits() {
        changeWork(new Work(setup().document(), List.of()));
    }

    /** Logs an act for the next step in every pane. In the past, that drops the user's later edits. */
    void act(Act act, boolean beginsGesture) {
        if (runs.isRace()) {
            throw new InputException(
                    Location.of("sandlab"),
                    "in a race the panes are at different steps, so they cannot be edited; choose Single or Compare");
        }
        arrive();
        slicer.stop();
        boolean inThePast = !edits.isEmpty() && edits.get(edits.size() - 1).step() > step();
        if (beginsGesture || inThePast) {
            history.willChange(work().ended(step()));
        }
        history.forgetLater();
        if (inThePast) {
            dropFuture();
        }
        if (!namesMissingBody(act)) {
            log(act);
        }
        furthest = step();
        inquiry.ifPresent(asked -> asked.forgetAfter(step()));
    }

    void undo() {
        history.undo(work().ended(step()), this::adopt);
    }

    void redo() {
        history.redo(work().ended(step()), this::adopt);
    }

    Work work() {
        return new Work(setup().document(), edits);
    }

    /** The first pane's timeline, once it stands still. */
    Timeline arrivedTimeline() {
        arrive();
        return runs.timelines().get(0);
    }

    void markSaved(boolean isSaved) {
        saved = isSaved ? Optional.of(work()) : Optional.empty();
        savedRules = setup().ownRules();
    }

    boolean isUnsaved() {
        return !savedRules.equals(setup().ownRules())
                || saved.filter(work -> work.document().equals(setup().document())
                                && work.edits().size() == edits.size()
                                && work.edits().equals(edits))
                        .isEmpty();
    }

    /** @param old a frame whose copies of the cells may be reused */
    Frame frame(Optional<Frame> old, boolean standsStill) {
        List<PaneFrame> panes = runs.blankPanes(old);
        runs.update(panes);
        if (slicer.isActive()) {
            slicer.showIn(panes);
        } else if (!runs.isRace()) {
            panes.forEach(pane -> pane.preview(actsToCome(pane.scenario())));
        }
        var course = new Course(
                setup().scenario().firstStep(),
                Math.max(furthest, step()),
                goal(),
                editedSteps(),
                history.canUndo(),
                history.canRedo(),
                isUnsaved());
        return runs.frame(
                panes,
                course,
                inquiry.map(asked -> asked.answer(runs.timelines().get(asked.pane()), standsStill && !isSeeking())));
    }

    @Override
    public void close() {
        slicer.stop();
        runs.close();
    }

    /** The user's own for this step; and before the first step the scenario's too, since saved paint is among those. */
    private List<Act> actsToCome(Scenario scenario) {
        Stream<Edit> own = step() == scenario.firstStep() ? scenario.events().stream() : Stream.empty();
        return Stream.concat(own, edits.stream())
                .filter(edit -> edit.step() == step())
                .map(Edit::act)
                .toList();
    }

    private List<Integer> editedSteps() {
        return edits.stream().map(Edit::step).distinct().toList();
    }

    private void changeWork(Work next) {
        Work before = work();
        adopt(next);
        history.willChange(before);
    }

    private void adopt(Work next) {
        int step = goal();
        if (next.document().equals(setup().document())) {
            runs.replaceEdits(next.edits());
            inquiry.ifPresent(asked -> asked.forgetAfter(0));
        } else {
            replaceRuns(new PaneRuns(setup().revisedTo(next.document()), next.edits()));
        }
        edits.clear();
        edits.addAll(next.edits());
        seek(step);
    }

    /** The edits that would have let go of bodies and keys are among those dropped. */
    private void dropFuture() {
        edits.removeIf(edit -> edit.step() > step());
        runs.replaceEdits(edits);
        work().ended(step()).edits().stream().skip(edits.size()).forEach(ending -> log(ending.act()));
    }

    /** A hand may still be on a body whose drop has been undone, and a file that named it would not open. */
    private boolean namesMissingBody(Act act) {
        Order order = act instanceof Act.OnBodies on ? on.order() : Order.Keys.NONE;
        String name = order instanceof Order.Hold hold
                ? hold.body()
                : order instanceof Order.Release release ? release.body() : "";
        return !name.isEmpty()
                && setup().scenario()
                        .withMoreEvents(edits)
                        .allBodies()
                        .noneMatch(body -> body.name().equals(name));
    }

    private void log(Act act) {
        edits.add(new Edit(step(), act));
        runs.edit(act);
    }

    private void arrive() {
        if (goal - step() > SHORT_WAY) {
            stopSeeking();
        }
        finishSeeking();
    }

    private void finishSeeking() {
        while (isSeeking()) {
            advance();
        }
    }

    /** The old runs go only once the new ones are known to fit in memory, with their copies for the window. */
    private void replaceRuns(PaneRuns next) {
        next.blankPanes(Optional.empty());
        slicer.stop();
        runs.close();
        runs = next;
        inquiry = Optional.empty();
    }
}
