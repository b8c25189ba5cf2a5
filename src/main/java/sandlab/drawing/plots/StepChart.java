package sandlab.drawing.plots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sandlab.drawing.Inks;
import sandlab.drawing.Rgba;
import sandlab.grid.Vec;
import sandlab.session.Session;
import sandlab.text.NumberFormats;
import sandlab.workspace.Frame;
import sandlab.workspace.Smoothing;

/** A line chart with steps on the x axis. Times are noisy, so they are drawn smoothed, inside a light band. */
public final class StepChart extends Chart {
    private static final int MAX_LINES_IN_READOUT = 8;
    private static final double BAND_OPACITY = 0.25;

    /** What a chart measures. {@code least} is the smallest value on a logarithmic scale. */
    public enum Quantity {
        TIME(100),
        CELLS(1),
        PROBE(0.001);

        final double least;

        Quantity(double least) {
            this.least = least;
        }

        String format(double value) {
            return this == TIME ? NumberFormats.duration(value) : NumberFormats.abbreviated(value);
        }
    }

    /** A line as it is drawn: a band for each of its steps. A band of an exact value has no width. */
    public record Curve(String name, Rgba color, List<Integer> steps, List<Smoothing.Band> bands) {}

    private final Quantity quantity;
    private final Function<Frame, List<PlotLine>> lines;
    private boolean logarithmic;

    public StepChart(Session session, Quantity quantity, Function<Frame, List<PlotLine>> lines) {
        super(session);
        this.quantity = quantity;
        this.lines = lines;
        logarithmic = quantity == Quantity.TIME;
    }

    public Quantity quantity() {
        return quantity;
    }

    public boolean isLogarithmic() {
        return logarithmic;
    }

    public void setLogarithmic(boolean wanted) {
        logarithmic = wanted;
    }

    /** Returns the lines of the frame on screen, with the value of every step. */
    public List<PlotLine> lines() {
        return lines.apply(session.frame());
    }

    /** Returns the lines of the frame on screen as they are drawn. */
    public List<Curve> curves() {
        return lines().stream().map(this::curveOf).toList();
    }

    @Override
    List<String> plot(PlotPen pen, Frame frame) {
        List<PlotLine> shown = lines();
        List<Curve> curves = shown.stream().map(this::curveOf).toList();
        var range = new DoubleSummaryStatistics();
        curves.forEach(curve -> curve.bands.stream()
                .filter(band -> Double.isFinite(band.middle()))
                .forEach(band -> {
                    range.accept(band.low());
                    range.accept(band.high());
                }));
        StepSpan span = StepSpan.of(frame);
        Axis steps = span.axis();
        Axis values = logarithmic
                ? Axis.logarithmic(range, quantity.least, quantity::format)
                : Axis.linear(range, quantity.least, quantity::format);
        drawAxes(
                pen,
                shown.stream().map(PlotLine::key).toList(),
                steps,
                values,
                frame.isRace() ? "latest steps" : "step");
        drawGrid(pen, values);
        if (quantity == Quantity.TIME) {
            shadeWarmUp(pen, span, 0.15);
        }
        drawBookmarks(pen, frame, steps, true);
        curves.forEach(curve -> drawCurve(pen, curve, steps, values));
        return mouse().map(at -> readOut(pen, curves, (int) Math.round(valueAt(steps, at.x())), span))
                .orElse(List.of());
    }

    private Curve curveOf(PlotLine line) {
        boolean race = session.frame().isRace();
        double[] values = line.samples().stream().mapToDouble(line.value()).toArray();
        List<Integer> steps = IntStream.range(0, values.length)
                .mapToObj(i -> race ? i + 1 : line.samples().get(i).step())
                .toList();
        List<Smoothing.Band> bands = quantity == Quantity.TIME
                ? Smoothing.of(values)
                : Arrays.stream(values).mapToObj(Smoothing.Band::of).toList();
        return new Curve(line.key().name(), line.key().color(), steps, bands);
    }

    private void drawCurve(PlotPen pen, Curve curve, Axis steps, Axis values) {
        Function<ToDoubleFunction<Smoothing.Band>, List<Vec>> pointsOf = part -> IntStream.range(0, curve.steps.size())
                .mapToObj(i -> new Vec(x(steps, curve.steps.get(i)), y(values, part.applyAsDouble(curve.bands.get(i)))))
                .toList();
        if (quantity == Quantity.TIME) {
            List<Vec> edge = new ArrayList<>(pointsOf.apply(Smoothing.Band::low));
            Collections.reverse(edge);
            edge.addAll(pointsOf.apply(Smoothing.Band::high));
            pen.polygon(edge, curve.color.faded(BAND_OPACITY));
        }
        pen.line(pointsOf.apply(Smoothing.Band::middle), pen.lineHeight() / 8, curve.color);
    }

    private List<String> readOut(PlotPen pen, List<Curve> curves, int step, StepSpan span) {
        List<String> rows = new ArrayList<>();
        for (Curve curve : curves) {
            int place = curve.steps.indexOf(step);
            if (place >= 0 && rows.size() < MAX_LINES_IN_READOUT) {
                double value = curve.bands.get(place).middle();
                rows.add(curve.name + ": "
                        + (quantity == Quantity.TIME ? NumberFormats.duration(value) : NumberFormats.reading(value)));
            }
        }
        if (!rows.isEmpty()) {
            drawUpright(pen, x(span.axis(), step), Inks.TEXT);
            rows.add(
                    0,
                    "step " + NumberFormats.count(step)
                            + (step <= span.warmUpUntil() && quantity == Quantity.TIME ? " (warm-up)" : ""));
        }
        return rows;
    }
}
