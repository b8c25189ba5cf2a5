package sandlab.ui.teach;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.stage.Window;
import sandlab.document.ScenarioDocument;
import sandlab.homework.AnswerFiles;
import sandlab.homework.Mark;
import sandlab.homework.Marker;
import sandlab.io.OutputFile;
import sandlab.session.Session;
import sandlab.text.Problem;
import sandlab.ui.files.FileDialogs;
import sandlab.ui.files.Jobs;
import sandlab.ui.look.Dialogs;
import sandlab.ui.look.Widgets;

/** Marks a folder of answers against the open task, shows each mark as soon as it is known, and writes the table. */
public final class FolderMarking {
    private final Window owner;
    private final Path folder;
    private final Label summary = Widgets.withId("marks-summary", Widgets.wrappingLabel("", "form-heading"));
    private final TextArea list = Widgets.withId("marks", new TextArea());
    private final Node content = Widgets.column("marks", summary, list);
    private int marked;

    private FolderMarking(Window owner, Path folder) {
        this.owner = owner;
        this.folder = folder;
        list.setEditable(false);
        list.setWrapText(true);
        list.setPrefColumnCount(50);
        list.getStyleClass().add("marks-list");
    }

    public static void start(Window owner, Session session, FileDialogs dialogs, Jobs jobs) {
        if (session.document().task().isEmpty()) {
            Dialogs.ask(
                    owner,
                    "Mark answers",
                    "This scenario has no task. Open the homework that you handed out first.",
                    Map.of(ButtonType.CLOSE, () -> {}));
            return;
        } else if (session.frame().timeline().unsaved()) {
            String advice =
                    "The scenario has unsaved changes, and every answer would differ from it. Open the file that you handed out again.";
            Dialogs.ask(owner, "Mark answers", advice, Map.of(ButtonType.CLOSE, () -> {}));
            return;
        }
        dialogs.askForFolder("Choose the folder of answers")
                .ifPresent(folder -> dialogs.askToSave(
                                "Save the marks", session.document().fileName() + "-marks", "csv")
                        .ifPresent(table -> session.editor().withWork(work -> {
                            var marking = new FolderMarking(owner, folder);
                            jobs.write(
                                    table,
                                    (file, progress) -> marking.markAll(work.toDocument(), table, file, progress));
                        })));
    }

    /** Runs in the background. */
    private void markAll(ScenarioDocument task, Path table, OutputFile file, DoubleConsumer progress) {
        var files = new AnswerFiles(List.of(folder), task);
        files.inputs().check(table);
        var marker = new Marker(task);
        List<Mark> marks = files.markAll(marker, mark -> Platform.runLater(() -> add(mark)), progress);
        Mark.writeTable(marker.task(), marks, file);
        Platform.runLater(() -> finish(marks, files.notes()));
    }

    private void add(Mark mark) {
        addLine(mark.file() + ": " + mark.result());
        mark.reasons().forEach(reason -> addLine("    " + reason));
        summary.setText("Marked so far: " + ++marked + ". If you close this list, the marking goes on.");
        if (marked == 1) {
            show();
        }
    }

    private void finish(List<Mark> marks, List<Problem> notes) {
        notes.forEach(note -> addLine(note.toString()));
        summary.setText(marks.stream().filter(Mark::passes).count() + " of " + marks.size() + " passed.");
        show();
    }

    private void addLine(String line) {
        list.appendText(line.replace(folder + File.separator, "") + "\n");
    }

    /** This does nothing while a dialog is open, so the list opens again only if the user has closed it. */
    private void show() {
        if (!owner.getScene().getRoot().isDisabled()) {
            Dialogs.ask(owner, "Marks", content, Map.of(ButtonType.CLOSE, () -> {}));
        }
    }
}
