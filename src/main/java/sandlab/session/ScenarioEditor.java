package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.document.Viewpoint;
import sandlab.json.Setting;
import sandlab.material.Material;
import sandlab.scenario.EditAction;
import sandlab.scenario.Scenario;
import sandlab.workspace.ExportRuns;
import sandlab.workspace.Setup;
import sandlab.workspace.StoredWork;
import sandlab.workspace.TypedText;
import sandlab.workspace.UserWork;
import sandlab.workspace.Workspace;

/** Commands that edit and read the user's work. Their callbacks run on the session's thread. */
public final class ScenarioEditor {
    private final Session session;
    private final List<BooleanSupplier> localUndos = new ArrayList<>();

    ScenarioEditor(Session session) {
        this.session = session;
    }

    /** Applies an edit action that starts a new undo step. {@link #add} applies further actions in that undo step. */
    public void begin(EditAction action) {
        edit(action, true);
    }

    public void add(EditAction action) {
        edit(action, false);
    }

    /** Lets a view undo a change that is not in the document. {@code localUndo} returns whether it had one. */
    public void beforeUndo(BooleanSupplier localUndo) {
        localUndos.add(localUndo);
    }

    public void undo() {
        if (localUndos.stream().noneMatch(BooleanSupplier::getAsBoolean)) {
            session.submit(Workspace::undo);
        }
    }

    public void redo() {
        session.submit(Workspace::redo);
    }

    public void clearEdits() {
        change(Workspace::clearEdits);
    }

    public void clearLaterEdits() {
        session.submit(Workspace::clearLaterEdits);
    }

    /** Pauses, and turns the world on screen into the scenario's start. */
    public void makeStart() {
        session.playback().setPlaying(false);
        change(Workspace::makeStart);
    }

    /** Changes the panes, the layout or the bookmarks. If the change fails, the running world is not affected. */
    public void changeSetup(UnaryOperator<Setup> change) {
        change(workspace -> workspace.changeSetup(change.apply(workspace.setup())));
    }

    /** Shows the panes of the bookmark at a position of the document's list, or else the document's own. */
    void showScene(OptionalInt bookmark) {
        session.submit(workspace -> workspace.showScene(bookmark));
    }

    /** Changes values that depend on the document as it is after all queued commands have run. */
    public void reviseWith(Function<ScenarioDocument, List<Setting>> changes) {
        change(workspace -> workspace.revise(changes.apply(workspace.setup().document())));
    }

    /** Changes values of the scenario, and runs it again up to the current step. */
    public void revise(List<Setting> changes) {
        reviseWith(document -> changes);
    }

    /** Applies text that the user typed. {@code onDone} does not run if the text is refused. */
    public void apply(TypedText typed, Runnable onDone) {
        Viewpoint viewpoint = session.view().viewpoint().get();
        ask(
                workspace -> Map.entry(
                        workspace.apply(typed, viewpoint), workspace.setup().document()),
                result -> {
                    announce(result.getKey());
                    if (!Viewpoint.of(result.getValue()).equals(viewpoint)) {
                        session.view().open(result.getValue());
                    }
                    onDone.run();
                });
    }

    /**
     * Opens a draft as unsaved work, and pauses at its step.
     *
     * @param reader is called on the simulation thread. So is {@code onOpened}, once the draft is open
     * @param onTyped is given the draft's typed text, when the draft is on screen
     */
    public void recover(Supplier<Draft> reader, Consumer<Draft> onOpened, Consumer<TypedText> onTyped) {
        session.playback().setPlaying(false);
        session.submit(workspace -> {
            Draft draft = reader.get();
            draft.openIn(workspace);
            onOpened.accept(draft);
            String base = workspace.setup().document().text();
            // The views forget their typed text when a document is opened, so that frame must come first.
            session.loop.publish();
            draft.typed().ifPresent(text -> session.ownThread.execute(() -> onTyped.accept(new TypedText(base, text))));
        });
    }

    /** Runs an action on the simulation thread, after all queued commands. */
    public void run(Consumer<Workspace> action) {
        session.submit(action);
    }

    /** Computes something on the simulation thread, after all queued commands. If that fails, {@code onAnswer} does not run. */
    public <T> void ask(Function<Workspace, T> question, Consumer<T> onAnswer) {
        session.submit(workspace -> {
            T answer = question.apply(workspace);
            session.ownThread.execute(() -> onAnswer.accept(answer));
        });
    }

    public void withWork(Consumer<UserWork> action) {
        ask(Workspace::work, action);
    }

    /** Calls {@code action} with the document that Save would write. */
    public void withStoredWork(Consumer<ScenarioDocument> action) {
        Viewpoint viewpoint = session.view().viewpoint().get();
        ask(workspace -> StoredWork.withWorld(workspace, viewpoint), action);
    }

    /** Calls {@code action} with a copy of the panes on screen, which any thread may run. */
    public void withExportRuns(Consumer<ExportRuns> action) {
        ask(workspace -> new ExportRuns(workspace.setup(), workspace.work().edits()), action);
    }

    /** Calls {@code action} with the first pane's hash and step. */
    public void withHash(ObjIntConsumer<String> action) {
        ask(
                workspace -> Map.entry(
                        workspace.playhead().hash(), workspace.playhead().step()),
                pair -> action.accept(pair.getKey(), pair.getValue()));
    }

    /** An action names materials and values by their numbers on screen. A command that is still waiting may give those another meaning. */
    private void edit(EditAction action, boolean beginsGesture) {
        List<String> shown = namesIn(session.scenario());
        session.submit(workspace -> {
            if (namesIn(workspace.setup().scenario()).equals(shown)) {
                workspace.edit(action, beginsGesture);
            } else {
                session.ownThread.execute(() -> announce(
                        "The materials or values have just changed, so that edit was not made. Please try again"));
            }
        });
    }

    static List<String> namesIn(Scenario scenario) {
        return Stream.concat(
                        scenario.materials().all().stream().map(Material::name),
                        scenario.automaton().values().stream()
                                .map(value -> value.name() + value.moves() + value.initial()))
                .toList();
    }

    /** Makes a change that returns a notice, or "". */
    private void change(Function<Workspace, String> change) {
        ask(change, this::announce);
    }

    /** Follows a successful change: removes the problems of earlier attempts, and shows the notice, if any. */
    private void announce(String notice) {
        session.clearProblems();
        if (!notice.isEmpty()) {
            session.notice().announce(notice);
        }
    }
}
