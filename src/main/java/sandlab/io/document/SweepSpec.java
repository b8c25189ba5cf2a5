package sandlab.io.document;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.reader.ProbeReader;
import sandlab.scenario.Probe;

/**
 * A scenario's {@code sweep}: what to vary, and what to plot.
 *
 * @param every how many steps lie between two readings of the probes over time, or 0 for none
 */
public record SweepSpec(List<SweepAxis> axes, int seeds, int every, boolean timed, List<Plot> plots) {
    public static final SweepSpec NONE = new SweepSpec(List.of(), 1, 0, false, List.of());
    public static final int MAX_RUNS = 1_000_000;
    private static final int MAX_AXES = 100;

    /** The measure that a timed sweep adds. */
    public static final String STEP_TIME = "meanStepMillis";

    /**
     * A measure against a varied path; or, with none, a probe's several values against their number {@code i}.
     *
     * @param speedUpOver a varied {@code path=value}: what is plotted is then the measure with that, over the measure
     */
    public record Plot(
            String title,
            Optional<String> x,
            String y,
            Optional<Setting> speedUpOver,
            boolean log,
            List<Theory> theories) {}

    /** A curve over the parameters and the means of the probes; or, if {@code upright}, a line at that x. */
    public record Theory(String label, ToDoubleFunction<Map<String, Double>> value, boolean upright) {}

    public static SweepSpec read(Fields fields, List<Probe> probes) {
        List<SweepAxis> axes = fields.optional(
                        "vary",
                        value -> value.atMost(MAX_AXES, "varied paths").object(vary -> vary.each(SweepAxis::read)))
                .orElse(List.of());
        return new SweepSpec(
                axes,
                fields.optional("seeds", value -> value.integer(1, MAX_RUNS)).orElse(1),
                fields.optional("every", Value::step).orElse(0),
                fields.optional("timed", Value::bool).orElse(false),
                fields.objects(
                        "plots",
                        plot -> plot(
                                plot, probes, axes.stream().map(SweepAxis::path).toList())));
    }

    /** The override that varies a path, in place of any values that it had. */
    public static Setting varying(String origin, SweepAxis axis) {
        List<Json> values = axis.values().stream()
                .map(value -> new Setting(origin, axis.path(), value).writtenValue())
                .toList();
        return new Setting(
                origin,
                "sweep.vary." + Setting.escaped(axis.path()),
                Json.of(values).source());
    }

    private static Plot plot(Fields fields, List<Probe> probes, List<String> paths) {
        List<Probe> named =
                probes.stream().filter(probe -> !probe.name().isEmpty()).toList();
        Set<String> variables = ProbeReader.withStep(
                named.stream().flatMap(probe -> probe.columns().stream()).toList());
        Set<String> measures = new LinkedHashSet<>(variables);
        named.stream().filter(Probe.Heights.class::isInstance).map(Probe::name).forEach(measures::add);
        measures.add(STEP_TIME);
        variables.add("i");
        String y = fields.required("y", "\"left\"", value -> ProbeReader.among(value, measures, "probe"))
                .orElse("");
        return new Plot(
                fields.optional("title", Value::line).orElse(y),
                fields.optional("x", value -> ProbeReader.among(value, paths, "varied path")),
                y,
                fields.optional("speedUpOver", value -> {
                    if (paths.stream().noneMatch(path -> value.text().startsWith(path + "="))) {
                        throw value.expected("a varied path and one of its values, as in \"engine.mode=naive\"");
                    }
                    return Setting.parse("speedUpOver", value.text());
                }),
                fields.optional("log", Value::bool).orElse(false),
                fields.objects("theory", theory -> theory(theory, variables)));
    }

    private static Theory theory(Fields fields, Set<String> variables) {
        boolean upright = fields.has("x") && !fields.keys().contains("y");
        fields.has("y");
        return new Theory(
                fields.optional("label", Value::line).orElse("theory"),
                fields.required(upright ? "x" : "y", "\"neck / 3\"", value -> value.formula(variables))
                        .orElse(known -> 0),
                upright);
    }
}
