package sandlab.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.NamedFiles;
import sandlab.io.FileFormat;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The files that one command writes. No existing file is replaced until all the new files, except those of {@link #writeLast}, are complete. */
final class OutputFiles implements AutoCloseable {
    private final List<Runnable> finalWrites = new ArrayList<>();
    private final List<OutputFile> opened = new ArrayList<>();
    private final Map<OutputFile, Consumer<OutputFile>> lastWrites = new LinkedHashMap<>();
    private final Set<Path> usedPaths = new HashSet<>();
    private final List<ScenarioDocument> scenarios;

    /** Takes the command's scenarios, so that no output can replace their files, images or patterns. */
    OutputFiles(List<ScenarioDocument> scenarios) {
        this.scenarios = scenarios;
    }

    /** Opens an output file. Returns empty if {@code path} is null, which means that the flag was not given. */
    Optional<OutputFile> open(@Nullable Path path, FileFormat format) {
        return Optional.ofNullable(path).map(given -> open(given, format, this::inputs));
    }

    /** Opens an output file now, so that a bad path is reported early. {@link #commit} calls {@code writer}. */
    void writeAtEnd(@Nullable Path path, FileFormat format, Consumer<OutputFile> writer) {
        open(path, format).ifPresent(file -> finalWrites.add(() -> writer.accept(file)));
    }

    /**
     * Opens an output file now, and writes it after all the others have been kept. It is for a file that may turn out to be too large.
     *
     * @param replacesInput whether the file is meant to replace the input of the same path
     */
    void writeLast(Path path, FileFormat format, boolean replacesInput, Consumer<OutputFile> writer) {
        OutputFile file = open(path, format, () -> replacesInput ? inputs().without(path) : inputs());
        lastWrites.put(file, writer);
    }

    private OutputFile open(Path path, FileFormat format, Supplier<ProtectedFiles> kept) {
        // Finding the inputs reads every pane's scenario, so it is done only if there is a file to replace.
        if (Files.exists(path)) {
            kept.get().check(path);
        }
        format.check(path);
        if (!usedPaths.add(canonical(path.toAbsolutePath()))) {
            throw new InputException(
                    Location.of(path.toString()), "this file is named twice; give each output its own file");
        }
        var file = new OutputFile(path);
        opened.add(file);
        return file;
    }

    private ProtectedFiles inputs() {
        return scenarios.stream().map(NamedFiles::of).reduce(ProtectedFiles.NONE, ProtectedFiles::plus);
    }

    void commit() {
        finalWrites.forEach(Runnable::run);
        List<OutputFile> first =
                opened.stream().filter(file -> !lastWrites.containsKey(file)).toList();
        first.forEach(file -> file.write(OutputStream::flush));
        first.forEach(OutputFile::commit);
        lastWrites.forEach((file, writer) -> writer.andThen(OutputFile::commit).accept(file));
    }

    @Override
    public void close() {
        opened.forEach(OutputFile::close);
    }

    /** Follows the links in an absolute path, as far as the path exists. */
    private static Path canonical(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThereYet) {
            Path parent = path.getParent();
            return parent == null ? path : canonical(parent).resolve(path.getFileName());
        }
    }
}
