package sandlab.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/** The flags shared by all commands that take a scenario. Each is an override, checked like a value in the file. */
final class ScenarioOptions {
    static final String FILE =
            "A scenario file, a pattern (such as .rle or .cells), or the name of a shipped scenario.";

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private final Set<Problem> shownWarnings = new HashSet<>();

    @Option(names = "--steps", paramLabel = "N", description = "The step to stop at.")
    private @Nullable String steps;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for all random choices.")
    private @Nullable String seed;

    @Option(names = "--mode", paramLabel = "M", description = "naive, dirty-rect or bitwise.")
    private @Nullable String mode;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The threads per step, or in a sweep the number of parallel runs. bench takes a list.")
    private @Nullable String threads;

    @Option(names = "--chunk-size", paramLabel = "N", description = "The side of a chunk in cells, from 8 to 256.")
    private @Nullable String chunkSize;

    @Option(names = "--set", paramLabel = "PATH=VALUE", description = "Overrides any value, as in engine.chunkSize=32.")
    private List<String> assignments = new ArrayList<>();

    ScenarioDocument open(String file) {
        return open(file, threads);
    }

    /** Opens the file once for each entry in the comma-separated list of {@code --threads}. */
    List<ScenarioDocument> openForEachThreadCount(String file) {
        if (threads == null) {
            return List.of(open(file));
        }
        return Arrays.stream(threads.split(",", -1))
                .map(count -> open(file, count))
                .toList();
    }

    /** Returns the mode set by {@code --mode} or {@code --set}, if any. Throws if {@code --modes} is also given. */
    Optional<String> mode(List<String> modes) {
        Optional<Setting> asked = settings(null).stream()
                .filter(setting -> setting.path().equals("engine.mode"))
                .reduce((first, last) -> last);
        if (asked.isPresent() && !modes.isEmpty()) {
            throw new InputException(Location.of(asked.get().origin()), "--modes is also given; keep one of the two");
        }
        return asked.map(Setting::value);
    }

    static Scenario inMode(ScenarioDocument document, String mode) {
        return document.with(List.of(new Setting("--modes " + mode, "engine.mode", mode)))
                .scenario();
    }

    private ScenarioDocument open(String file, @Nullable String threadCount) {
        ScenarioDocument document = ScenarioDocument.open(file).with(settings(threadCount));
        printWarnings(document);

        if (steps != null && document.scenario().steps() < document.scenario().firstStep()) {
            throw new InputException(
                    Location.of("--steps " + steps),
                    "this checkpoint is already at step " + document.scenario().firstStep()
                            + ", and --steps is the step to stop at");
        }
        return document;
    }

    void printWarnings(ScenarioDocument document) {
        try {
            document.warnings().stream()
                    .map(warning -> new Problem(warning.location(), "warning: " + warning.message()))
                    .filter(shownWarnings::add)
                    .forEach(command.commandLine().getErr()::println);
        } catch (InputException reportedLater) {
            // The command may still add overrides that mend the document. If not, it meets these problems itself.
        }
    }

    private List<Setting> settings(@Nullable String threadCount) {
        List<Setting> settings = new ArrayList<>();
        assignments.forEach(assignment -> settings.add(Setting.parse("--set " + assignment, assignment)));
        add(settings, "--steps", "steps", steps);
        add(settings, "--seed", "seed", seed);
        add(settings, "--mode", "engine.mode", mode);
        add(settings, "--threads", "engine.threads", threadCount);
        add(settings, "--chunk-size", "engine.chunkSize", chunkSize);
        return settings;
    }

    /** Returns {@code --threads} as an override, and leaves it out of the scenarios that are opened afterwards. */
    Optional<Setting> takeThreads() {
        Optional<Setting> taken =
                Optional.ofNullable(threads).map(count -> new Setting("--threads " + count, "engine.threads", count));
        threads = null;
        return taken;
    }

    static void add(List<Setting> settings, String flag, String path, @Nullable String value) {
        if (value != null) {
            settings.add(new Setting(flag + " " + value, path, value));
        }
    }

    /** Reads the value of a flag as a number in a scenario is read, with the same messages. Empty if it was not given. */
    static Optional<Integer> wholeNumber(String flag, @Nullable String value, int min, int max) {
        String key = flag.replaceFirst("^--", "");
        return Optional.ofNullable(value)
                .map(text -> Json.of(Json.members(key, new Setting(flag + " " + text, key, text).writtenValue())))
                .map(json -> Value.readAll(json, fields -> fields.integer(key, min, max, min)));
    }
}
