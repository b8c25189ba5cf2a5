package sandlab.io;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * One finished run of a sweep, as its file holds it.
 *
 * @param readings the probes at its end, by column
 * @param series the same by step, if they were kept over time
 * @param timings by column, if it was timed
 */
public record RunRecord(
        int step,
        String hash,
        Map<String, Double> readings,
        NavigableMap<Integer, List<Double>> series,
        Map<String, Double> timings,
        String machine) {
    private static final int VERSION = 1;

    /** The probes at a step, or at the last one kept before it. */
    public Map<String, Double> readingsAt(int wanted) {
        Map<String, Double> then = new HashMap<>();
        Iterator<String> columns = readings.keySet().iterator();
        Optional.ofNullable(series.floorEntry(wanted))
                .ifPresent(row -> row.getValue().stream()
                        .limit(readings.size())
                        .forEach(value -> then.put(columns.next(), value)));
        return then;
    }

    /** {@code values} say which run it is, for whoever looks into the file. */
    public void writeTo(OutputFile file, List<Setting> values) {
        Map<String, String> set = new LinkedHashMap<>();
        values.forEach(setting -> set.put(setting.path(), setting.value()));
        file.writeLine(Json.of(Json.members(
                        "version",
                        VERSION,
                        "set",
                        set,
                        "step",
                        step,
                        "hash",
                        hash,
                        "readings",
                        readings,
                        "series",
                        series,
                        "timings",
                        timings,
                        "machine",
                        machine))
                .source());
    }

    public static RunRecord read(Path file) {
        return Value.readAll(JsonTreeParser.parse(file.toString(), TextFile.read(file)), fields -> {
            fields.required("version", "1", value -> value.integer(1, VERSION));
            fields.has("set");
            NavigableMap<Integer, List<Double>> series = new TreeMap<>();
            fields.object("series", steps -> byKey(steps, row -> row.list(Value::measured)))
                    .orElse(Map.of())
                    .forEach((step, row) -> {
                        if (step.matches("\\d{1,9}")) {
                            series.put(Integer.parseInt(step), row);
                        }
                    });
            return new RunRecord(
                    fields.required("step", "0", PaintReader::step).orElse(0),
                    fields.required("hash", "\"\"", Value::text).orElse(""),
                    fields.object("readings", columns -> byKey(columns, Value::measured))
                            .orElse(Map.of()),
                    series,
                    fields.object("timings", columns -> byKey(columns, Value::measured))
                            .orElse(Map.of()),
                    fields.optional("machine", Value::text).orElse(""));
        });
    }

    private static <T> Map<String, T> byKey(Fields fields, Function<Value, T> reader) {
        Map<String, T> values = new LinkedHashMap<>();
        fields.keys().forEach(key -> fields.optional(key, reader).ifPresent(value -> values.put(key, value)));
        return values;
    }
}
