package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import sandlab.picture.Graph;

/** Builds the graphs of probe readings against the step number. Each point is a mean over seeds. */
final class TimeSeriesGraphs {

    /** The means of one combination, by column and by step. */
    private record Means(String name, Map<String, SortedMap<Integer, Estimate>> byColumn) {
        SortedMap<Integer, Estimate> of(String column) {
            return byColumn.getOrDefault(column, new TreeMap<>());
        }
    }

    private TimeSeriesGraphs() {}

    /** Returns a graph for each column, titled with the column plus {@code suffix}, with a curve for each group. */
    static List<Figure> of(
            Plan plan, SweepFolder folder, Map<String, RunGroup> curves, List<String> columns, String suffix) {
        List<Means> means = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        curves.forEach((name, group) -> {
            var series = new GroupSeries(plan, folder, group);
            means.add(new Means(name, means(series, plan.spec().every(), group, columns)));
            series.endNote(name).ifPresent(notes::add);
        });
        return columns.stream()
                .map(column -> new Graph(
                        column + suffix,
                        "step",
                        column,
                        List.of(),
                        false,
                        false,
                        curvesOf(column, means, plan.spec().seeds())))
                .map(graph -> new Figure(graph, List.of(), notes))
                .toList();
    }

    private static List<Graph.Curve> curvesOf(String column, List<Means> all, int seeds) {
        boolean isYesOrNo = Estimate.areOfYesOrNo(all.stream()
                .flatMap(means -> means.of(column).values().stream())
                .toList());
        List<Graph.Curve> curves = new ArrayList<>();
        for (Means means : all) {
            List<Graph.Mark> marks = means.of(column).entrySet().stream()
                    .filter(point -> point.getValue().count() > 0)
                    .map(point ->
                            (isYesOrNo ? point.getValue().asYesOrNo() : point.getValue()).markAt(point.getKey(), seeds))
                    .toList();
            curves.add(Graph.Curve.measured(means.name, curves.size(), marks));
        }
        return curves;
    }

    private static Map<String, SortedMap<Integer, Estimate>> means(
            GroupSeries series, int every, RunGroup group, List<String> columns) {
        int last = series.lastKnownStep();
        long stride = (long) every * (Math.max(0, last - series.firstStep()) / every / GroupSeries.MAX_POINTS + 1);
        Map<Integer, Map<String, Estimate.Tally>> tallies = new HashMap<>();
        for (RunOutcome outcome : group.outcomes()) {
            series.forEach(outcome, (step, readings) -> {
                if (step <= last && (step % stride == 0 || step == series.lastStep())) {
                    Map<String, Estimate.Tally> atStep = tallies.computeIfAbsent(step, any -> new HashMap<>());
                    columns.forEach(column -> atStep.computeIfAbsent(column, any -> new Estimate.Tally())
                            .accept(readings.getOrDefault(column, Double.NaN)));
                }
            });
        }
        Map<String, SortedMap<Integer, Estimate>> means = new HashMap<>();
        tallies.forEach((step, atStep) -> atStep.forEach((column, tally) ->
                means.computeIfAbsent(column, any -> new TreeMap<>()).put(step, tally.estimate())));
        return means;
    }
}
