package sandlab.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.experiment.RunTotals;
import sandlab.experiment.RunWarnings;
import sandlab.experiment.recording.Recorder;
import sandlab.io.OutputFile;
import sandlab.io.ProtectedFiles;
import sandlab.palette.Symbols;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Scenario;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.sim.Starter;
import sandlab.sim.Timeline;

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
            description = "Writes a checkpoint, which can be opened like a scenario.")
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
            pictures.writeAtEnd(run, document.view(), recordings.every(), outputs);
            Consumer<OutputFile> saving =
                    output -> checkpoint(document, timeline).writeTo(output);
            // The only input that may be replaced is a checkpoint, by --save.
            if (save != null) {
                outputs.writeLast(
                        save,
                        scenario.checkpoint().isPresent() && ProtectedFiles.isSameFile(save, Path.of(file)),
                        saving);
            }
            outputs.writeAtEnd(
                    grid,
                    output -> Symbols.rows(run.cells(), scenario.materials()).forEach(output::writeLine));

            report = simulate(timeline, document, outputs);
        }
        if (json) {
            out().println(JsonReport.of(report));
        } else {
            report.print(out());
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
            unused.noteUnread(document, "run", "sweep", "notes", pictures.writesGif() ? "view.panes" : "view");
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
        var tables = new StepTables(run, outputs.open(csv), outputs.open(chunkCsv));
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
            outputs.commit();
            return RunReport.of(totals);
        }
    }
}
