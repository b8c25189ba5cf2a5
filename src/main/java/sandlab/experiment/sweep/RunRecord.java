package sandlab.experiment.sweep;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sandlab.io.InputFile;
import sandlab.io.OutputFile;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.JsonTreeParser;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.migration.SweepMigration;
import sandlab.sim.EndReason;
import sandlab.text.EnumNames;

/**
 * The result of one finished run of a sweep, as stored in the run's JSON file.
 *
 * @param readings the probes' values at the end of the run, by column name
 * @param timings the measured times by column name, or empty if the sweep is not timed
 * @param warnings a sentence about each event that could not be carried out
 */
public record RunRecord(
        int model,
        int step,
        EndReason endedBy,
        String hash,
        Map<String, Double> readings,
        Map<String, Double> timings,
        String machine,
        List<String> warnings) {

    /** Whether the scenario's {@code steps} or {@code stop} ended the run. If not, its last readings are not those that were asked for. */
    boolean reachedItsEnd() {
        return endedBy != EndReason.EDGE;
    }

    /** Writes the record. {@code values} are included only to tell a person reading the file which run this is. */
    void writeTo(OutputFile file, List<Setting> values) {
        Map<String, String> set = new LinkedHashMap<>();
        values.forEach(setting -> set.put(setting.path(), setting.value()));
        Map<String, Object> members = Json.members("version", SweepMigration.CURRENT, "model", model, "set", set);
        members.putAll(Json.members("step", step, "endedBy", EnumNames.of(endedBy), "hash", hash));
        members.putAll(Json.members("readings", readings, "timings", timings, "machine", machine));
        if (!warnings.isEmpty()) {
            members.put("warnings", warnings);
        }
        file.writeLine(Json.of(members).source());
    }

    static RunRecord read(Path file) {
        return Value.readAll(
                SweepMigration.rewrite(JsonTreeParser.parse(file.toString(), InputFile.text(file))), fields -> {
                    fields.version(SweepMigration.CURRENT, "runs");
                    fields.has("set");
                    return new RunRecord(
                            fields.required("model", "2", value -> value.integer(1, Integer.MAX_VALUE), 0),
                            fields.required("step", "0", Value::step).orElse(0),
                            fields.required("endedBy", "\"steps\"", value -> value.choice(EndReason.values()))
                                    .orElse(EndReason.STEPS),
                            fields.required("hash", "\"\"", Value::text).orElse(""),
                            fields.object("readings", RunRecord::readColumns).orElse(Map.of()),
                            fields.object("timings", RunRecord::readColumns).orElse(Map.of()),
                            fields.optional("machine", Value::text).orElse(""),
                            fields.optional("warnings", value -> value.list(Value::text), List.of()));
                });
    }

    private static Map<String, Double> readColumns(Fields fields) {
        Map<String, Double> values = new LinkedHashMap<>();
        fields.keys()
                .forEach(key -> fields.optional(key, Value::numberOrNaN).ifPresent(value -> values.put(key, value)));
        return values;
    }
}
