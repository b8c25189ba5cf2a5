package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.document.SweepAxis;
import sandlab.document.SweepPlot;
import sandlab.document.SweepSpec;
import sandlab.experiment.recording.Recording;
import sandlab.json.Formula;
import sandlab.json.Setting;
import sandlab.picture.Graph;
import sandlab.scenario.Probe;
import sandlab.scenario.StopCondition;

/** Builds the graphs of a sweep: the plots that the scenario lists, or by default one graph for each measure. */
public final class Graphs {
    static final int MAX_DEFAULT_GRAPHS = 12;
    private static final int MAX_CURVES = 12;
    private static final int POINTS_ON_LOG_AXIS = 40;

    private final Plan plan;
    private final List<RunGroup> groups;
    private final List<SweepAxis> axes;
    private final Map<Integer, Map<String, Double>> parametersByCombination = new HashMap<>();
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

    List<Figure> all(SweepFolder folder) {
        return (plan.spec().plots().isEmpty() ? defaultPlots().limit(MAX_DEFAULT_GRAPHS) : plan.spec().plots().stream())
                .map(plot -> of(plot, Optional.of(folder)))
                .toList();
    }

    List<Figure> overTime(SweepFolder folder) {
        if (plan.spec().every() == 0) {
            return List.of();
        }
        Map<String, RunGroup> curves = new LinkedHashMap<>();
        groups.stream().limit(MAX_CURVES).forEach(group -> curves.put(curveName(group, axes), group));
        List<String> columns = scalarColumns().limit(MAX_DEFAULT_GRAPHS).toList();
        String suffix = " over time" + omittedCurvesNote(groups.size());
        return TimeSeriesGraphs.of(plan, folder, curves, columns, suffix);
    }

    /** Whether the scenario has so many probes that some get no graph. */
    boolean leavesOutProbes() {
        return (plan.spec().plots().isEmpty() && defaultPlots().count() > MAX_DEFAULT_GRAPHS)
                || (plan.spec().every() > 0 && scalarColumns().count() > MAX_DEFAULT_GRAPHS);
    }

    /** Returns the measures: probe columns (except rows of heights), the step time if timed, and the last step. */
    public Stream<String> measures() {
        return Stream.concat(
                scalarColumns(), plan.spec().timed() ? Stream.of(SweepSpec.STEP_TIME, "step") : Stream.of("step"));
    }

    /** Returns the graph of a measure against the first varied path. */
    public Graph of(String measure) {
        return of(SweepPlot.of(measure, axes.stream().findFirst().map(SweepAxis::path)), Optional.empty())
                .graph();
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

    private Figure of(SweepPlot plot, Optional<SweepFolder> folder) {
        boolean profile = plot.x().isEmpty()
                && plot.xFormula().isEmpty()
                && groups.stream().anyMatch(group -> group.estimates().containsKey(plot.y() + ".0"));
        Optional<SweepAxis> xAxis =
                profile || plot.histogram() || plot.isOverTime() ? Optional.empty() : axisAlongCurves(plot);
        // A curve is named after the varied paths, except the one on the x axis. The path of speedUpOver is included
        // only if it has more than two values.
        String basePath = plot.speedUpOver().map(Setting::path).orElse(null);
        List<SweepAxis> namedAxes = axes.stream()
                .filter(axis -> !xAxis.equals(Optional.of(axis)))
                .filter(axis -> !axis.path().equals(basePath) || axis.values().size() > 2)
                .toList();
        Map<String, List<RunGroup>> curves = groups.stream()
                .filter(group -> plot.speedUpOver()
                        .map(base -> !group.valueOf(base.path()).equals(base.value()))
                        .orElse(true))
                .collect(Collectors.groupingBy(
                        group -> curveName(group, namedAxes), LinkedHashMap::new, Collectors.toList()));
        List<String> notes = new ArrayList<>();
        List<List<PlotPoint>> points = new ArrayList<>();
        for (String name : curves.keySet().stream().limit(MAX_CURVES).toList()) {
            Stream<RunGroup> ofCurve = curves.getOrDefault(name, List.of()).stream();
            if (plot.isOverTime()) {
                RunGroup runs = ofCurve.findFirst().orElseThrow();
                var series = new GroupSeries(plan, folder.orElseThrow(), runs);
                series.endNote(name).ifPresent(notes::add);
                ofCurve = series
                        .atSteps(
                                plot.names(),
                                placeOfStep(plot, runs),
                                plot.logX() ? POINTS_ON_LOG_AXIS : GroupSeries.MAX_POINTS)
                        .stream();
            }
            points.add(ofCurve.flatMap(group -> plot.histogram()
                            ? histogram(group, plot.y(), folder)
                            : profile ? profile(group, plot) : Stream.of(point(group, xAxis, plot)))
                    .sorted(Comparator.comparingDouble(point -> point.mark().x()))
                    .toList());
        }
        List<String> labels = xAxis.filter(axis -> plot.xFormula().isEmpty() && categories.containsKey(axis.path()))
                .map(SweepAxis::values)
                .orElse(List.of());
        var graph = new Graph(
                plot.title() + omittedCurvesNote(curves.size()),
                plot.histogram()
                        ? plot.y()
                        : profile
                                ? "column of the probe"
                                : plot.xFormula()
                                        .map(Formula::toString)
                                        .or(() -> xAxis.map(SweepAxis::label))
                                        .orElse(""),
                yLabel(plot),
                labels,
                plot.logX() && labels.isEmpty(),
                plot.logY(),
                curvesOf(plot, List.copyOf(curves.keySet()), points));
        return Figure.of(graph, plot, points, notes);
    }

    /** Returns the varied path that changes along each curve: the plot's own, or the first that changes a parameter of its formula, or else the first of all. */
    private Optional<SweepAxis> axisAlongCurves(SweepPlot plot) {
        return axes.stream()
                .filter(axis -> plot.x()
                        .map(axis.path()::equals)
                        .orElseGet(() -> plot.xFormula()
                                .filter(formula -> changes(axis, formula))
                                .isPresent()))
                .findFirst()
                .or(() -> axes.stream().findFirst());
    }

    /** A parameter may be computed from the varied one, so this compares values and not names. */
    private boolean changes(SweepAxis axis, Formula formula) {
        return groups.stream()
                        .limit(1)
                        .flatMap(first -> axis.values().stream()
                                .map(value -> baseline(first, new Setting("x", axis.path(), value))))
                        .filter(group -> !group.outcomes().isEmpty())
                        .map(group -> formula.parameters().keySet().stream()
                                .map(parametersOf(group)::get)
                                .toList())
                        .distinct()
                        .limit(2)
                        .count()
                == 2;
    }

    /** Says where each step lies along the x axis, so that a curve's points can be spread evenly. */
    private IntToDoubleFunction placeOfStep(SweepPlot plot, RunGroup group) {
        Formula formula = plot.xFormula().orElseThrow();
        Map<String, Double> variables = new HashMap<>(parametersOf(group));
        boolean isMeasured = formula.names().stream()
                .anyMatch(name -> !name.equals("step") && group.estimates().containsKey(name));
        return step -> {
            variables.put("step", (double) step);
            return !plot.logX() ? step : Math.log(isMeasured ? step : formula.applyAsDouble(variables));
        };
    }

    /** Returns a measured curve for each list of points, and then the plot's theories. */
    private List<Graph.Curve> curvesOf(SweepPlot plot, List<String> names, List<List<PlotPoint>> points) {
        List<Graph.Curve> curves = new ArrayList<>();
        List<Graph.Curve> theories = new ArrayList<>();
        for (List<PlotPoint> own : points) {
            int color = curves.size();
            curves.add(Graph.Curve.measured(
                    names.get(color), color, own.stream().map(PlotPoint::mark).toList()));
            plot.theories()
                    .forEach(theory -> theories.add(
                            new Graph.Curve(theory.label(), Graph.Style.THEORY, color, theory(theory, own, plot.y()))));
        }
        curves.addAll(withoutRepeats(theories));
        return curves;
    }

    private static String yLabel(SweepPlot plot) {
        return plot.histogram()
                ? "probability density"
                : plot.speedUpOver()
                        .map(base -> "times as fast as " + base.value())
                        .orElse(plot.y());
    }

    /** A theory that is the same for all curves is drawn once, in black. Any other keeps the colour of its curve. */
    private static List<Graph.Curve> withoutRepeats(List<Graph.Curve> theories) {
        return theories.stream()
                .map(theory -> theories.stream()
                                .allMatch(other -> !other.name().equals(theory.name())
                                        || other.marks().equals(theory.marks()))
                        ? new Graph.Curve(theory.name(), theory.style(), Graph.BLACK, theory.marks())
                        : theory)
                .distinct()
                .toList();
    }

    private Stream<PlotPoint> histogram(RunGroup group, String measure, Optional<SweepFolder> folder) {
        var histogram = new Histogram();
        for (RunOutcome outcome : group.outcomes()) {
            long seed = outcome.run().seed();
            if (group.estimates().containsKey(measure)) {
                histogram.add(seed, outcome.result(measure));
            } else if (measure.startsWith(SweepPlot.OF_AVALANCHES)
                    && plan.spec().data().avalanches()) {
                histogram.addAvalanches(
                        seed,
                        folder.orElseThrow().dataFile(outcome.run(), Recording.AVALANCHES),
                        measure.substring(SweepPlot.OF_AVALANCHES.length()));
            }
        }
        return histogram.points(group, plan.spec().seeds());
    }

    private PlotPoint point(RunGroup group, Optional<SweepAxis> xAxis, SweepPlot plot) {
        if (plot.xFormula().isEmpty()) {
            return point(
                    xAxis.map(axis -> position(axis, group.valueOf(axis.path())))
                            .orElse(0.0),
                    group,
                    plot.y(),
                    plot);
        }
        Formula formula = plot.xFormula().get();
        PlotPoint point = point(formula.applyAsDouble(variables(group)), group, plot.y(), plot);
        List<String> measured = formula.names().stream()
                .filter(name -> !name.equals("step") && group.estimates().containsKey(name))
                .toList();
        return measured.isEmpty()
                ? point
                : point.withMeasuredX(() ->
                        Jackknife.of(measured.stream().map(group::bySeed).toList(), means -> {
                            Map<String, Double> variables = variables(group);
                            IntStream.range(0, means.length).forEach(i -> variables.put(measured.get(i), means[i]));
                            return formula.applyAsDouble(variables);
                        }));
    }

    private PlotPoint point(double x, RunGroup group, String measure, SweepPlot plot) {
        int seeds = plan.spec().seeds();
        PlotPoint own = PlotPoint.ofMean(x, group, measure, seeds);
        return plot.speedUpOver()
                .map(base -> own.speedUpOver(PlotPoint.ofMean(x, baseline(group, base), measure, seeds)))
                .orElse(own);
    }

    private Stream<PlotPoint> profile(RunGroup group, SweepPlot plot) {
        return IntStream.iterate(0, i -> group.estimates().containsKey(plot.y() + "." + i), i -> i + 1)
                .mapToObj(i -> point(i, group, plot.y() + "." + i, plot).withIndex(i));
    }

    private RunGroup baseline(RunGroup group, Setting base) {
        return byValues.getOrDefault(
                axes.stream()
                        .map(axis -> axis.path().equals(base.path()) ? base.value() : group.valueOf(axis.path()))
                        .toList(),
                new RunGroup(List.of(), Map.of()));
    }

    /** Builds a theory curve. A vertical line reaches the highest mean of any group, so all curves share that line. */
    private List<Graph.Mark> theory(SweepPlot.Theory theory, List<PlotPoint> points, String measure) {
        var variablesByGroup = new IdentityHashMap<RunGroup, Map<String, Double>>();
        List<Graph.Mark> marks = new ArrayList<>();
        for (PlotPoint point : points) {
            Map<String, Double> variables = variablesByGroup.computeIfAbsent(point.group(), this::variables);
            variables.put("i", point.index());
            marks.add(new Graph.Mark(point.mark().x(), theory.value().applyAsDouble(variables)));
        }
        if (theory.vertical() && !marks.isEmpty()) {
            double x = marks.get(0).y();
            double top = groups.stream()
                    .mapToDouble(group -> group.estimate(measure).mean())
                    .filter(Double::isFinite)
                    .max()
                    .orElse(1);
            marks = List.of(new Graph.Mark(x, 0), new Graph.Mark(x, top));
        }
        return marks;
    }

    private Map<String, Double> parametersOf(RunGroup group) {
        return parametersByCombination.computeIfAbsent(
                group.first().combination(), any -> plan.parametersOf(group.first()));
    }

    private Map<String, Double> variables(RunGroup group) {
        Map<String, Double> variables = new HashMap<>(parametersOf(group));
        group.estimates().forEach((measure, estimate) -> variables.put(measure, estimate.mean()));
        return variables;
    }

    private Stream<SweepPlot> defaultPlots() {
        Stream<String> profiles = probes().filter(Probe::isProfile).map(Probe::name);
        Stream<SweepPlot> histograms = plan.spec().data().avalanches()
                ? Stream.of("changed", "duration")
                        .map(column -> SweepPlot.histogramOf(SweepPlot.OF_AVALANCHES + column))
                : Stream.empty();
        return Stream.concat(
                histograms,
                Stream.concat(profiles, axes.isEmpty() ? Stream.empty() : measures())
                        // Without a stop condition, no run ends early, so the last step is not worth a graph.
                        .filter(measure -> !measure.equals("step")
                                || !plan.document().scenario().stop().equals(StopCondition.NEVER))
                        .map(measure -> SweepPlot.of(measure, Optional.empty())));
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

    private double position(SweepAxis axis, String value) {
        Map<String, Integer> positions = categories.get(axis.path());
        return positions == null ? Double.parseDouble(value) : positions.getOrDefault(value, -1);
    }
}
