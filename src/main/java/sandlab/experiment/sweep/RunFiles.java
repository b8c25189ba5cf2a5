package sandlab.experiment.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sandlab.experiment.recording.Recorder;
import sandlab.experiment.recording.Recording;
import sandlab.io.OutputFile;
import sandlab.sim.Simulation;

/** The files that one run of a sweep writes while it runs: its series of probes, and its {@link Recording}s. */
final class RunFiles implements AutoCloseable {
    private final List<OutputFile> files = new ArrayList<>();
    private final List<Recorder> recorders = new ArrayList<>();

    void start(Simulation run, Plan plan, Plan.Run planned, SweepFolder folder) {
        int every = plan.spec().every();
        if (every > 0) {
            recorders.add(SeriesFile.recorder(run, every, open(folder.seriesFile(planned))));
        }
        for (Recording kind : plan.recordings()) {
            var request = new Recording.Request(
                    plan.documentOf(planned),
                    Math.max(1, every),
                    plan.spec().data().from());
            recorders.add(kind.start(run, request, open(folder.dataFile(planned, kind))));
        }
    }

    void afterStep() {
        recorders.forEach(Recorder::afterStep);
    }

    void commit() {
        recorders.forEach(Recorder::finish);
        files.forEach(OutputFile::commit);
    }

    /** On a full disk, closing one file can fail. The drafts of the others must still be deleted. */
    @Override
    public void close() {
        if (!files.isEmpty()) {
            try {
                files.remove(0).close();
            } finally {
                close();
            }
        }
    }

    private OutputFile open(Path path) {
        var file = new OutputFile(path);
        files.add(file);
        return file;
    }
}
