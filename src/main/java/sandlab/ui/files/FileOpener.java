package sandlab.ui.files;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.TransferMode;
import javafx.stage.Window;
import sandlab.document.ScenarioDocument;
import sandlab.io.ProtectedFiles;
import sandlab.json.Setting;
import sandlab.session.Patterns;
import sandlab.session.Session;
import sandlab.text.InputException;

/** Opens a scenario from a file dialog, a dropped file, the gallery or the New World dialog. */
public final class FileOpener {
    private final Session session;
    private final FileDialogs dialogs;
    private final FileSaver saver;
    private final ScenarioDocument first;
    private List<Setting> firstOverrides;
    private Optional<Path> lastFile;

    public FileOpener(Session session, FileDialogs dialogs, FileSaver saver) {
        this.session = session;
        this.dialogs = dialogs;
        this.saver = saver;
        first = session.setup().get().opened();
        firstOverrides = first.overrides();
        lastFile = Optional.of(Path.of(first.source())).filter(file -> first.isFromFile());
        saver.onSaved(file -> {
            lastFile = Optional.of(file);
            firstOverrides = isFirst(file) ? List.of() : firstOverrides;
        });
    }

    public void open(Supplier<ScenarioDocument> reader) {
        saver.confirmLeaving(() -> session.open(reader));
    }

    /** Pastes the pattern that is in the clipboard. */
    public void paste() {
        try {
            Patterns.paste(
                            session,
                            Objects.requireNonNullElse(
                                    Clipboard.getSystemClipboard().getString(), ""))
                    .ifPresent(document -> open(() -> document));
        } catch (InputException e) {
            session.report(e);
        }
    }

    public void ask() {
        dialogs.askToOpen().ifPresent(this::openFile);
    }

    public void reopen() {
        lastFile.ifPresentOrElse(this::openFile, this::ask);
    }

    public void askForNewWorld(Window owner) {
        new NewWorldDialog().show(owner, world -> open(() -> world));
    }

    public void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            Optional<File> dropped = event.getDragboard().getFiles().stream().findFirst();
            dropped.map(File::toPath).ifPresent(this::openFile);
            event.setDropCompleted(dropped.isPresent());
        });
    }

    public void openFile(Path file) {
        lastFile = Optional.of(file);
        // The file that was named on the command line keeps the overrides given there, until it is saved.
        saver.confirmLeaving(() -> {
            List<Setting> overrides = isFirst(file) ? firstOverrides : List.of();
            session.open(() -> ScenarioDocument.read(file).with(overrides));
        });
    }

    private boolean isFirst(Path file) {
        return first.isFromFile() && ProtectedFiles.isSameFile(file, Path.of(first.source()));
    }
}
