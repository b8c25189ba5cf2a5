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
import sandlab.scenario.Probe;

/**
 * A scenario's {@code sweep} section: what to vary, and what to plot.
 *
 * @param every the number of steps between two recorded readings of the probes, or 0 to record only the last
 */
public record SweepSpec(List<SweepAxis> axes, int seeds, int every, boolean timed, List<Plot> plots) {
    public static final SweepSpec NONE = new SweepSpec(List.of(), 1, 0, false, List.of());
    public static final int MAX_RUNS = 1_000_000;
    private static final int MAX_AXES = 100;

    /** The name of the measure that a timed sweep adds. */
    public static final String STEP_TIME = "meanStepMillis";

    /**
     * A plot of the measure {@code y} against the varied path {@code x}. If there is no {@code x} and the probe has
     * several values, they are plotted against their index {@code i}.
     *
     * @param speedUpOver a baseline {@code path=value}. If present, the plot shows the baseline's y divided by each y
     */
    public record Plot(
            String title,
            Optional<String> x,
            String y,
            Optional<Setting> speedUpOver,
            boolean log,
            List<Theory> theories) {}

    /** A predicted curve: a formula of parameters and probe means. For a vertical line, the formula gives its x. */
    public record Theory(String label, ToDoubleFunction<Map<String, Double>> value, boolean vertical) {}

    static SweepSpec read(Fields fields, List<Probe> probes) {
        List<SweepAxis> axes = fields.optional("vary", SweepSpec::axes, List.of());
        List<String> paths = axes.stream().map(SweepAxis::path).toList();
        return new SweepSpec(
                axes,
                fields.integer("seeds", 1, MAX_RUNS, 1),
                fields.optional("every", Value::step, 0),
                fields.optional("timed", Value::bool, false),
                fields.objects("plots", plot -> plot(plot, probes, paths)));
    }

    private static List<SweepAxis> axes(Value vary) {
        return vary.atMost(MAX_AXES, "varied paths").object(all -> all.each(SweepAxis::read));
    }

    /** Returns the override that adds an axis to a sweep, replacing any values that the axis's path had. */
    public static Setting varying(String origin, SweepAxis axis) {
        List<Json> values = axis.values().stream()
                .map(value -> new Setting(origin, axis.path(), value).writtenValue())
                .toList();
        String path = "sweep.vary." + Setting.escaped(axis.path());
        return new Setting(origin, path, Json.of(values).source());
    }

    private static Plot plot(Fields fields, List<Probe> probes, List<String> paths) {
        List<Probe> named =
                probes.stream().filter(probe -> !probe.name().isEmpty()).toList();
        Set<String> variables = new LinkedHashSet<>();
        named.forEach(probe -> variables.addAll(probe.columns()));
        variables.add("step");
        Set<String> measures = new LinkedHashSet<>(variables);
        named.stream().filter(Probe.Heights.class::isInstance).map(Probe::name).forEach(measures::add);
        measures.add(STEP_TIME);
        variables.add("i");
        String y = fields.required("y", "\"left\"", value -> value.reference(measures, "probe"), "");
        return new Plot(
                fields.optional("title", Value::line, y),
                fields.optional("x", value -> value.reference(paths, "varied path")),
                y,
                fields.optional("speedUpOver", value -> {
                    if (paths.stream().noneMatch(path -> value.text().startsWith(path + "="))) {
                        throw value.expected("a varied path and one of its values, as in \"engine.mode=naive\"");
                    }
                    return Setting.parse("speedUpOver", value.text());
                }),
                fields.optional("log", Value::bool, false),
                fields.objects("theory", theory -> theory(theory, variables)));
    }

    private static Theory theory(Fields fields, Set<String> variables) {
        boolean vertical = fields.has("x") && !fields.keys().contains("y");
        fields.has("y");
        return new Theory(
                fields.optional("label", Value::line, "theory"),
                fields.required(vertical ? "x" : "y", "\"neck / 3\"", value -> value.formula(variables), known -> 0),
                vertical);
    }
}
