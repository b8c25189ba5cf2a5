package sandlab.ui.files;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user to choose files. Tests replace the real dialogs with a stub. */
public interface FileDialogs {
    Optional<Path> askToOpen();

    Optional<Path> askForFolder(String title);

    /** Returns a path that ends in {@code extension} (given without a dot), or empty if the user cancels. */
    Optional<Path> askToSave(String title, String suggestedName, String extension);
}
