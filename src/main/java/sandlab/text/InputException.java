package sandlab.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Something that the user gave cannot be used. The message has a line for each problem. */
public final class InputException extends RuntimeException {
    private final List<Problem> problems;

    public InputException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public InputException(Location location, String message) {
        this(List.of(new Problem(location, message)));
    }

    /** Puts a failure to read or write a file into words. */
    public static InputException cannot(String verb, Path file, IOException cause) {
        String reason;
        if (Files.isDirectory(file)) {
            reason = "it is a folder; name a file";
        } else if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else {
            reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        }
        return new InputException(Location.of(file.toString()), "cannot " + verb + " this file: " + reason);
    }

    /** Java 17 takes the letters that a path may have from the locale. */
    public static InputException noPath(InvalidPathException cause) {
        boolean asciiOnly = !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                && cause.getReason().contains("unmappable");
        return new InputException(
                Location.of(cause.getInput()),
                asciiOnly
                        ? "this system's locale has no such letters; set LC_ALL=C.UTF-8, or rename the file"
                        : "this cannot be the name of a file: " + cause.getReason());
    }

    public static InputException outOfMemory() {
        return new InputException(
                Location.of("sandlab"),
                "this does not fit in the " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB that Java may use; make the world smaller, or allow more with the environment variable"
                        + " JAVA_TOOL_OPTIONS=-Xmx8g");
    }

    public List<Problem> problems() {
        return problems;
    }
}
