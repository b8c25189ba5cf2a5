package sandlab.io.document;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.reader.Parameter;
import sandlab.reader.ScenarioReader;
import sandlab.reader.ShapeReader;
import sandlab.reader.checkpoint.PastChanges;
import sandlab.scenario.Note;
import sandlab.scenario.Scenario;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;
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
        List<Problem> warnings) {
    /** {@code original} reads the same file without its overrides. It gives nothing if there are no overrides. */
    static DocumentContents read(
            Fields fields, String source, ScenarioReader reader, Supplier<Optional<Scenario>> original) {
        ScenarioReader.Result result = reader.read(fields, source);
        Scenario scenario = result.scenario();
        PastChanges.report(fields, scenario, () -> ifValid(original));
        View view =
                fields.object("view", section -> View.read(section, scenario)).orElse(View.NONE);

        List<Note> notes = fields.objects("notes", note -> note(note, scenario)).stream()
                .sorted(Comparator.comparingInt(Note::step))
                .toList();
        SweepSpec sweep = fields.object("sweep", section -> SweepSpec.read(section, scenario.probes()))
                .orElse(SweepSpec.NONE);
        fields.optional("parameters", value -> value).ifPresent(Value::reportUnusedOverrides);
        return new DocumentContents(
                scenario, result.parameters(), fields.parameters(), view, notes, sweep, fields.warnings());
    }

    /** An override may have mended a mistake in the file, so the file alone may be invalid. */
    private static Optional<Scenario> ifValid(Supplier<Optional<Scenario>> original) {
        try {
            return original.get();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static Note note(Fields note, Scenario scenario) {
        Rect world = scenario.world().bounds();
        List<String> phases = Pipeline.of(scenario.automaton()).phases().stream()
                .map(Phase::name)
                .toList();
        return new Note(
                note.required("step", "0", Value::step, 0),
                note.required("text", "\"Watch the neck.\"", Value::text, ""),
                note.optional("focus", View::area),
                note.optional("explain", value -> cellIn(world, value)),
                note.optional("phase", value -> value.choice(phases)),
                note.optional("overlays", View::overlays));
    }

    private static Point cellIn(Rect world, Value value) {
        Point cell = ShapeReader.point(value);
        if (!world.contains(cell)) {
            throw value.error(cell + " lies outside the world, which is " + world.width() + " by " + world.height());
        }
        return cell;
    }
}
