package sandlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for files. Tests answer in the user's place. */
public interface FileDialogs {
    Optional<Path> toOpen();

    /** {@code extensions} have no dot, and the first is that of the suggested name. */
    Optional<Path> toSave(String title, String suggestedName, List<String> extensions);
}
