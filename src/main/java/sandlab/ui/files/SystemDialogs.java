package sandlab.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import sandlab.io.document.ScenarioDocument;

/** The desktop's own file dialogs. Each starts in the folder that the last one ended in. */
public final class SystemDialogs implements FileDialogs {
    private final Stage owner;
    private Path folder;

    public SystemDialogs(Stage owner, ScenarioDocument first) {
        this.owner = owner;
        folder = first.isFromFile()
                ? folderOf(Path.of(first.source()))
                : Path.of("").toAbsolutePath();
    }

    @Override
    public Optional<Path> toOpen() {
        var dialog = new FileChooser();
        dialog.setTitle("Open a scenario or a checkpoint");
        dialog.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Scenarios and checkpoints", "*.json", "*.JSON"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        return show(dialog, dialog::showOpenDialog);
    }

    @Override
    public Optional<Path> toSave(String title, String suggestedName, List<String> extensions) {
        var dialog = new FileChooser();
        dialog.setTitle(title);
        dialog.setInitialFileName(suggestedName + "." + extensions.get(0));
        extensions.forEach(extension -> dialog.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(extension.toUpperCase(Locale.ROOT), "*." + extension)));
        return show(dialog, dialog::showSaveDialog);
    }

    private Optional<Path> show(FileChooser dialog, Function<Window, @Nullable File> showing) {
        dialog.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        boolean maximised = owner.isMaximized();
        Optional<Path> chosen = Optional.ofNullable(showing.apply(owner)).map(File::toPath);
        // On Linux a modal dialog takes its owner out of that state.
        owner.setMaximized(maximised);
        folder = chosen.map(SystemDialogs::folderOf).orElse(folder);
        return chosen;
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }
}
