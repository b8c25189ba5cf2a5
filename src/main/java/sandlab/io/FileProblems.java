package sandlab.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Turns Java's exceptions about files into messages for the user. */
public final class FileProblems {
    public static final String MISSING = "no such file or folder";

    private FileProblems() {}

    /** Returns the error for a failed file operation. {@code verb} is the operation, such as "read" or "write". */
    public static InputException cannot(String verb, Path file, IOException cause) {
        String reason;
        if (Files.isDirectory(file)) {
            reason = "it is a folder; give the path of a file";
        } else if (cause instanceof NoSuchFileException) {
            reason = MISSING;
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else {
            reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        }
        return new InputException(Location.of(file.toString()), "cannot " + verb + " this file: " + reason);
    }

    /** Returns the error for an invalid path. In Java 17, the locale decides which characters a path may have. */
    public static InputException invalidPath(InvalidPathException cause) {
        boolean asciiOnly = !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                && cause.getReason().contains("unmappable");
        return new InputException(
                Location.of(cause.getInput()),
                asciiOnly
                        ? "the locale cannot encode this path; set LC_ALL=C.UTF-8, or rename the file"
                        : "this is not a valid file name: " + cause.getReason());
    }
}
