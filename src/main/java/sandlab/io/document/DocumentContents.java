package sandlab.io.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.reader.Parameter;
import sandlab.reader.ScenarioReader;
import sandlab.reader.checkpoint.PastChanges;
import sandlab.scenario.Note;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.text.InputException;
import sandlab.text.Problem;

/** Everything that a scenario file holds, after it has been checked: the scenario, and how to show and sweep it. */
record DocumentContents(
        Scenario scenario,
        List<Parameter> parameters,
        Map<String, Double> parameterValues,
        View view,
        List<Note> notes,
        SweepSpec sweep,
        Optional<Task> task,
        List<Problem> warnings) {
    /** {@code original} reads the same file without its overrides. It gives nothing if there are no overrides. */
    static DocumentContents read(
            Fields fields, String source, ScenarioReader reader, Supplier<Optional<Scenario>> original) {
        ScenarioReader.Result result = reader.read(fields, source);
        Scenario scenario = result.scenario();
        PastChanges.report(fields, scenario, () -> ifValid(original));
        View view =
                fields.object("view", section -> View.read(section, scenario)).orElse(View.NONE);

        List<Note> notes = NoteFormat.readAll(fields, scenario);
        SweepSpec sweep = fields.object("sweep", section -> SweepSpec.read(section, scenario.probes()))
                .orElse(SweepSpec.NONE);
        Optional<Task> task = TaskFormat.read(fields, scenario);
        fields.optional("parameters", value -> value).ifPresent(Value::reportUnusedOverrides);
        return new DocumentContents(
                scenario, result.parameters(), fields.parameters(), view, notes, sweep, task, fields.warnings());
    }

    /** An override may have mended a mistake in the file, so the file alone may be invalid. */
    private static Optional<Scenario> ifValid(Supplier<Optional<Scenario>> original) {
        try {
            return original.get();
        } catch (InputException e) {
            return Optional.empty();
        }
    }
}
