package sandlab.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.RunTotals;
import sandlab.experiment.RunWarnings;
import sandlab.experiment.recording.Recorder;
import sandlab.io.FileFormat;
import sandlab.io.ProtectedFiles;
import sandlab.palette.Symbols;
import sandlab.reader.pattern.RleWriter;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Scenario;
import sandlab.sim.EndReason;
import sandlab.sim.Pipeline;
import sandlab.sim.Room;
import sandlab.sim.Simulation;
import sandlab.sim.Starter;
import sandlab.sim.Timeline;
import sandlab.text.Location;

/** The {@code run} command, which runs a scenario without a window and writes the requested files. */
@Command(name = "run", description = "Runs a scenario without a window.")
final class RunCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = ScenarioOptions.FILE)
    private String file = "";

    @Option(names = "--json", description = "Prints the result as JSON.")
    private boolean json;

    @Option(names = "--grid", paramLabel = "F", description = "Writes the final grid as text, one symbol per cell.")
    private @Nullable Path grid;

    @Option(names = "--csv", paramLabel = "F", description = "Writes a CSV row for each step.")
    private @Nullable Path csv;

    @Option(
            names = "--chunk-csv",
            paramLabel = "F",
            description = "Writes a CSV row for each awake chunk in each step.")
    private @Nullable Path chunkCsv;

    @Option(
            names = "--save",
            paramLabel = "F",
            description =
                    "Writes a checkpoint, which can be opened like a scenario. A name that ends in .rle gets a pattern.")
    private @Nullable Path save;

    @Mixin
    private PictureFlags pictures;

    @Mixin
    private RecordingFlags recordings;

    @Mixin
    private ScenarioOptions options;

    @Override
    public void run() {
        ScenarioDocument document = options.open(file);
        Scenario scenario = document.scenario();
        noteUnusedOverrides(document);

        RunReport report;

        try (var outputs = new OutputFiles(List.of(document));
                var timeline = save == null ? new Timeline(start(scenario), 0) : Timeline.forSaving(start(scenario))) {
            Simulation run = timeline.run();
            pictures.writeAtEnd(run, document.view(), recordings.every(), outputs, err());
            if (save != null) {
                saveAtEnd(save, document, timeline, outputs);
            }
            outputs.writeAtEnd(
                    grid,
                    FileFormat.TEXT,
                    output -> Symbols.rows(run.cells(), scenario.materials()).forEach(output::writeLine));

            report = simulate(timeline, document, outputs);
        }
        if (json) {
            out().println(JsonReport.of(report));
        } else {
            report.print(out());
        }
    }

    private void saveAtEnd(Path path, ScenarioDocument document, Timeline timeline, OutputFiles outputs) {
        Simulation run = timeline.run();
        if (FileFormat.RLE.isEndingOf(path)) {
            var pattern = new RleWriter(run.scenario(), Location.of(path.toString()));
            outputs.writeLast(
                    path, FileFormat.RLE, false, output -> output.writeLine(pattern.write(run.cells(), run.step())));
        } else {
            // The only input that may be replaced is a checkpoint.
            boolean replacesInput =
                    run.scenario().checkpoint().isPresent() && ProtectedFiles.isSameFile(path, Path.of(file));
            outputs.writeLast(
                    path,
                    FileFormat.JSON,
                    replacesInput,
                    output -> checkpoint(document, timeline).writeTo(output));
        }
    }

    private static Simulation start(Scenario scenario) {
        int replayed = scenario.checkpoint().map(Checkpoint::stepsToReplay).orElse(0);
        try (var progress = new Progress("replay", replayed)) {
            return new Starter(scenario, Pipeline.of(scenario.automaton()), progress::advance).start();
        }
    }

    private void noteUnusedOverrides(ScenarioDocument document) {
        var unused = new UnusedOverrides(err());
        unused.noteReplaced(document);
        pictures.noteUnused(err());
        recordings.noteUnused(err(), pictures.writesGif());
        // A checkpoint stores the other overrides, so with --save they all have an effect.
        if (save == null) {
            unused.noteUnread(document, "run", "sweep", "notes");
            pictures.unusedView().forEach(path -> unused.noteUnread(document, "run", path));
        }
    }

    /**
     * Returns a checkpoint without the flags for steps, mode and threads, which apply only to this run. Mode and
     * threads are kept if {@code wakeNeighbours} is off, because the mode then changes the result.
     */
    private static ScenarioDocument checkpoint(ScenarioDocument document, Timeline timeline) {
        boolean modeMatters = !document.scenario().engine().wakeNeighbours();
        Set<String> dropped = modeMatters ? Set.of("steps") : Set.of("steps", "engine.mode", "engine.threads");
        return document.withoutOverridesOf(dropped).withCheckpoint(timeline);
    }

    private RunReport simulate(Timeline timeline, ScenarioDocument document, OutputFiles outputs) {
        Simulation run = timeline.run();
        var tables = new StepTables(run, outputs.open(csv, FileFormat.CSV), outputs.open(chunkCsv, FileFormat.CSV));
        List<Recorder> recorders = recordings.start(run, document, outputs);
        try (var progress = new Progress("run", Math.max(0, run.scenario().steps() - run.step()))) {
            var totals = new RunTotals(run);
            tables.writeHeadings();
            while (!run.isFinished()) {
                timeline.advance();
                totals.addLastStep();
                tables.writeLastStep(totals.isWarmingUp());
                recorders.forEach(Recorder::afterStep);
                progress.advance();
            }
            RunWarnings.of(run).forEach(warning -> err().println("Warning: " + warning));
            recorders.forEach(recorder -> recorder.finish().ifPresent(note -> err().println("Note: " + note)));
            if (run.endReason().equals(Optional.of(EndReason.EDGE))) {
                err().println("Note: " + Room.tooLarge(run.step()) + ".");
            }
            outputs.commit();
            return RunReport.of(totals);
        }
    }
}
