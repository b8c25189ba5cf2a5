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
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sandlab.io.OutputFile;
import sandlab.sim.Simulation;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The files that one command writes, some with a recorder. None replaces an older file until all are complete. */
final class OutputFiles implements AutoCloseable {
    private final Map<Recorder, OutputFile> files = new LinkedHashMap<>();
    private final List<OutputFile> opened = new ArrayList<>();
    private final Set<Path> usedPaths = new HashSet<>();

    /** No output may overwrite one of the scenarios. */
    OutputFiles(List<String> scenarios) {
        scenarios.stream().map(Path::of).filter(Files::isRegularFile).forEach(input -> usedPaths.add(canonical(input)));
    }

    static boolean isSameFile(Path output, String input) {
        return canonical(output).equals(canonical(Path.of(input)));
    }

    OutputFile open(Path path) {
        if (!usedPaths.add(canonical(path))) {
            throw new InputException(
                    Location.of(path.toString()), "this file is named twice; give each output its own");
        }
        var file = new OutputFile(path);
        opened.add(file);
        return file;
    }

    void add(@Nullable Path path, Recorder recorder) {
        if (path != null) {
            files.put(recorder, open(path));
        }
    }

    void begin(Simulation run) {
        files.forEach((recorder, file) -> recorder.begin(run, file));
    }

    void afterStep(Simulation run) {
        files.forEach((recorder, file) -> recorder.afterStep(run, file));
    }

    void end(Simulation run) {
        files.forEach((recorder, file) -> recorder.end(run, file));
        commit();
    }

    void commit() {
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
