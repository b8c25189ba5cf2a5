package sandlab.reader;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.json.Fields;
import sandlab.json.Formula;
import sandlab.json.Value;
import sandlab.scenario.Probe;

/** Reads the probes that compute with earlier ones. For that, it remembers what each column is made from. */
final class FormulaProbes {
    /**
     * What a probe is made from.
     *
     * @param probes its own name, and those of all probes that must be read before it
     * @param digest changes if the meaning of any of them does
     */
    private record Source(Set<String> probes, int digest) {}

    private final Map<String, Source> byColumn = new HashMap<>();

    /** What a formula may use besides the parameters: the step, and the columns so far. */
    private final Set<String> variables = new LinkedHashSet<>(Set.of("step"));

    /** What the formula of the probe that is being read is made from. */
    private Source used = new Source(Set.of(), 0);

    Probe formula(String name, Fields fields) {
        return new Probe.Formula(name, read(fields, "\"left / step\""));
    }

    Probe mean(String name, Fields fields) {
        ToDoubleFunction<Map<String, Double>> formula = read(fields, "\"left\"");
        int from = fields.optional("from", Value::step, 0);
        return new Probe.Mean(
                name, formula, from, used.probes, "mean of " + formula + " from " + from + " over " + used.digest);
    }

    /** Lets later formulas use a probe. Call it for each probe, when all its keys have been read. */
    void add(Probe probe, Fields fields) {
        String settings = fields.knownKeys().stream()
                .filter(key -> !key.equals("name"))
                .sorted()
                .flatMap(key -> fields.optional(key, value -> key + "=" + value.asOverride()).stream())
                .collect(Collectors.joining(","));
        Set<String> probes = new HashSet<>(used.probes);
        probes.add(probe.name());
        // A shape or a limit may use parameters.
        List<Long> parameters = Stream.of(settings.split("[^\\p{L}\\w]+", -1))
                .filter(fields.parameters()::containsKey)
                .map(fields.parameters()::get)
                .map(Double::doubleToLongBits)
                .toList();
        var source =
                new Source(probes, List.of(settings, parameters, used.digest).hashCode());
        probe.columns().forEach(column -> byColumn.put(column, source));
        variables.addAll(probe.columns());
        used = new Source(Set.of(), 0);
    }

    private ToDoubleFunction<Map<String, Double>> read(Fields fields, String example) {
        return fields.<ToDoubleFunction<Map<String, Double>>>required("of", example, this::parse, known -> 0);
    }

    private Formula parse(Value value) {
        Formula formula = value.formula(variables);
        List<Source> sources = formula.names().stream()
                .filter(byColumn::containsKey)
                .map(byColumn::get)
                .toList();
        List<Long> parameters = formula.parameters().values().stream()
                .map(Double::doubleToLongBits)
                .toList();
        used = new Source(
                sources.stream().flatMap(source -> source.probes.stream()).collect(Collectors.toSet()),
                List.of(sources.stream().map(Source::digest).toList(), parameters)
                        .hashCode());
        return formula;
    }
}
