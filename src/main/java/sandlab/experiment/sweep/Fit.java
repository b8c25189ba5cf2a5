package sandlab.experiment.sweep;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import sandlab.document.SweepPlot;
import sandlab.picture.Graph;
import sandlab.text.NumberFormats;

/**
 * A line or a power law that has been fitted to the points of a curve, by least squares. A power law y = factor · x^slope is a line
 * through the logarithms. The intervals come from a {@link Jackknife} over the seeds.
 *
 * @param intercept the y of a line at x = 0, or the factor of a power law
 */
record Fit(String curve, SweepPlot.Law law, int points, double from, double to, Interval slope, Interval intercept) {
    /** Any two points lie on a line, so a fit through them would show nothing. */
    static final int MIN_POINTS = 3;

    private static final int MARKS_TO_DRAW = 40;

    /** Returns empty if too few points are in the range. A power law can use only points whose x and y are above 0. */
    static Optional<Fit> of(String curve, List<PlotPoint> points, SweepPlot.Fitting wanted) {
        boolean isPower = wanted.law() == SweepPlot.Law.POWER;
        DoubleUnaryOperator scale = isPower ? Math::log : value -> value;
        List<PlotPoint> used = points.stream()
                .filter(PlotPoint::canBeFitted)
                .filter(point ->
                        point.mark().x() >= wanted.from() && point.mark().x() <= wanted.to())
                .filter(point ->
                        Double.isFinite(scale.applyAsDouble(point.mark().x())
                                + scale.applyAsDouble(point.mark().y())))
                .toList();
        if (used.size() < MIN_POINTS) {
            return Optional.empty();
        }
        // These are the y of each point, and then its x if that is measured too.
        List<Jackknife> means = Stream.concat(
                        used.stream().map(PlotPoint::bySeed), used.stream().flatMap(point -> point.xBySeed().stream()))
                .map(Supplier::get)
                .toList();
        Function<double[], SimpleRegression> lineThrough = values -> {
            var line = new SimpleRegression();
            for (int i = 0; i < used.size(); i++) {
                double x = scale.applyAsDouble(
                        values.length > used.size()
                                ? values[used.size() + i]
                                : used.get(i).mark().x());
                double y = scale.applyAsDouble(values[i]);
                // Without one of the seeds, a point may have no value, or no logarithm.
                if (Double.isFinite(x + y)) {
                    line.addData(x, y);
                }
            }
            return line;
        };
        Interval slope =
                Jackknife.of(means, ys -> lineThrough.apply(ys).getSlope()).interval();
        Interval intercept =
                Jackknife.of(means, ys -> lineThrough.apply(ys).getIntercept()).interval();
        DoubleSummaryStatistics range =
                used.stream().mapToDouble(point -> point.mark().x()).summaryStatistics();
        return Optional.of(new Fit(
                        curve,
                        wanted.law(),
                        used.size(),
                        range.getMin(),
                        range.getMax(),
                        slope,
                        isPower ? intercept.map(Math::exp) : intercept))
                .filter(fit -> Double.isFinite(slope.value()));
    }

    List<Graph.Mark> marks() {
        return IntStream.rangeClosed(0, MARKS_TO_DRAW)
                .mapToDouble(i -> from + (to - from) * i / MARKS_TO_DRAW)
                .mapToObj(x -> new Graph.Mark(
                        x,
                        law == SweepPlot.Law.POWER
                                ? intercept.value() * Math.pow(x, slope.value())
                                : intercept.value() + slope.value() * x))
                .toList();
    }

    /** The short form, for a legend. */
    String label() {
        return (law == SweepPlot.Law.POWER ? "fit: exponent " : "fit: slope ") + NumberFormats.rounded(slope.value());
    }
}
