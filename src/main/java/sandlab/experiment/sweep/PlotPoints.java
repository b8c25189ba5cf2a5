package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.document.SweepAxis;
import sandlab.document.SweepPlot;
import sandlab.experiment.recording.Recording;
import sandlab.json.Formula;
import sandlab.json.Setting;
import sandlab.picture.Graph;

/** Computes where the results of a sweep lie in a plot, and what its theories predict there. */
final class PlotPoints {
    private final Plan plan;
    private final List<RunGroup> groups;
    private final List<SweepAxis> axes;
    private final Map<Integer, Map<String, Double>> parametersByCombination = new HashMap<>();
    private final Map<List<String>, RunGroup> byValues = new HashMap<>();

    /** For each varied path whose values are not all numbers, the x coordinate of each value. */
    private final Map<String, Map<String, Integer>> categories = new HashMap<>();

    PlotPoints(Plan plan, List<RunGroup> groups) {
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

    /** Whether some values of a varied path are not numbers. */
    boolean hasCategories(SweepAxis axis) {
        return categories.containsKey(axis.path());
    }

    /** Returns the varied path that changes along each curve: the plot's own, or the first that changes a parameter of its formula, or else the first of all. */
    Optional<SweepAxis> axisAlongCurves(SweepPlot plot) {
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
    IntToDoubleFunction placeOfStep(SweepPlot plot, RunGroup group) {
        Formula formula = plot.xFormula().orElseThrow();
        Map<String, Double> variables = new HashMap<>(parametersOf(group));
        boolean isMeasured = !measuresIn(formula, group).isEmpty();
        return step -> {
            variables.put("step", (double) step);
            return !plot.logX() ? step : Math.log(isMeasured ? step : formula.applyAsDouble(variables));
        };
    }

    Stream<PlotPoint> histogram(RunGroup group, String measure, Optional<SweepFolder> folder) {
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

    PlotPoint point(RunGroup group, Optional<SweepAxis> xAxis, SweepPlot plot) {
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
        List<String> measured = measuresIn(formula, group);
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

    Stream<PlotPoint> profile(RunGroup group, SweepPlot plot) {
        return IntStream.iterate(0, i -> group.estimates().containsKey(plot.y() + "." + i), i -> i + 1)
                .mapToObj(i -> point(i, group, plot.y() + "." + i, plot).withIndex(i));
    }

    /** Returns the measures that a formula uses, apart from the step. */
    private static List<String> measuresIn(Formula formula, RunGroup group) {
        return formula.names().stream()
                .filter(name -> !name.equals("step") && group.estimates().containsKey(name))
                .toList();
    }

    private RunGroup baseline(RunGroup group, Setting base) {
        return byValues.getOrDefault(
                axes.stream()
                        .map(axis -> axis.path().equals(base.path()) ? base.value() : group.valueOf(axis.path()))
                        .toList(),
                new RunGroup(List.of(), Map.of()));
    }

    /** Builds a theory curve. A vertical line reaches the highest mean of any group, so all curves share that line. */
    List<Graph.Mark> theory(SweepPlot.Theory theory, List<PlotPoint> points, String measure) {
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

    double position(SweepAxis axis, String value) {
        Map<String, Integer> positions = categories.get(axis.path());
        return positions == null ? Double.parseDouble(value) : positions.getOrDefault(value, -1);
    }
}
