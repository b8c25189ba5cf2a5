package sandlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.document.View;
import sandlab.document.Viewpoint;
import sandlab.io.FileFormat;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.Scenario;
import sandlab.session.Session;
import sandlab.workspace.Setup;
import sandlab.workspace.StoredWork;
import sandlab.workspace.Workspace;

/** Writes the work of a {@link Workspace} to a file. Saving happens on the simulation thread. */
public final class WorkSaver {
    private WorkSaver() {}

    /** Returns the files that the document was read from and last saved to, and its images. */
    public static ProtectedFiles inputsOf(Setup setup) {
        return setup.opened().inputFiles().plus(setup.document().inputFiles());
    }

    /** Saves the document, with the user's edits as events, and the world on screen. */
    public static void save(Session session, Path file, Runnable onDone) {
        Viewpoint viewpoint = session.view().viewpoint().get();
        session.editor().ask(workspace -> saveScenario(workspace, viewpoint, file), saved -> onDone.run());
    }

    /** Saves the document with the first pane's state. {@code onDone} is told whether the file holds every pane. */
    public static void saveCheckpoint(Session session, Path file, Consumer<Boolean> onDone) {
        Viewpoint viewpoint = session.view().viewpoint().get();
        session.editor().ask(workspace -> writeCheckpoint(workspace, viewpoint, file), onDone);
    }

    /** Saves the document, which then belongs to that file. It may replace its own file, but none of its images. */
    private static Path saveScenario(Workspace workspace, Viewpoint viewpoint, Path file) {
        Setup setup = workspace.setup();
        withoutOwnFiles(inputsOf(setup), Stream.of(setup.opened(), setup.document()))
                .check(file);
        write(StoredWork.withWorld(workspace, viewpoint), file);
        workspace.markSavedAs(setup.document().savedAs(file));
        return file;
    }

    /**
     * Saves the document with the first pane's state. A checkpoint may replace the open file only if that file is a
     * checkpoint too.
     *
     * @return whether the file holds all the work. If other panes have other cells, they must be left out
     */
    private static boolean writeCheckpoint(Workspace workspace, Viewpoint viewpoint, Path file) {
        Setup setup = workspace.setup();
        Stream<ScenarioDocument> checkpoints = Stream.of(setup.opened(), setup.document())
                .filter(document -> document.scenario().checkpoint().isPresent());
        withoutOwnFiles(inputsOf(setup), checkpoints).check(file);
        boolean hasPanes =
                setup.hasSeveralPanes() || !setup.document().view().panes().isEmpty();
        boolean whole = !hasPanes || setup.compared().stream().allMatch(pane -> isSame(pane.scenario(), setup));
        ScenarioDocument document = workspace.work().toDocument(viewpoint);
        if (!whole) {
            document = document.with(setup.panes().get(0).settings())
                    .with(List.of(View.removal("panes")))
                    .with(Setup.overridesFor(PaneLayout.SINGLE));
        }
        write(document.withCheckpoint(workspace.playhead().timelineAfterSeek()), file);
        if (whole) {
            workspace.markSaved(true);
        }
        return whole;
    }

    private static boolean isSame(Scenario pane, Setup setup) {
        return pane.isSameRunAs(setup.scenario()) && pane.engine().wakeNeighbours();
    }

    private static ProtectedFiles withoutOwnFiles(ProtectedFiles inputs, Stream<ScenarioDocument> documents) {
        ProtectedFiles left = inputs;
        for (ScenarioDocument document :
                documents.filter(ScenarioDocument::isFromFile).toList()) {
            left = left.without(Path.of(document.source()));
        }
        return left;
    }

    /** Reads the text first, so that a file that cannot be opened never replaces a good file. */
    private static void write(ScenarioDocument document, Path file) {
        document.withoutSavedWorld().reparsed().panes();
        OutputFile.save(FileFormat.JSON.check(file), document::writeTo);
    }
}
