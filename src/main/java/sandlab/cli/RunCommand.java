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
import sandlab.experiment.Tally;
import sandlab.io.JsonOutput;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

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

    @Mixin
    private ScenarioOptions options;

    @Override
    public void run() {
        Scenario scenario = options.open(file).scenario();
        RunReport report;
        try (var recordings = new Recordings(List.of(file))) {
            recordings.add(grid, new Recorder.Grid());
            recordings.add(png, new Recorder.LastPicture());
            recordings.add(csv, new Recorder.StepTable());
            recordings.add(chunkCsv, new Recorder.ChunkTable());
            report = simulate(scenario, recordings);
        }
        if (json) {
            spec.commandLine().getOut().println(JsonOutput.of(report));
        } else {
            report.print(spec.commandLine().getOut());
        }
    }

    private static RunReport simulate(Scenario scenario, Recordings recordings) {
        try (var run = new Simulation(scenario);
                var progress = new Progress("run", scenario.steps())) {
            var tally = new Tally(run);
            recordings.begin(run);
            while (!run.isFinished()) {
                run.advance();
                tally.addLastStep();
                recordings.afterStep(run);
                progress.advance();
            }
            recordings.end(run);
            return RunReport.of(tally);
        }
    }
}
