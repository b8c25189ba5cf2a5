package sandlab.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Scene;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import sandlab.io.ScenarioDocument;
import sandlab.ui.session.Session;

/** The ways in which a user's file gets into the window: a dialog, a drop, or once more after an edit. */
final class FileOpener {
    private final Session session;
    private final Function<Optional<Path>, Optional<Path>> chooser;
    private final ScenarioDocument first;
    private Optional<Path> last;

    /** @param chooser asks for a file, given the last one */
    FileOpener(Session session, Function<Optional<Path>, Optional<Path>> chooser) {
        this.session = session;
        this.chooser = chooser;
        first = session.setup().get().document();
        last = Optional.of(Path.of(first.source())).filter(Files::isRegularFile);
    }

    static Optional<Path> showDialog(Stage owner, Optional<Path> near) {
        var dialog = new FileChooser();
        dialog.setTitle("Open a scenario");
        dialog.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Scenarios", "*.json", "*.JSON"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        Path folder = near.map(file -> file.toAbsolutePath().getParent())
                .filter(Files::isDirectory)
                .orElse(Path.of("").toAbsolutePath());
        dialog.setInitialDirectory(folder.toFile());
        boolean maximised = owner.isMaximized();
        File chosen = dialog.showOpenDialog(owner);
        // On Linux a modal dialog takes its owner out of that state.
        owner.setMaximized(maximised);
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    void ask() {
        chooser.apply(last).ifPresent(this::open);
    }

    void reopen() {
        last.ifPresentOrElse(this::open, this::ask);
    }

    void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            Optional<File> dropped = event.getDragboard().getFiles().stream().findFirst();
            dropped.map(File::toPath).ifPresent(this::open);
            event.setDropCompleted(dropped.isPresent());
        });
    }

    private void open(Path file) {
        last = Optional.of(file);
        // The file that was named on the command line keeps the flags that came with it.
        session.open(() -> ScenarioDocument.read(file)
                .with(file.toString().equals(first.source()) ? first.overrides() : List.of()));
    }
}
