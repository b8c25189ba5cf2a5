package sandlab.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sandlab.io.OutputFile;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The files that one command writes. No existing file is replaced until all the new files are complete. */
final class OutputFiles implements AutoCloseable {
    private final List<Runnable> finalWrites = new ArrayList<>();
    private final List<OutputFile> opened = new ArrayList<>();
    private final Set<Path> usedPaths = new HashSet<>();

    /** Takes the command's input files, so that no output can overwrite one of them. */
    OutputFiles(List<String> scenarios) {
        scenarios.stream().map(Path::of).filter(Files::isRegularFile).forEach(input -> usedPaths.add(canonical(input)));
    }

    static boolean isSameFile(Path output, String input) {
        return canonical(output).equals(canonical(Path.of(input)));
    }

    /** Opens an output file. Returns empty if {@code path} is null, which means that the flag was not given. */
    Optional<OutputFile> open(@Nullable Path path) {
        if (path == null) {
            return Optional.empty();
        }
        if (!usedPaths.add(canonical(path))) {
            throw new InputException(
                    Location.of(path.toString()), "this file is named twice; give each output its own file");
        }
        var file = new OutputFile(path);
        opened.add(file);
        return Optional.of(file);
    }

    /** Opens an output file now, so that a bad path is reported early. {@link #commit} calls {@code writer}. */
    void writeAtEnd(@Nullable Path path, Consumer<OutputFile> writer) {
        open(path).ifPresent(file -> finalWrites.add(() -> writer.accept(file)));
    }

    void commit() {
        finalWrites.forEach(Runnable::run);
        opened.forEach(file -> file.write(OutputStream::flush));
        opened.forEach(OutputFile::commit);
    }

    @Override
    public void close() {
        opened.forEach(OutputFile::close);
    }

    private static Path canonical(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThereYet) {
            return path.toAbsolutePath().normalize();
        }
    }
}
