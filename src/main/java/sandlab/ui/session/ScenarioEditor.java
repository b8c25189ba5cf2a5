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

/** Commands that edit, save and read the user's work. Call them on the UI thread, where callbacks also run. */
public final class ScenarioEditor {
    private final SimulationThread thread;
    private final Executor uiThread;
    private final Runnable onRevised;
    private final Consumer<String> notice;

    /** {@code onRevised} runs on the UI thread after each successful change to the scenario. */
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

    /** Changes the scenario. Any checkpoint no longer matches it, so the run is computed again from step 0. */
    public void revise(UnaryOperator<ScenarioDocument> change, Runnable onDone) {
        thread.submit(workspace -> {
            ScenarioDocument old = workspace.setup().editable();
            workspace.revise(ScenarioDocument.parse(
                    old.source(), change.apply(old.withoutCheckpoint()).text()));
            uiThread.execute(onRevised);
            if (old.scenario().checkpoint().isPresent()) {
                uiThread.execute(() ->
                        notice.accept("Running from step 0, not from the checkpoint. Undo restores the checkpoint"));
            }
            uiThread.execute(onDone);
        });
    }

    /** Saves the scenario with the user's edits as events. A checkpoint also holds the first pane's state. */
    public void save(Path file, View view, boolean asCheckpoint, Runnable onDone) {
        thread.submit(workspace -> {
            ScenarioDocument document = documentToSave(workspace, view, asCheckpoint);
            // Validate first, so that a file that cannot be opened never replaces a good file.
            document.panes();
            ScenarioDocument contents =
                    asCheckpoint ? document.withCheckpoint(workspace.playhead().timelineAfterSeek()) : document;
            OutputFile.save(file, contents::writeTo);
            workspace.markSaved(true);
            uiThread.execute(onDone);
        });
    }

    /** If there is unsaved work, writes a draft that opens at the current step. Otherwise deletes the draft. */
    public void updateDraft(UserFolder folder, View view, boolean viewIsUnsaved, Consumer<InputException> onFailure) {
        thread.submit(workspace -> {
            try {
                if (workspace.isUnsaved() || viewIsUnsaved) {
                    folder.saveDraft(documentToSave(
                            workspace, view.at(workspace.playhead().targetStep()), false)::writeTo);
                } else {
                    folder.deleteDraft();
                }
            } catch (InputException e) {
                uiThread.execute(() -> onFailure.accept(e));
            }
        });
    }

    public void dropDraft(UserFolder folder) {
        thread.submit(workspace -> folder.deleteDraft());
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
            folder.saveDraft(document::writeTo);
            UserFolder.discard(draft);
        });
    }

    /** Calls {@code action} with whether there is unsaved work, after all queued commands have run. */
    public void withUnsaved(Consumer<Boolean> action) {
        thread.submit(workspace -> {
            boolean unsaved = workspace.isUnsaved();
            uiThread.execute(() -> action.accept(unsaved));
        });
    }

    /** Calls {@code action} with the scenario's document, including the user's edits as events. */
    public void withDocument(Consumer<ScenarioDocument> action) {
        thread.submit(workspace -> {
            ScenarioDocument document =
                    new UserWork(workspace.setup().editable(), workspace.work().edits()).toDocument();
            uiThread.execute(() -> action.accept(document));
        });
    }

    /** Calls {@code action} with each pane's scenario, including the user's edits as events. */
    public void withScenarios(Consumer<List<Scenario>> action) {
        thread.submit(workspace -> {
            List<Scenario> scenarios = workspace.setup().scenarios().stream()
                    .map(scenario -> scenario.withMoreEvents(workspace.work().edits()))
                    .toList();
            uiThread.execute(() -> action.accept(scenarios));
        });
    }

    /**
     * Builds the document to save. A single pane's settings are written into the scenario itself. A checkpoint holds
     * the first pane's cells, so if the panes may differ, it is saved as that pane alone.
     */
    private static ScenarioDocument documentToSave(Workspace workspace, View view, boolean asCheckpoint) {
        Setup setup = workspace.setup();

        boolean allSameRun = setup.scenarios().stream()
                .allMatch(other -> other.isSameRunAs(setup.document().scenario())
                        && other.engine().wakeNeighbours());
        boolean firstPaneOnly = !setup.hasSeveralPanes() || (asCheckpoint && !allSameRun);
        ScenarioDocument document = workspace.work().toDocument();
        if (!firstPaneOnly) {
            return document.withView(view.withPanes(setup.preparedPanes(), setup.layout()));
        }
        ScenarioDocument first = document.with(setup.panes().get(0).settings());
        boolean keepsComparison = !setup.hasSeveralPanes()
                && !setup.document().panes().isEmpty()
                && setup.compared().stream().allMatch(pane -> settingsStillApply(pane, first));
        return first.withView(view.withPanes(keepsComparison ? setup.preparedPanes() : List.of(), PaneLayout.SINGLE));
    }

    private static boolean settingsStillApply(PaneSetup pane, ScenarioDocument document) {
        return pane.revisedTo(document).settings().equals(pane.settings());
    }
}
