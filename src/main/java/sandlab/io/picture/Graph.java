package sandlab.io.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sandlab.text.NumberFormats;

/**
 * A graph of a sweep's means, with error bars and theory curves, that can be drawn without a display.
 *
 * @param categories the labels at x = 0, 1, …, or empty if x is numeric
 * @param log whether the y axis is logarithmic
 */
public record Graph(
        String title, String xLabel, String yLabel, List<String> categories, boolean log, List<Curve> curves) {
    /** A point of a curve. {@code error} is half the length of its error bar, or 0 if it has none. */
    public record Mark(double x, double y, double error) {}

    public enum Style {
        MEASURED,
        /** Measured values that are too many for markers and error bars, so only a line is drawn. */
        DENSE,
        THEORY
    }

    public record Curve(String name, Style style, List<Mark> marks) {}

    private static final int WIDTH = 860;
    private static final int HEIGHT = 440;
    private static final List<Color> COLORS = Stream.of(
                    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9, 0x8a7d00, 0x666666, 0x5b2a86, 0x9bd13b,
                    0x7a1f1f, 0x17d4c4)
            .map(Color::new)
            .toList();

    /** Returns whether the graph has no measured value to show. */
    public boolean isEmpty() {
        return marks(style -> style != Style.THEORY).noneMatch(mark -> Double.isFinite(mark.y));
    }

    private Stream<Mark> marks(Predicate<Style> wanted) {
        return curves.stream().filter(curve -> wanted.test(curve.style)).flatMap(curve -> curve.marks.stream());
    }

    public byte[] svg() throws IOException {
        XYChart chart = new XYChartBuilder()
                .width(WIDTH)
                .height(HEIGHT)
                .xAxisTitle(xLabel)
                .yAxisTitle(yLabel)
                .build();
        PlotFile.applyPlainStyle(chart.getStyler());
        chart.getStyler()
                .setYAxisLogarithmic(log)
                .setErrorBarsColorSeriesColor(true)
                .setMarkerSize(6);
        chart.getStyler()
                .setxAxisTickLabelsFormattingFunction(x -> categories.isEmpty()
                        ? label(x)
                        : x == Math.rint(x) && x >= 0 && x < categories.size() ? categories.get(x.intValue()) : " ");
        if (log) {
            // Use a pattern here: with a label function, XChart spaces the ticks evenly even on a logarithmic axis.
            chart.getStyler().setYAxisLogarithmicDecadeOnly(true).setYAxisDecimalPattern("0.######");
        } else {
            chart.getStyler().setyAxisTickLabelsFormattingFunction(Graph::label);
        }
        if (!log && marks(style -> true).allMatch(mark -> mark.y - mark.error >= 0)) {
            chart.getStyler().setYAxisMin(0.0);
        }
        PlotFile.roundTicks(chart, marks(style -> style == Style.DENSE).mapToDouble(Mark::x));
        for (int i = 0; i < curves.size(); i++) {
            add(chart, curves.get(i), i);
        }
        var out = new ByteArrayOutputStream();
        VectorGraphicsEncoder.saveVectorGraphic(chart, out, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
        return out.toByteArray();
    }

    private void add(XYChart chart, Curve curve, int number) {
        List<Mark> marks = curve.marks.stream()
                .filter(mark -> Double.isFinite(mark.x + mark.y) && (!log || mark.y > 0))
                .toList();
        if (marks.isEmpty()) {
            return;
        }
        Stream<Double> errors = marks.stream().map(mark -> log ? Math.min(mark.error, 0.9 * mark.y) : mark.error);
        // XChart needs unique series names. A repeated name gets a number, and appears in the legend only once.
        boolean repeated = chart.getSeriesMap().containsKey(curve.name);
        XYSeries series = chart.addSeries(
                repeated || curve.name.isEmpty() ? curve.name + " " + number : curve.name,
                marks.stream().map(Mark::x).toList(),
                marks.stream().map(Mark::y).toList(),
                curve.style == Style.MEASURED ? errors.toList() : null);
        Color color = curve.style == Style.THEORY ? Color.BLACK : COLORS.get(number % COLORS.size());
        series.setShowInLegend(!repeated);
        series.setMarker(curve.style == Style.MEASURED ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE)
                .setMarkerColor(color)
                .setLineColor(color);
        series.setLineStyle(curve.style == Style.THEORY ? dashes(curve) : new BasicStroke(1.4f));
    }

    /** Returns a dashed stroke, with a different pattern for each theory. */
    private BasicStroke dashes(Curve theory) {
        int rank = curves.stream()
                .filter(curve -> curve.style == Style.THEORY)
                .map(Curve::name)
                .distinct()
                .toList()
                .indexOf(theory.name);
        float[] pattern = {rank % 2 == 0 ? 7 : 2, 3 + rank / 2f};
        return new BasicStroke(1.4f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }

    private static String label(double value) {
        return NumberFormats.rounded(Math.abs(value) < 1e-12 ? 0 : value, 6);
    }
}
