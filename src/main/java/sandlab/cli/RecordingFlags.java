package sandlab.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.recording.Recorder;
import sandlab.experiment.recording.Recording;
import sandlab.io.FileFormat;
import sandlab.sim.Simulation;

/** The flags of {@code run} that record data for NumPy and pandas. */
final class RecordingFlags {
    @Option(
            names = "--frames",
            paramLabel = "F",
            description = "Writes the cells of every Nth step as a NumPy .npz file.")
    private @Nullable Path frames;

    @Option(
            names = "--fields",
            paramLabel = "F",
            description = "Writes each cell's mean occupancy and flow as a NumPy .npz file.")
    private @Nullable Path fields;

    @Option(names = "--avalanches", paramLabel = "F", description = "Writes a CSV row for each avalanche.")
    private @Nullable Path avalanches;

    @Option(names = "--every", paramLabel = "N", description = "The steps between two frames of --frames and --gif.")
    private @Nullable String every;

    @Option(
            names = "--from",
            paramLabel = "N",
            description = "The first step that counts for --fields and --avalanches.")
    private @Nullable String from;

    Optional<Integer> every() {
        return ScenarioOptions.wholeNumber("--every", every, 1, Integer.MAX_VALUE);
    }

    /** Opens the files, and starts to record the run. */
    List<Recorder> start(Simulation run, ScenarioDocument document, OutputFiles outputs) {
        int first = ScenarioOptions.wholeNumber("--from", from, 0, Integer.MAX_VALUE)
                .orElse(0);
        var request = new Recording.Request(document, every().orElse(1), first);
        List<Recorder> recorders = new ArrayList<>();
        outputs.open(avalanches, FileFormat.CSV)
                .ifPresent(file -> recorders.add(Recording.AVALANCHES.start(run, request, file)));
        outputs.open(fields, FileFormat.NPZ)
                .ifPresent(file -> recorders.add(Recording.FIELDS.start(run, request, file)));
        outputs.open(frames, FileFormat.NPZ)
                .ifPresent(file -> recorders.add(Recording.FRAMES.start(run, request, file)));
        return recorders;
    }

    void noteUnused(PrintWriter err, boolean writesGif) {
        if (every != null && frames == null && !writesGif) {
            err.println("Note: --every has no effect without --frames or --gif.");
        }
        if (from != null && fields == null && avalanches == null) {
            err.println("Note: --from has no effect without --fields or --avalanches.");
        }
    }
}
