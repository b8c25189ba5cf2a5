package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.io.document.SweepAxis;
import sandlab.io.document.SweepSpec;
import sandlab.io.picture.Graph;
import sandlab.json.Setting;
import sandlab.scenario.Probe;
import sandlab.scenario.StopCondition;

/** Builds the graphs of a sweep: the plots that the scenario lists, or by default one graph for each measure. */
public final class Graphs {
    private static final int MAX_DEFAULT_GRAPHS = 12;
    private static final int MAX_CURVES = 12;
    private static final int MAX_MARKS_WITH_BARS = 60;

    private final Plan plan;
    private final List<RunGroup> groups;
    private final List<SweepAxis> axes;
    private final Map<List<String>, RunGroup> byValues = new HashMap<>();

    /** For each varied path whose values are not all numbers, the x coordinate of each value. */
    private final Map<String, Map<String, Integer>> categories = new HashMap<>();

    public Graphs(Plan plan, List<RunGroup> groups) {
        this.plan = plan;
        this.groups = groups;
        axes = plan.spec().axes();
        for (SweepAxis axis : axes) {
            if (axis.values().stream().anyMatch(value -> SweepAxis.number(value).isEmpty())) {
                Map<String, Integer> positions = new HashMap<>();
                axis.values().forEach(value -> positions.put(value, positions.size()));
                categories.put(axis.path(), positions);
            }
        }
        groups.forEach(group ->
                byValues.put(group.first().values().stream().map(Setting::value).toList(), group));
    }

    List<Graph> all() {
        return (plan.spec().plots().isEmpty() ? defaultPlots() : plan.spec().plots().stream())
                .map(this::of)
                .toList();
    }

    List<Graph> overTime(SweepFolder folder) {
        if (plan.spec().every() == 0) {
            return List.of();
        }
        Map<String, RunGroup> curves = new LinkedHashMap<>();
        groups.stream().limit(MAX_CURVES).forEach(group -> curves.put(curveName(group, axes), group));
        List<String> columns = scalarColumns().limit(MAX_DEFAULT_GRAPHS).toList();
        String suffix = " over time" + omittedCurvesNote(groups.size());
        return TimeSeriesGraphs.of(folder, plan.spec().every(), curves, columns, suffix);
    }

    /** Returns the measures: probe columns (except rows of heights), the step time if timed, and the last step. */
    public Stream<String> measures() {
        return Stream.concat(
                scalarColumns(), plan.spec().timed() ? Stream.of(SweepSpec.STEP_TIME, "step") : Stream.of("step"));
    }

    /** Returns the graph of a measure against the first varied path. */
    public Graph of(String measure) {
        return of(plainPlot(measure, axes.stream().findFirst().map(SweepAxis::path)));
    }

    /** Returns the name of the curve that a run belongs to in a graph from {@link #of(String)}. */
    public String curveOf(RunOutcome outcome) {
        return curveName(
                new RunGroup(List.of(outcome), Map.of()), axes.stream().skip(1).toList());
    }

    /** Returns the x coordinate of a run in a graph from {@link #of(String)}. */
    public double xOf(Plan.Run run) {
        return axes.isEmpty() ? 0 : position(axes.get(0), run.values().get(0).value());
    }

    private Graph of(SweepSpec.Plot plot) {
        boolean profile = plot.x().isEmpty()
                && groups.stream().anyMatch(group -> group.estimates().containsKey(plot.y() + ".0"));
        Optional<SweepAxis> xAxis = axes.stream()
                .filter(axis -> !profile && plot.x().map(axis.path()::equals).orElse(true))
                .findFirst();
        // A curve is named after the varied paths, except the one on the x axis. The path of speedUpOver is included
        // only if it has more than two values.
        String basePath = plot.speedUpOver().map(Setting::path).orElse(null);
        List<SweepAxis> namedAxes = axes.stream()
                .filter(axis ->
                        axis.path().equals(basePath) ? axis.values().size() > 2 : !xAxis.equals(Optional.of(axis)))
                .toList();
        List<Graph.Curve> measured = new ArrayList<>();
        Set<Graph.Curve> theories = new LinkedHashSet<>();
        Map<String, List<RunGroup>> curves = groups.stream()
                .filter(group -> plot.speedUpOver()
                        .map(base -> !group.valueOf(base.path()).equals(base.value()))
                        .orElse(true))
                .collect(Collectors.groupingBy(
                        group -> curveName(group, namedAxes), LinkedHashMap::new, Collectors.toList()));
        curves.entrySet().stream().limit(MAX_CURVES).forEach(curve -> {
            List<PlotPoint> points = curve.getValue().stream()
                    .flatMap(group -> profile ? profile(group, plot.y()) : Stream.of(point(group, plot, xAxis)))
                    .sorted(Comparator.comparingDouble(point -> point.mark.x()))
                    .toList();
            measured.add(new Graph.Curve(
                    curve.getKey(),
                    points.size() > MAX_MARKS_WITH_BARS ? Graph.Style.DENSE : Graph.Style.MEASURED,
                    points.stream().map(PlotPoint::mark).toList()));
            plot.theories().forEach(theory -> theories.add(theory(theory, points, plot.y())));
        });
        measured.addAll(theories);
        return new Graph(
                plot.title() + omittedCurvesNote(curves.size()),
                profile ? "column of the probe" : xAxis.map(SweepAxis::label).orElse(""),
                plot.speedUpOver()
                        .map(base -> "times as fast as " + base.value())
                        .orElse(plot.y()),
                xAxis.filter(axis -> categories.containsKey(axis.path()))
                        .map(SweepAxis::values)
                        .orElse(List.of()),
                plot.log(),
                measured);
    }

    /** A mark with the group that it came from and, in a row of heights, its index. */
    private record PlotPoint(Graph.Mark mark, RunGroup group, int column) {}

    private PlotPoint point(RunGroup group, SweepSpec.Plot plot, Optional<SweepAxis> xAxis) {
        double x = xAxis.map(axis -> position(axis, group.valueOf(axis.path()))).orElse(0.0);
        Estimate own = group.estimate(plot.y());
        Graph.Mark mark = plot.speedUpOver()
                .map(base -> ratio(x, baseline(group, base, plot.y()), own))
                .orElse(mark(x, own));
        return new PlotPoint(mark, group, 0);
    }

    private static Stream<PlotPoint> profile(RunGroup group, String probe) {
        return IntStream.iterate(0, i -> group.estimates().containsKey(probe + "." + i), i -> i + 1)
                .mapToObj(i -> new PlotPoint(mark(i, group.estimate(probe + "." + i)), group, i));
    }

    private Estimate baseline(RunGroup group, Setting base, String measure) {
        RunGroup other = byValues.get(axes.stream()
                .map(axis -> axis.path().equals(base.path()) ? base.value() : group.valueOf(axis.path()))
                .toList());
        return other == null ? Estimate.NONE : other.estimate(measure);
    }

    /** Builds a theory curve. A vertical line reaches the highest mean of any group, so all curves share that line. */
    private Graph.Curve theory(SweepSpec.Theory theory, List<PlotPoint> points, String measure) {
        var variablesByGroup = new IdentityHashMap<RunGroup, Map<String, Double>>();
        List<Graph.Mark> marks = new ArrayList<>();
        for (PlotPoint point : points) {
            Map<String, Double> variables = variablesByGroup.computeIfAbsent(point.group, this::variables);
            variables.put("i", (double) point.column);
            marks.add(new Graph.Mark(point.mark.x(), theory.value().applyAsDouble(variables), 0));
        }
        if (theory.vertical() && !marks.isEmpty()) {
            double x = marks.get(0).y();
            double top = groups.stream()
                    .mapToDouble(group -> group.estimate(measure).mean())
                    .filter(Double::isFinite)
                    .max()
                    .orElse(1);
            marks = List.of(new Graph.Mark(x, 0, 0), new Graph.Mark(x, top, 0));
        }
        return new Graph.Curve(theory.label(), Graph.Style.THEORY, marks);
    }

    private Map<String, Double> variables(RunGroup group) {
        Map<String, Double> variables = new HashMap<>(plan.parametersOf(group.first()));
        group.estimates().forEach((measure, estimate) -> variables.put(measure, estimate.mean()));
        return variables;
    }

    private Stream<SweepSpec.Plot> defaultPlots() {
        Stream<String> profiles = probes().filter(Probe::isProfile).map(Probe::name);
        return Stream.concat(profiles, axes.isEmpty() ? Stream.empty() : measures())
                // Without a stop condition, no run ends early, so the last step is not worth a graph.
                .filter(measure -> !measure.equals("step")
                        || !plan.document().scenario().stop().equals(StopCondition.NEVER))
                .limit(MAX_DEFAULT_GRAPHS)
                .map(measure -> plainPlot(measure, Optional.empty()));
    }

    private Stream<String> scalarColumns() {
        return probes().filter(probe -> !probe.isProfile()).flatMap(probe -> probe.columns().stream());
    }

    private Stream<Probe> probes() {
        return plan.document().scenario().probes().stream();
    }

    private static String curveName(RunGroup group, List<SweepAxis> namedAxes) {
        String name = namedAxes.stream()
                .map(axis -> axis.label() + " " + group.valueOf(axis.path()))
                .collect(Collectors.joining(", "));
        return name.isEmpty() ? "measured" : name;
    }

    private static String omittedCurvesNote(int curves) {
        return curves > MAX_CURVES ? " (the first " + MAX_CURVES + " of " + curves + " curves)" : "";
    }

    private static SweepSpec.Plot plainPlot(String measure, Optional<String> xAxis) {
        return new SweepSpec.Plot(measure, xAxis, measure, Optional.empty(), false, List.of());
    }

    private double position(SweepAxis axis, String value) {
        Map<String, Integer> positions = categories.get(axis.path());
        return positions == null ? Double.parseDouble(value) : positions.getOrDefault(value, -1);
    }

    private static Graph.Mark mark(double x, Estimate estimate) {
        return new Graph.Mark(x, estimate.mean(), Double.isFinite(estimate.margin()) ? estimate.margin() : 0);
    }

    /** Divides two means. The ratio's relative margin is the root of the sum of the squared relative margins. */
    private static Graph.Mark ratio(double x, Estimate numerator, Estimate denominator) {
        double ratio = numerator.mean() / denominator.mean();
        double margin =
                ratio * Math.hypot(numerator.margin() / numerator.mean(), denominator.margin() / denominator.mean());
        return new Graph.Mark(x, ratio, Double.isNaN(margin) ? 0 : margin);
    }
}
