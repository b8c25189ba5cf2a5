package sandlab.document;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.json.Fields;
import sandlab.json.Formula;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.scenario.Probe;

/**
 * A plot of the measure {@code y} against the varied path {@code x}. If there is no {@code x} and the probe has several values, they are
 * plotted against their index {@code i}.
 *
 * @param xFormula gives the x of each point, if the plot's {@code x} is no varied path. If it uses the step, the points are steps of the runs
 * @param histogram whether it shows how the values of {@code y} are distributed, instead of their mean
 * @param speedUpOver a baseline {@code path=value}. If present, the plot shows the baseline's y divided by each y
 */
public record SweepPlot(
        String title,
        Optional<String> x,
        Optional<Formula> xFormula,
        String y,
        boolean histogram,
        Optional<Setting> speedUpOver,
        boolean logX,
        boolean logY,
        Optional<Fitting> fit,
        List<Theory> theories) {
    /** The start of the name of a histogram's measure, if it is a column of the avalanches. */
    public static final String OF_AVALANCHES = "avalanches.";

    /** A predicted curve: a formula of parameters and probe means. For a vertical line, the formula gives its x. */
    public record Theory(
            String label, ToDoubleFunction<Map<String, Double>> value, Set<String> names, boolean vertical) {}

    /** Asks for a curve to be fitted to the points whose x is from {@code from} to {@code to}. */
    public record Fitting(Law law, double from, double to) {}

    public enum Law {
        LINE,
        POWER
    }

    /** A plot with no options. */
    public static SweepPlot of(String measure, Optional<String> x) {
        return new SweepPlot(
                measure,
                x,
                Optional.empty(),
                measure,
                false,
                Optional.empty(),
                false,
                false,
                Optional.empty(),
                List.of());
    }

    /** A histogram with no options. */
    public static SweepPlot histogramOf(String measure) {
        return new SweepPlot(
                measure,
                Optional.empty(),
                Optional.empty(),
                measure,
                true,
                Optional.empty(),
                true,
                true,
                Optional.empty(),
                List.of());
    }

    /** The measures, parameters and other variables that the plot uses. */
    public Set<String> names() {
        return Stream.of(
                        Stream.of(y),
                        xFormula.stream().flatMap(formula -> formula.names().stream()),
                        theories.stream().flatMap(theory -> theory.names.stream()))
                .flatMap(names -> names)
                .collect(Collectors.toSet());
    }

    public boolean isOverTime() {
        return xFormula.filter(formula -> formula.names().contains("step")).isPresent();
    }

    /** {@code hasSeries} is whether the sweep records its probes over time. */
    static SweepPlot read(Fields fields, List<Probe> probes, List<SweepAxis> axes, boolean hasSeries) {
        List<Probe> named =
                probes.stream().filter(probe -> !probe.name().isEmpty()).toList();
        Set<String> variables = new LinkedHashSet<>();
        named.forEach(probe -> variables.addAll(probe.columns()));
        variables.add("step");
        Set<String> measures = new LinkedHashSet<>(variables);
        measures.addAll(SweepSpec.STEP_TIMES);
        Set<String> inX = new LinkedHashSet<>(variables);
        variables.add("i");
        List<Theory> theories = fields.objects("theory", theory -> theory(theory, variables));
        Optional<Fitting> fit = fields.optional("fit", SweepPlot::fitting);
        if (fields.has("histogram")) {
            measures.addAll(List.of(OF_AVALANCHES + "changed", OF_AVALANCHES + "duration"));
            String y = fields.optional("histogram", value -> value.reference(measures, "probe"), "");
            return new SweepPlot(
                    fields.optional("title", Value::line, y),
                    Optional.empty(),
                    Optional.empty(),
                    y,
                    true,
                    Optional.empty(),
                    true,
                    true,
                    fit,
                    theories);
        }
        named.stream().filter(Probe.Heights.class::isInstance).map(Probe::name).forEach(measures::add);
        List<String> paths = axes.stream().map(SweepAxis::path).toList();
        String y = fields.required("y", "\"left\"", value -> value.reference(measures, "probe"), "");
        boolean xIsPath = fields.optional("x", value -> isMeantAsPath(value.line(), paths, inX), true);
        var plot = new SweepPlot(
                fields.optional("title", Value::line, y),
                xIsPath ? fields.optional("x", value -> value.reference(paths, "varied path")) : Optional.empty(),
                xIsPath ? Optional.empty() : fields.optional("x", value -> value.formula(inX)),
                y,
                false,
                fields.optional("speedUpOver", value -> baseline(value, paths)),
                fields.optional("logX", Value::bool, false),
                fields.optional("log", Value::bool, false),
                fit,
                theories);
        if (plot.isOverTime() && !hasSeries) {
            fields.report(
                    "x",
                    "a plot against the step needs the probes over time; add a key such as \"every\": 10 to the sweep");
        } else if (plot.isOverTime() && (SweepSpec.STEP_TIMES.contains(y) || plot.speedUpOver.isPresent())) {
            fields.report("x", "times and speed-ups belong to a whole run, so they cannot be plotted against the step");
        } else if (plot.xFormula.isPresent() && !y.isEmpty() && !inX.contains(y) && !SweepSpec.STEP_TIMES.contains(y)) {
            fields.report("y", "this probe has several columns; name one of them, as in " + Spelling.quote(y + ".0"));
        }
        return plot;
    }

    /** A name with a full stop that is no probe's column is probably a path with a typing mistake. */
    private static boolean isMeantAsPath(String x, List<String> paths, Set<String> variables) {
        return paths.stream().anyMatch(x::equalsIgnoreCase)
                || (x.matches("\\p{L}\\w*\\.[\\w.]+") && !variables.contains(x));
    }

    private static Setting baseline(Value value, List<String> paths) {
        if (paths.stream().noneMatch(path -> value.text().startsWith(path + "="))) {
            throw value.expected("a varied path and one of its values, as in \"engine.mode=naive\"");
        }
        return Setting.parse("speedUpOver", value.text());
    }

    /** Reads the name of a law, or an object that also has a range. */
    private static Fitting fitting(Value value) {
        if (!value.isObject()) {
            return new Fitting(value.choice(Law.values()), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        Function<Value, Double> number = limit -> limit.number(Long.MIN_VALUE, Long.MAX_VALUE);
        Fitting fit = value.object(fields -> new Fitting(
                fields.required("law", "\"power\"", law -> law.choice(Law.values()), Law.LINE),
                fields.optional("from", number, Double.NEGATIVE_INFINITY),
                fields.optional("to", number, Double.POSITIVE_INFINITY)));
        if (fit.from >= fit.to) {
            throw value.error("\"to\" must be larger than \"from\"");
        }
        return fit;
    }

    private static Theory theory(Fields fields, Set<String> variables) {
        boolean vertical = fields.has("x") && !fields.keys().contains("y");
        fields.has("y");
        String label = fields.optional("label", Value::line, "theory");
        return fields.required(vertical ? "x" : "y", "\"neck / 3\"", value -> value.formula(variables))
                .map(formula -> new Theory(label, formula, formula.names(), vertical))
                .orElseGet(() -> new Theory(label, known -> 0, Set.of(), vertical));
    }
}
