package sandlab.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The files that a command or an export reads. None of its outputs may replace one of them. */
public record ProtectedFiles(Set<Path> paths) {
    public static final ProtectedFiles NONE = new ProtectedFiles(Set.of());

    public ProtectedFiles plus(ProtectedFiles other) {
        return new ProtectedFiles(
                Stream.concat(paths.stream(), other.paths.stream()).collect(Collectors.toSet()));
    }

    /**
     * Returns a copy that allows one file to be replaced. Saving a scenario over its own file needs this. A pattern
     * stays protected, because what is saved is JSON.
     */
    public ProtectedFiles without(Path allowed) {
        return new ProtectedFiles(paths.stream()
                .filter(path -> !isSameFile(path, allowed) || ScenarioFile.isPattern(path))
                .collect(Collectors.toSet()));
    }

    /** Throws an {@link InputException} if writing to {@code output} would replace one of the files. */
    public void check(Path output) {
        for (Path input : paths) {
            if (isSameFile(input, output)) {
                throw new InputException(
                        Location.of(output.toString()),
                        "writing this file would replace the input " + input + "; choose another name");
            }
        }
    }

    /** Returns whether two paths lead to one file that exists. Links are followed. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.exists(one) && Files.isSameFile(one, other);
        } catch (IOException otherDoesNotExist) {
            return false;
        }
    }
}
