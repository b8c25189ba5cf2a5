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

    /** The override that varies a path, in place of any values that it had. */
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
        boolean upright = fields.has("x") && !fields.keys().contains("y");
        fields.has("y");
        return new Theory(
                fields.optional("label", Value::line, "theory"),
                fields.required(upright ? "x" : "y", "\"neck / 3\"", value -> value.formula(variables), known -> 0),
                upright);
    }
}
