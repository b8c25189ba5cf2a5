package sandlab.experiment.recording;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Rect;
import sandlab.io.NpzWriter;
import sandlab.io.OutputFile;
import sandlab.io.Version;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The kinds of data that {@code run} and {@code sweep} can record. */
public enum Recording {
    FRAMES(".npz"),
    FIELDS(".npz"),
    AVALANCHES(".csv");

    /**
     * What a recorder needs to know.
     *
     * @param document the scenario with its overrides. The file gets a copy, so that it says what made it
     * @param every the number of steps between two frames
     * @param from the first step that counts for the fields and the avalanches
     */
    public record Request(ScenarioDocument document, int every, int from) {}

    public final String extension;

    Recording(String extension) {
        this.extension = extension;
    }

    /** Starts to record a run, at its current step. */
    public Recorder start(Simulation run, Request request, OutputFile file) {
        check(run.scenario(), request.from);
        return switch (this) {
            case FRAMES -> new FrameRecorder(run, request, file);
            case FIELDS -> new FieldRecorder(run, request, file);
            case AVALANCHES -> new AvalancheRecorder(run, request.from, file);
        };
    }

    /** Throws if a scenario can give no such data. */
    public void check(Scenario scenario, int from) {
        var place = Location.of("--" + EnumNames.of(this));
        if (this == AVALANCHES && !scenario.automaton().anyStageWaitsForRest()) {
            throw new InputException(
                    place,
                    "an avalanche is started by a stage with \"when\": \"rest\", and this scenario has none; the scenario sandpile is an example");
        } else if (this != FRAMES && Math.max(from, scenario.firstStep()) >= scenario.steps()) {
            throw new InputException(
                    place,
                    "this would count the steps from " + Math.max(from, scenario.firstStep())
                            + " on, but the run ends at step " + scenario.steps()
                            + "; make --from smaller, or --steps larger");
        }
    }

    /** Adds to a file what made the data, and where in the world its first cell is. With the text {@code scenario}, the run can be repeated. */
    static void addOrigin(NpzWriter npz, ScenarioDocument document, Rect area) throws IOException {
        npz.addLongs("corner", LongStream.of(area.x(), area.y()), 2);
        npz.addTexts(
                "scenario", List.of(document.withoutSavedWorld().selfContained().text()));
        npz.addLongs("seed", LongStream.of(document.scenario().seed()));
        npz.addLongs("model", LongStream.of(document.scenario().model()));
        npz.addTexts("version", List.of(Version.number()));
    }
}
