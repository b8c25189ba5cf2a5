package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.document.SweepAxis;
import sandlab.document.SweepPlot;
import sandlab.document.SweepSpec;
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
    private final PlotPoints plotPoints;

    public Graphs(Plan plan, List<RunGroup> groups) {
        this.plan = plan;
        this.groups = groups;
        axes = plan.spec().axes();
        plotPoints = new PlotPoints(plan, groups);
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
        return axes.isEmpty()
                ? 0
                : plotPoints.position(axes.get(0), run.values().get(0).value());
    }

    private Figure of(SweepPlot plot, Optional<SweepFolder> folder) {
        boolean profile = plot.x().isEmpty()
                && plot.xFormula().isEmpty()
                && groups.stream().anyMatch(group -> group.estimates().containsKey(plot.y() + ".0"));
        Optional<SweepAxis> xAxis =
                profile || plot.histogram() || plot.isOverTime() ? Optional.empty() : plotPoints.axisAlongCurves(plot);
        Map<String, List<RunGroup>> curves = groupsByCurve(plot, xAxis);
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
                                plotPoints.placeOfStep(plot, runs),
                                plot.logX() ? POINTS_ON_LOG_AXIS : GroupSeries.MAX_POINTS)
                        .stream();
            }
            points.add(ofCurve.flatMap(group -> plot.histogram()
                            ? plotPoints.histogram(group, plot.y(), folder)
                            : profile
                                    ? plotPoints.profile(group, plot)
                                    : Stream.of(plotPoints.point(group, xAxis, plot)))
                    .sorted(Comparator.comparingDouble(point -> point.mark().x()))
                    .toList());
        }
        List<String> labels = xAxis.filter(axis -> plot.xFormula().isEmpty() && plotPoints.hasCategories(axis))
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

    private Map<String, List<RunGroup>> groupsByCurve(SweepPlot plot, Optional<SweepAxis> xAxis) {
        // A curve is named after the varied paths, except the one on the x axis. The path of speedUpOver is included
        // only if it has more than two values.
        String basePath = plot.speedUpOver().map(Setting::path).orElse(null);
        List<SweepAxis> namedAxes = axes.stream()
                .filter(axis -> !xAxis.equals(Optional.of(axis)))
                .filter(axis -> !axis.path().equals(basePath) || axis.values().size() > 2)
                .toList();
        return groups.stream()
                .filter(group -> plot.speedUpOver()
                        .map(base -> !group.valueOf(base.path()).equals(base.value()))
                        .orElse(true))
                .collect(Collectors.groupingBy(
                        group -> curveName(group, namedAxes), LinkedHashMap::new, Collectors.toList()));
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
                    .forEach(theory -> theories.add(new Graph.Curve(
                            theory.label(), Graph.Style.THEORY, color, plotPoints.theory(theory, own, plot.y()))));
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
}
