package sandlab.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sandlab.text.NumberFormats;

/** Draws a {@link Graph} as SVG. A curve's colour says which values it belongs to, and its dashes say which theory it is. */
public final class GraphSvg {
    private static final int WIDTH = 860;
    private static final int MIN_HEIGHT = 440;
    private static final int HEIGHT_PER_CURVE = 22;
    private static final List<Color> COLORS = Stream.of(
                    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9, 0x8a7d00, 0x666666, 0x5b2a86, 0x9bd13b,
                    0x7a1f1f, 0x17d4c4)
            .map(Color::new)
            .toList();

    /** The lengths of the dashes and gaps of each theory. */
    private static final List<float[]> DASHES =
            List.of(new float[] {8, 4}, new float[] {2, 3}, new float[] {9, 3, 2, 3}, new float[] {4, 8}, new float[] {
                9, 3, 2, 3, 2, 3
            });

    private final Graph graph;
    private final XYChart chart;

    private GraphSvg(Graph graph) {
        this.graph = graph;
        chart = new XYChartBuilder()
                .width(WIDTH)
                .height(Math.max(MIN_HEIGHT, HEIGHT_PER_CURVE * (graph.curves().size() + 3)))
                .xAxisTitle(graph.xLabel())
                .yAxisTitle(graph.yLabel())
                .build();
    }

    public static byte[] of(Graph graph) throws IOException {
        var drawing = new GraphSvg(graph);
        drawing.setAxes();
        graph.curves().forEach(drawing::add);
        graph.curves().forEach(drawing::addBars);
        drawing.addCrosses();
        var out = new ByteArrayOutputStream();
        Svg.write(drawing.chart, out);
        return out.toByteArray();
    }

    /** A logarithmic axis gets a pattern. With a label function, XChart would space its ticks evenly. */
    private void setAxes() {
        XYStyler style = chart.getStyler();
        PlotFile.applyPlainStyle(style);
        style.setMarkerSize(6);
        style.setLegendSeriesLineLength(32);
        if (graph.logX()) {
            double[] range = wholeDecades(marks(curve -> true).mapToDouble(Graph.Mark::x));
            style.setXAxisLogarithmic(true)
                    .setXAxisLogarithmicDecadeOnly(true)
                    .setXAxisMin(range[0])
                    .setXAxisMax(range[1])
                    .setXAxisDecimalPattern(patternFor(range));
        } else {
            style.setxAxisTickLabelsFormattingFunction(this::xLabel);
            PlotFile.roundTicks(
                    chart, marks(curve -> curve.style() == Graph.Style.DENSE).mapToDouble(Graph.Mark::x));
        }
        if (graph.logY()) {
            double[] range = wholeDecades(heights().filter(y -> y > 0));
            style.setYAxisLogarithmic(true)
                    .setYAxisLogarithmicDecadeOnly(true)
                    .setYAxisMin(range[0])
                    .setYAxisMax(range[1])
                    .setYAxisDecimalPattern(patternFor(range));
        } else {
            style.setyAxisTickLabelsFormattingFunction(GraphSvg::label);
            if (heights().allMatch(y -> y >= 0)) {
                style.setYAxisMin(0.0);
            }
        }
    }

    /** Returns the y of each point, and of both ends of each error bar. */
    private DoubleStream heights() {
        return marks(curve -> true)
                .flatMapToDouble(mark -> DoubleStream.of(mark.y(), mark.low(), mark.high()))
                .filter(Double::isFinite);
    }

    /** Only powers of ten are labelled, so the axis goes from one to another. */
    private static double[] wholeDecades(DoubleStream values) {
        DoubleSummaryStatistics powers = values.map(Math::log10).summaryStatistics();
        double first = Math.floor(powers.getMin());
        return new double[] {Math.pow(10, first), Math.pow(10, Math.max(first + 1, Math.ceil(powers.getMax())))};
    }

    private static String patternFor(double[] range) {
        return range[0] < 1e-4 || range[1] > 1e6 ? "0E0" : "0.####";
    }

    private Stream<Graph.Mark> marks(Predicate<Graph.Curve> wanted) {
        return graph.curves().stream()
                .filter(wanted)
                .flatMap(curve -> curve.marks().stream())
                .filter(graph::canShow);
    }

    private void add(Graph.Curve curve) {
        List<Graph.Mark> marks = curve.marks().stream().filter(graph::canShow).toList();
        if (marks.isEmpty()) {
            return;
        }
        addSeries(curve.name(), marks)
                .setMarker(curve.style() == Graph.Style.MEASURED ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE)
                .setMarkerColor(colorOf(curve))
                .setLineColor(colorOf(curve))
                .setLineStyle(strokeOf(curve));
    }

    /** Draws the error bars as one line with gaps, because those of XChart must be equally long on both sides. */
    private void addBars(Graph.Curve curve) {
        List<Graph.Mark> ends = new ArrayList<>();
        for (Graph.Mark mark : curve.spacedMarks()) {
            if (mark.hasBar() && graph.canShow(mark)) {
                // On a logarithmic axis, a bar that reaches 0 goes down to the edge of the graph.
                double low = graph.logY() && mark.low() <= 0 ? chart.getStyler().getYAxisMin() : mark.low();
                DoubleStream.of(low, mark.high(), Double.NaN).forEach(y -> ends.add(new Graph.Mark(mark.x(), y)));
            }
        }
        if (!ends.isEmpty()) {
            addSeries("", ends)
                    .setMarker(SeriesMarkers.NONE)
                    .setLineColor(colorOf(curve))
                    .setLineStyle(new BasicStroke(1))
                    .setShowInLegend(false);
        }
    }

    private void addCrosses() {
        List<Graph.Mark> marks = graph.curves().stream()
                .map(curve -> new Graph.Curve(
                        curve.name(),
                        curve.style(),
                        curve.color(),
                        curve.marks().stream().filter(Graph.Mark::lacksSeeds).toList()))
                .flatMap(curve -> curve.spacedMarks().stream())
                .filter(graph::canShow)
                .toList();
        if (!marks.isEmpty()) {
            addSeries("not from all seeds", marks)
                    .setMarker(SeriesMarkers.CROSS)
                    .setMarkerColor(Color.BLACK)
                    .setLineStyle(SeriesLines.NONE);
        }
    }

    private XYSeries addSeries(String title, List<Graph.Mark> marks) {
        // XChart needs names that differ. Spaces at the end do not show.
        String name = title.isEmpty() ? " " : title;
        while (chart.getSeriesMap().containsKey(name)) {
            name += " ";
        }
        return chart.addSeries(
                name,
                marks.stream().map(Graph.Mark::x).toList(),
                marks.stream().map(Graph.Mark::y).toList());
    }

    private static Color colorOf(Graph.Curve curve) {
        return curve.color() == Graph.BLACK ? Color.BLACK : COLORS.get(curve.color() % COLORS.size());
    }

    /** Points that have a theory or a fit of their own colour are not joined, so that the line beside them can be seen. */
    private BasicStroke strokeOf(Graph.Curve curve) {
        if (curve.style() == Graph.Style.THEORY) {
            int rank = graph.curves().stream()
                    .filter(other -> other.style() == Graph.Style.THEORY)
                    .map(Graph.Curve::name)
                    .distinct()
                    .toList()
                    .indexOf(curve.name());
            return new BasicStroke(
                    1.4f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, DASHES.get(rank % DASHES.size()), 0);
        }
        boolean hasLine =
                graph.curves().stream().anyMatch(other -> !other.isMeasured() && other.color() == curve.color());
        return curve.style() == Graph.Style.MEASURED && hasLine ? SeriesLines.NONE : new BasicStroke(1.4f);
    }

    private String xLabel(Double x) {
        List<String> categories = graph.categories();
        return categories.isEmpty()
                ? label(x)
                : x == Math.rint(x) && x >= 0 && x < categories.size() ? categories.get(x.intValue()) : " ";
    }

    private static String label(double value) {
        return NumberFormats.rounded(Math.abs(value) < 1e-12 ? 0 : value, 6);
    }
}
