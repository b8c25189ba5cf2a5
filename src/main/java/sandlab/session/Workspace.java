package sandlab.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sandlab.body.state.BodyCommand;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Holds the user's scenario and edits, with undo and the saved state. Only the simulation thread uses this class. */
public final class Workspace {
    private static final int UNDO_DEPTH = 100;

    private final Playhead playhead;
    private final List<Edit> edits = new ArrayList<>();
    private final Deque<UserWork> undoStack = new ArrayDeque<>();
    private final Deque<UserWork> redoStack = new ArrayDeque<>();
    private Optional<UserWork> saved = Optional.empty();
    private List<String> savedRules = List.of();

    /** The steps that have edits. They are cached because an hour of painting makes about 100,000 edits. */
    private Optional<List<Integer>> editedSteps = Optional.empty();

    public Workspace(Setup setup) {
        playhead = new Playhead(setup);
        markSaved(true);
    }

    public Playhead playhead() {
        return playhead;
    }

    public Setup setup() {
        return playhead.setup();
    }

    public UserWork work() {
        return new UserWork(setup().document(), edits);
    }

    /** Opens another scenario, and clears the edits and the undo history. */
    public void open(ScenarioDocument document) {
        playhead.open(setup().withDocument(document));
        setEdits(List.of());
        undoStack.clear();
        redoStack.clear();
        markSaved(true);
    }

    public void changePanes(Setup next) {
        if (!next.equals(setup())) {
            playhead.changePanes(next, edits);
        }
    }

    /** Switches to a changed scenario, and runs it up to the same step with the same edits. */
    public void revise(ScenarioDocument document) {
        changeWork(work().withDocument(document));
    }

    public void clearEdits() {
        changeWork(new UserWork(setup().document(), List.of()));
    }

    /** Adds an edit action to the next step of every pane, and drops the user's edits at later steps. */
    public void edit(EditAction action, boolean beginsGesture) {
        if (setup().isRace()) {
            throw new InputException(
                    Location.of("sandlab"),
                    "in a race the panes are at different steps, so they cannot be edited; choose Single or Compare");
        }
        playhead.finishOrCancelSeek();
        boolean inThePast = !edits.isEmpty() && edits.get(edits.size() - 1).step() > playhead.step();
        if (beginsGesture || inThePast) {
            pushUndo(workWithReleases());
        }
        redoStack.clear(); // Even an edit in the middle of a gesture makes redo impossible.
        if (inThePast) {
            dropLaterEdits();
        }
        if (!namesMissingBody(action)) {
            addEdit(action);
        }
    }

    public void undo() {
        restore(undoStack, redoStack);
    }

    public void redo() {
        restore(redoStack, undoStack);
    }

    public void markSaved(boolean isSaved) {
        saved = isSaved ? Optional.of(work()) : Optional.empty();
        savedRules = setup().ruleOverrides();
    }

    public boolean isUnsaved() {
        return !savedRules.equals(setup().ruleOverrides())
                || saved.filter(work -> work.document().equals(setup().document())
                                && work.edits().size() == edits.size()
                                && work.edits().equals(edits))
                        .isEmpty();
    }

    /** Builds a frame for the UI, reusing the cell buffers of {@code old} if possible. */
    public Frame frame(Optional<Frame> old, boolean paused) {
        editedSteps = editedSteps.or(
                () -> Optional.of(edits.stream().map(Edit::step).distinct().toList()));
        var timeline = new TimelineStatus(
                setup().scenario().firstStep(),
                playhead.furthest(),
                playhead.targetStep(),
                editedSteps.orElseThrow(),
                !undoStack.isEmpty(),
                !redoStack.isEmpty(),
                isUnsaved());
        return playhead.frame(old, timeline, this::nextActions, paused);
    }

    /**
     * Returns the edit actions to preview: the user's for this step, and at the first step also the scenario's own
     * events, because saved paint is stored in those events.
     */
    private List<EditAction> nextActions(Scenario scenario) {
        int step = playhead.step();
        Stream<Edit> events = step == scenario.firstStep() ? scenario.events().stream() : Stream.empty();
        boolean edited = Collections.binarySearch(editedSteps.orElseThrow(), step) >= 0;
        return Stream.concat(events, edited ? edits.stream() : Stream.empty())
                .filter(edit -> edit.step() == step)
                .map(Edit::action)
                .toList();
    }

    /** Returns the work to store for undo. Keys and bodies that are held now will not be held when it is restored. */
    private UserWork workWithReleases() {
        return work().withReleases(playhead.step());
    }

    private void changeWork(UserWork next) {
        UserWork before = workWithReleases();
        setWork(next);
        pushUndo(before);
    }

    private void pushUndo(UserWork before) {
        undoStack.push(before);
        redoStack.clear();
        if (undoStack.size() > UNDO_DEPTH) {
            undoStack.removeLast();
        }
    }

    /** Restores the top version of {@code from} and pushes the current work on {@code to}, unless restoring fails. */
    private void restore(Deque<UserWork> from, Deque<UserWork> to) {
        if (!from.isEmpty()) {
            UserWork current = workWithReleases();
            setWork(from.getFirst());
            from.pop();
            to.push(current);
        }
    }

    private void setWork(UserWork next) {
        if (next.document().equals(setup().document())) {
            playhead.replaceEdits(next.edits());
        } else {
            playhead.revise(setup().revisedTo(next.document()), next.edits());
        }
        setEdits(next.edits());
    }

    /** Drops the edits after this step. They may have released bodies and keys, so those are released now. */
    private void dropLaterEdits() {
        setEdits(edits.stream().filter(edit -> edit.step() <= playhead.step()).toList());
        playhead.replaceEdits(edits);
        workWithReleases().edits().stream().skip(edits.size()).forEach(release -> addEdit(release.action()));
    }

    /** Whether an action holds or releases a body that undo has removed. A file with that action would not open. */
    private boolean namesMissingBody(EditAction action) {
        BodyCommand command = action instanceof EditAction.OnBodies on ? on.command() : BodyCommand.Keys.NONE;
        String name = command instanceof BodyCommand.Hold hold
                ? hold.body()
                : command instanceof BodyCommand.Release release ? release.body() : "";
        Predicate<BodyCommand.Drop> hasName = body -> body.name().equals(name);
        return !name.isEmpty()
                && setup().scenario().withMoreEvents(edits).allBodies().noneMatch(hasName);
    }

    private void addEdit(EditAction action) {
        edits.add(new Edit(playhead.step(), action));
        editedSteps = Optional.empty();
        playhead.edit(action);
    }

    private void setEdits(List<Edit> next) {
        edits.clear();
        edits.addAll(next);
        editedSteps = Optional.empty();
    }
}
