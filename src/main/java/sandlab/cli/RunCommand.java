package sandlab.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sandlab.experiment.RunTotals;
import sandlab.io.JsonOutput;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

@Command(name = "run", description = "Runs a scenario without a window.")
final class RunCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = ScenarioOptions.FILE)
    private String file = "";

    @Option(names = "--json", description = "Prints the result as JSON.")
    private boolean json;

    @Option(names = "--grid", paramLabel = "F", description = "Writes the last state, a line of symbols for each row.")
    private @Nullable Path grid;

    @Option(names = "--png", paramLabel = "F", description = "Writes the last state as a picture.")
    private @Nullable Path png;

    @Option(names = "--csv", paramLabel = "F", description = "Writes a row for each step.")
    private @Nullable Path csv;

    @Option(names = "--chunk-csv", paramLabel = "F", description = "Writes a row for each awake chunk in each step.")
    private @Nullable Path chunkCsv;

    @Option(names = "--gif", paramLabel = "F", description = "Writes the run as an animated picture.")
    private @Nullable Path gif;

    @Option(names = "--save", paramLabel = "F", description = "Writes a checkpoint, which opens as a scenario does.")
    private @Nullable Path save;

    @Mixin
    private ScenarioOptions options;

    @Override
    public void run() {
        ScenarioDocument document = options.open(file);
        Scenario scenario = document.scenario();
        // A checkpoint may be brought up to date in its own file.
        boolean overwritesInput =
                save != null && scenario.checkpoint().isPresent() && OutputFiles.isSameFile(save, file);
        RunReport report;
        try (var outputs = new OutputFiles(overwritesInput ? List.of() : List.of(file));
                var timeline =
                        new Timeline(scenario, List.of(), needsSnapshots(scenario) ? Timeline.defaultBudget() : 0)) {
            outputs.add(gif, new Recorder.Animation(document.view()));
            outputs.add(save, new Recorder.SavedState(document, timeline));
            outputs.add(grid, new Recorder.Grid());
            outputs.add(png, new Recorder.LastPicture());
            outputs.add(csv, new Recorder.StepTable());
            outputs.add(chunkCsv, new Recorder.ChunkTable());
            report = simulate(timeline, outputs);
        }
        if (json) {
            spec.commandLine().getOut().println(JsonOutput.of(report));
        } else {
            report.print(spec.commandLine().getOut());
        }
    }

    /** Without bodies, a checkpoint can be made of any step as it is. */
    private boolean needsSnapshots(Scenario scenario) {
        return save != null && scenario.allBodies().findAny().isPresent();
    }

    private static RunReport simulate(Timeline timeline, OutputFiles outputs) {
        Simulation run = timeline.run();
        try (var progress = new Progress("run", Math.max(0, run.scenario().steps() - run.step()))) {
            var totals = new RunTotals(run);
            outputs.begin(run);
            while (!run.isFinished()) {
                timeline.advance();
                totals.addLastStep();
                outputs.afterStep(run);
                progress.advance();
            }
            outputs.end(run);
            return RunReport.of(totals);
        }
    }
}
