package sandlab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sandlab.io.InputException;
import sandlab.io.Location;
import sandlab.io.OutputFile;
import sandlab.sim.Simulation;

/** The files that one run writes, each with its recorder. None replaces an older file until all are complete. */
final class Recordings implements AutoCloseable {
    private final Map<Recorder, OutputFile> files = new LinkedHashMap<>();
    private final Set<Path> taken = new HashSet<>();

    /** @param input the scenario, which no output may overwrite */
    Recordings(Path input) {
        if (Files.isRegularFile(input)) {
            taken.add(identity(input));
        }
    }

    void add(@Nullable Path path, Recorder recorder) {
        if (path == null) {
            return;
        }
        if (!taken.add(identity(path))) {
            throw new InputException(
                    Location.of(path.toString()), "this file is named twice; give each output its own");
        }
        files.put(recorder, new OutputFile(path));
    }

    void begin(Simulation run) {
        files.forEach((recorder, file) -> recorder.begin(run, file));
    }

    void afterStep(Simulation run) {
        files.forEach((recorder, file) -> recorder.afterStep(run, file));
    }

    void end(Simulation run) {
        files.forEach((recorder, file) -> recorder.end(run, file));
        files.values().forEach(OutputFile::commit);
    }

    @Override
    public void close() {
        files.values().forEach(OutputFile::close);
    }

    private static Path identity(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThereYet) {
            return path.toAbsolutePath().normalize();
        }
    }
}
