package sandlab.ui.files;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for files. Tests answer in the user's place. */
public interface FileDialogs {
    Optional<Path> askToOpen();

    /** The extension has no dot, and the answer ends in it. */
    Optional<Path> askToSave(String title, String suggestedName, String extension);
}
