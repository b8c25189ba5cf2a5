package sandlab.io.document;

import java.util.List;
import java.util.Map;
import sandlab.json.Fields;
import sandlab.reader.Parameter;
import sandlab.reader.ScenarioReader;
import sandlab.scenario.Note;
import sandlab.scenario.Scenario;

/** Everything that a scenario file holds, after it has been checked: the scenario, and how to show and sweep it. */
record DocumentContents(
        Scenario scenario,
        List<Parameter> parameters,
        Map<String, Double> parameterValues,
        View view,
        List<Note> notes,
        SweepSpec sweep) {
    static DocumentContents read(Fields fields, String source, ScenarioReader reader) {
        ScenarioReader.Result result = reader.read(fields, source);
        Scenario scenario = result.scenario();
        View view = fields.object("view", View::read).orElse(View.NONE);
        List<Note> notes = NoteReader.read(fields, scenario.world().bounds());
        SweepSpec sweep = fields.object("sweep", section -> SweepSpec.read(section, scenario.probes()))
                .orElse(SweepSpec.NONE);
        Parameter.checkOverridesAreUsed(fields);
        return new DocumentContents(scenario, result.parameters(), fields.parameters(), view, notes, sweep);
    }
}
