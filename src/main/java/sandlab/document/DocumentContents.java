package sandlab.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.json.WholeFormula;
import sandlab.reader.Parameter;
import sandlab.reader.ScenarioReader;
import sandlab.scenario.Note;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.text.Problem;

/** Everything that a scenario file holds, after it has been checked: the scenario, and how to show and sweep it. */
record DocumentContents(
        Scenario scenario,
        List<Parameter> parameters,
        Map<String, Double> parameterValues,
        Map<String, WholeFormula> wholeFormulas,
        View view,
        List<Note> notes,
        SweepSpec sweep,
        Optional<Task> task,
        List<Problem> warnings) {
    static DocumentContents read(Json tree, String source, ScenarioReader reader) {
        return Value.readAll(tree, fields -> read(fields, source, reader));
    }

    private static DocumentContents read(Fields fields, String source, ScenarioReader reader) {
        ScenarioReader.Result result = reader.read(fields, source);
        Scenario scenario = result.scenario();
        Map<String, WholeFormula> wholeFormulas = fields.wholeFormulas();
        // A saved world is read apart, because the scenario must open even if that world is damaged.
        fields.has(SavedSection.KEY);
        View view =
                fields.object("view", section -> View.read(section, scenario)).orElse(View.NONE);

        List<Note> notes = NoteFormat.readAll(fields, scenario);
        SweepSpec sweep = fields.object("sweep", section -> SweepSpec.read(section, scenario.probes()))
                .orElse(SweepSpec.NONE);
        Optional<Task> task = TaskFormat.read(fields, scenario);
        fields.optional("parameters", value -> value).ifPresent(Value::reportUnusedOverrides);
        return new DocumentContents(
                scenario,
                result.parameters(),
                fields.parameters(),
                wholeFormulas,
                view,
                notes,
                sweep,
                task,
                fields.warnings());
    }
}
