package sandlab.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.body.state.BodyCommand;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.Viewpoint;
import sandlab.json.Setting;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * Holds the window's one document and the user's edits, with undo and the saved state. Every change goes through this
 * class. Only the simulation thread uses it.
 */
public final class Workspace {
    private final Playhead playhead;
    private final List<Edit> edits = new ArrayList<>();
    private final History history = new History();
    private Optional<UserWork> saved = Optional.empty();
    private Setup savedSetup;
    private long revision;

    /** The steps that have edits. They are cached because an hour of painting makes about 100,000 edits. */
    private Optional<List<Integer>> editedSteps = Optional.empty();

    public Workspace(Setup setup) {
        playhead = new Playhead(setup);
        savedSetup = setup;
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
    public void open(Setup next) {
        playhead.open(next);
        setEdits(List.of());
        history.clear();
        markSaved(true);
    }

    /** Changes the panes, the layout or the bookmarks. Returns a notice about side effects, or "" if there are none. */
    public String changeSetup(Setup changed) {
        Setup before = setup();
        Setup next = changed.amountsTo(savedSetup) ? changed.revisedTo(savedSetup.document()) : changed;
        History.Version replaced = version();
        if (!playhead.adopt(next)) {
            playhead.changePanes(next, edits, false);
        }
        if (!next.document().text().equals(before.document().text())) {
            revision++;
            history.add(replaced);
        }
        return before.hasSeveralPanes() ? "" : Revisions.paneNotice(before, changed);
    }

    /** Shows the panes of a bookmark, or else the document's own, at the current step. The document does not change. */
    public void showScene(OptionalInt bookmark) {
        Setup next = setup().showing(bookmark);
        if (!playhead.adopt(next)) {
            playhead.changePanes(next, edits, true);
        }
    }

    /**
     * Applies overrides to the scenario, and runs it up to the same step with the same edits. Returns a notice about
     * side effects, or "" if there are none.
     */
    public String revise(List<Setting> changes) {
        Setup before = setup();
        ScenarioDocument changed = Revisions.withoutStaleCheckpoint(
                before.document(), before.document().with(changes));
        ScenarioDocument followed = PaneOverrides.follow(before.document(), changed);
        changeWork(work().withDocument(Revisions.withPanesFitted(followed).reparsed()));
        return Stream.of(Revisions.checkpointNotice(before, setup()), Revisions.paneNotice(before, setup()))
                .filter(notice -> !notice.isEmpty())
                .collect(Collectors.joining(". "));
    }

    /** Applies typed text, and keeps what else has changed since the typing began. Returns a notice, or "". */
    public String apply(TypedText typed, Viewpoint viewpoint) {
        Setup before = setup();
        ScenarioDocument current = work().toDocument(viewpoint);
        ScenarioDocument merged = current.withText(typed.mergedWith(current).text());
        ScenarioDocument whole = Revisions.withoutStaleCheckpoint(current, merged);
        whole.panes();
        changeWork(work().withWholeText(whole.reparsed()));
        return Revisions.checkpointNotice(before, setup());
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
            history.add(version());
        }
        history.forgetLater(); // Even an edit in the middle of a gesture makes redo impossible.
        if (inThePast) {
            dropLaterEdits();
        }
        if (!namesMissingBody(action)) {
            addEdit(action);
        }
    }

    public void undo() {
        history.undo(version(), this::restore);
    }

    public void redo() {
        history.redo(version(), this::restore);
    }

    public void markSaved(boolean isSaved) {
        saved = isSaved ? Optional.of(work()) : Optional.empty();
        savedSetup = setup();
    }

    /** Records that the work has been saved. {@code stored} is the same scenario, with its new name and its images. */
    public void markSavedAs(ScenarioDocument stored) {
        Setup old = setup();
        playhead.adopt(new Setup(old.opened(), stored, old.single(), old.compared(), old.layout(), old.scene()));
        revision++;
        markSaved(true);
    }

    /** Returns whether the text or the edits differ from those that were last opened or saved. */
    public boolean isUnsaved() {
        return saved.filter(this::isCurrent).isEmpty();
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
                history.canUndo(),
                history.canRedo(),
                isUnsaved(),
                revision);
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

    private History.Version version() {
        UserWork work = workWithReleases();
        return new History.Version(work.document().text(), work.edits(), setup().scene());
    }

    /** Returns the work to store for undo. Keys and bodies that are held now will not be held when it is restored. */
    private UserWork workWithReleases() {
        return work().withReleases(playhead.step());
    }

    private boolean isCurrent(UserWork work) {
        return work.edits().size() == edits.size()
                && work.document().text().equals(setup().document().text())
                && work.edits().equals(edits);
    }

    private void changeWork(UserWork next) {
        if (!isCurrent(next)) {
            History.Version before = version();
            setWork(next);
            history.add(before);
        }
    }

    private void restore(History.Version version) {
        ScenarioDocument current = setup().document();
        boolean sameText = version.text().equals(current.text());
        setWork(new UserWork(sameText ? current : current.withText(version.text()), version.edits()));
        showScene(version.scene());
    }

    private void setWork(UserWork next) {
        Setup revised = next.document().equals(setup().document()) ? setup() : setup().revisedTo(next.document());
        if (!playhead.adopt(revised)) {
            playhead.revise(revised, next.edits());
        } else if (!next.edits().equals(edits)) {
            playhead.replaceEdits(next.edits());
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
        revision++;
        playhead.edit(action);
    }

    private void setEdits(List<Edit> next) {
        edits.clear();
        edits.addAll(next);
        editedSteps = Optional.empty();
        revision++;
    }
}
