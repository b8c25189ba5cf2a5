package sandlab.experiment.sweep;

import java.util.ArrayList;
import java.util.List;
import sandlab.document.SweepPlot;
import sandlab.picture.Graph;

/**
 * A graph of a report, with what stands below it.
 *
 * @param notes what the plot asked for but does not show, and why
 */
record Figure(Graph graph, List<Fit> fits, List<String> notes) {
    /**
     * Adds a fitted curve for each measured one, if the plot asks for it.
     *
     * @param points the points of each measured curve, in the order of the curves
     */
    static Figure of(Graph graph, SweepPlot plot, List<List<PlotPoint>> points, List<String> earlierNotes) {
        List<Graph.Curve> curves = new ArrayList<>(graph.curves());
        List<Fit> fits = new ArrayList<>();
        List<String> notes = new ArrayList<>(earlierNotes);
        boolean isNumeric = graph.categories().isEmpty();
        if (!isNumeric && (plot.logX() || plot.fit().isPresent())) {
            notes.add(
                    "The values on the x axis are not all numbers, so there is no fit, and the axis is not logarithmic.");
        }
        for (Graph.Curve curve :
                graph.curves().stream().filter(Graph.Curve::isMeasured).toList()) {
            plot.fit()
                    .filter(wanted -> isNumeric)
                    .ifPresent(
                            wanted -> Fit.of(curve.name(), points.get(curve.color()), wanted)
                                    .ifPresentOrElse(
                                            fit -> {
                                                fits.add(fit);
                                                curves.add(new Graph.Curve(
                                                        fit.label(), Graph.Style.FIT, curve.color(), fit.marks()));
                                            },
                                            () -> notes.add(
                                                    "There is no fit for \"" + curve.name() + "\". A fit needs "
                                                            + Fit.MIN_POINTS
                                                            + " points in its range, not all with the same x, and a power law needs values above 0.")));
        }
        if (!fits.stream().allMatch(fit -> fit.slope().isKnown())) {
            notes.add("A fit has an interval only if its points have at least two seeds. Use more --seeds.");
        }
        long hidden = graph.curves().stream()
                .filter(Graph.Curve::isMeasured)
                .flatMap(curve -> curve.marks().stream())
                .filter(mark -> Double.isFinite(mark.y()) && !graph.canShow(mark))
                .count();
        if (hidden > 0) {
            notes.add((graph.logX() || graph.logY()
                            ? "A logarithmic axis cannot show values of 0 or less."
                            : "The formula of x has no finite value at some points.")
                    + " The number of points that are left out is " + hidden + ".");
        }
        if (plot.histogram()) {
            notes.add(
                    "Each bin is twice as wide as the one before it. The values of all seeds are counted together, and values of 0 are in no bin.");
        }
        if (plot.histogram() && plot.fit().isPresent()) {
            notes.add("A fit leaves out the bins with fewer than " + Histogram.MIN_VALUES_TO_FIT + " values.");
        }
        return new Figure(graph.withCurves(curves), fits, notes);
    }
}
