package sandlab.ui.session;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import sandlab.io.OutputFile;
import sandlab.io.UserFolder;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.View;
import sandlab.scenario.EditAction;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.Scenario;
import sandlab.session.PaneSetup;
import sandlab.session.Setup;
import sandlab.session.SimulationThread;
import sandlab.session.UserWork;
import sandlab.session.Workspace;
import sandlab.text.InputException;

/** Changes the user's work, and hands it out to be saved. For the interface thread. */
public final class ScenarioEditor {
    private final SimulationThread thread;
    private final Executor uiThread;
    private final Runnable onRevised;
    private final Consumer<String> notice;

    /** {@code accepted} runs on the interface thread after each change to the scenario that has worked. */
    ScenarioEditor(SimulationThread thread, Executor uiThread, Runnable onRevised, Consumer<String> notice) {
        this.notice = notice;
        this.thread = thread;
        this.uiThread = uiThread;
        this.onRevised = onRevised;
    }

    /** Applies an edit action that starts a new undo step. {@link #add} applies further actions in that undo step. */
    public void begin(EditAction action) {
        thread.submit(workspace -> workspace.edit(action, true));
    }

    public void add(EditAction action) {
        thread.submit(workspace -> workspace.edit(action, false));
    }

    public void undo() {
        thread.submit(Workspace::undo);
    }

    public void redo() {
        thread.submit(Workspace::redo);
    }

    public void clearEdits() {
        thread.submit(Workspace::clearEdits);
    }

    /** Changes the scenario. A checkpoint's state would not follow from it any more, so the run starts from step 0. */
    public void revise(UnaryOperator<ScenarioDocument> change, Runnable onDone) {
        thread.submit(workspace -> {
            ScenarioDocument old = workspace.setup().editable();
            workspace.revise(ScenarioDocument.parse(
                    old.source(), change.apply(old.withoutCheckpoint()).text()));
            uiThread.execute(onRevised);
            if (old.scenario().checkpoint().isPresent()) {
                uiThread.execute(
                        () -> notice.accept("Running from step 0, not from the checkpoint. Undo brings that back"));
            }
            uiThread.execute(onDone);
        });
    }

    /** Writes the scenario with the user's edits as events, and with the first pane's state if it is a checkpoint. */
    public void save(Path file, View view, boolean asCheckpoint, Runnable onDone) {
        thread.submit(workspace -> {
            ScenarioDocument document = documentToSave(workspace, view, asCheckpoint);
            // A file that would not open again must not replace one that does.
            document.panes();
            ScenarioDocument contents =
                    asCheckpoint ? document.withCheckpoint(workspace.playhead().arrivedTimeline()) : document;
            OutputFile.save(file, contents::writeTo);
            workspace.markSaved(true);
            uiThread.execute(onDone);
        });
    }

    /** Keeps a draft that opens at this step if there is unsaved work, and drops it if there is none. */
    public void updateDraft(UserFolder folder, View view, boolean viewIsUnsaved, Consumer<InputException> onFailure) {
        thread.submit(workspace -> {
            try {
                if (workspace.isUnsaved() || viewIsUnsaved) {
                    folder.keepDraft(documentToSave(
                            workspace, view.at(workspace.playhead().goal()), false)::writeTo);
                } else {
                    folder.dropDraft();
                }
            } catch (InputException e) {
                uiThread.execute(() -> onFailure.accept(e));
            }
        });
    }

    public void dropDraft(UserFolder folder) {
        thread.submit(workspace -> folder.dropDraft());
    }

    public void discardDraft(Path abandoned) {
        thread.submit(workspace -> UserFolder.discard(abandoned));
    }

    /** Opens an abandoned draft as unsaved work of this window. */
    public void recover(Path draft, UserFolder folder) {
        thread.submit(workspace -> {
            ScenarioDocument document = ScenarioDocument.read(draft);
            workspace.open(ScenarioDocument.parse("recovered.json", document.text()));
            workspace.markSaved(false);
            folder.keepDraft(document::writeTo);
            UserFolder.discard(draft);
        });
    }

    /** Hands over, once all that is under way has been done, whether there is work that has not been saved. */
    public void withUnsaved(Consumer<Boolean> action) {
        thread.submit(workspace -> {
            boolean unsaved = workspace.isUnsaved();
            uiThread.execute(() -> action.accept(unsaved));
        });
    }

    /** Hands over the scenario with the user's edits as events. */
    public void withDocument(Consumer<ScenarioDocument> action) {
        thread.submit(workspace -> {
            ScenarioDocument document =
                    new UserWork(workspace.setup().editable(), workspace.work().edits()).merged();
            uiThread.execute(() -> action.accept(document));
        });
    }

    /** Hands over the scenario of each pane, with the user's edits as events. */
    public void withScenarios(Consumer<List<Scenario>> action) {
        thread.submit(workspace -> {
            List<Scenario> scenarios = workspace.setup().scenarios().stream()
                    .map(scenario -> scenario.withMoreEvents(workspace.work().edits()))
                    .toList();
            uiThread.execute(() -> action.accept(scenarios));
        });
    }

    /**
     * A single pane's settings go into the scenario itself, and so do the first one's in a checkpoint, which holds its
     * cells.
     */
    private static ScenarioDocument documentToSave(Workspace workspace, View view, boolean asCheckpoint) {
        Setup setup = workspace.setup();

        boolean allSameRun = setup.scenarios().stream()
                .allMatch(other -> other.isSameRunAs(setup.document().scenario())
                        && other.engine().wakeNeighbours());
        boolean firstPaneOnly = !setup.hasSeveralPanes() || (asCheckpoint && !allSameRun);
        ScenarioDocument document = workspace.work().merged();
        if (!firstPaneOnly) {
            return document.withView(view.withPanes(setup.prepared(), setup.layout()));
        }
        ScenarioDocument first = document.with(setup.panes().get(0).settings());
        boolean keepsComparison = !setup.hasSeveralPanes()
                && !setup.document().panes().isEmpty()
                && setup.compared().stream().allMatch(pane -> settingsStillApply(pane, first));
        return first.withView(view.withPanes(keepsComparison ? setup.prepared() : List.of(), PaneLayout.SINGLE));
    }

    private static boolean settingsStillApply(PaneSetup pane, ScenarioDocument document) {
        return pane.revisedTo(document).settings().equals(pane.settings());
    }
}
