package sandlab.io.picture;

import java.awt.Color;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.HeatMapChartBuilder;
import org.knowm.xchart.VectorGraphicsEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYChartBuilder;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import sandlab.grid.Point;
import sandlab.io.Csv;
import sandlab.render.Palette;

/** A plot's numbers, which can be written as a table or drawn without a display. */
public record PlotFile(String title, String quantity, Style style, List<Series> series) {
    public enum Style {
        LINEAR,
        LOGARITHMIC,
        /** Each series is a row, and its values are colours. */
        HEAT
    }

    public enum Format {
        CSV,
        SVG,
        PNG
    }

    /** Values by step. The colour is 0xRRGGBB. */
    public record Series(String name, int color, NavigableMap<Integer, Double> values) {}

    private static final int WIDTH = 900;
    private static final int HEIGHT = 520;
    private static final int MOST_STEP_LABELS = 12;
    private static final int MOST_HEAT_ROWS = 96;
    private static final int MOST_HEAT_COLUMNS = 100;

    public void write(Format format, OutputStream out) throws IOException {
        if (format == Format.CSV) {
            writeTable(out);
            return;
        }
        org.knowm.xchart.internal.chartpart.Chart<?, ?> chart = style == Style.HEAT ? heatMap() : lines();
        if (format == Format.PNG) {
            BitmapEncoder.saveBitmap(chart, out, BitmapEncoder.BitmapFormat.PNG);
        } else {
            VectorGraphicsEncoder.saveVectorGraphic(chart, out, VectorGraphicsEncoder.VectorGraphicsFormat.SVG);
        }
    }

    public boolean isEmpty() {
        return series.stream().allMatch(line -> line.values.isEmpty());
    }

    /** Tidy: a row for each value. */
    private void writeTable(OutputStream out) throws IOException {
        var text = new StringBuilder(Csv.row(List.of("series", "step", quantity))).append('\n');
        for (Series line : series) {
            line.values.forEach((step, value) ->
                    text.append(Csv.row(List.of(line.name, step, value))).append('\n'));
        }
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private XYChart lines() {
        XYChart chart = new XYChartBuilder()
                .width(WIDTH)
                .height(HEIGHT)
                .title(title)
                .xAxisTitle("step")
                .yAxisTitle(quantity)
                .build();
        plain(chart.getStyler());
        chart.getStyler().setYAxisLogarithmic(style == Style.LOGARITHMIC).setYAxisDecimalPattern("#,##0.###");
        roundTicks(
                chart,
                series.stream().flatMap(line -> line.values.keySet().stream()).mapToDouble(step -> step));
        for (Series line : series) {
            // What has no logarithm is drawn at the least value that does.
            double least = line.values.values().stream()
                    .mapToDouble(value -> value)
                    .filter(value -> value > 0)
                    .min()
                    .orElse(1);
            List<Double> values = line.values.values().stream()
                    .map(value -> style == Style.LOGARITHMIC ? Math.max(least, value) : value)
                    .toList();
            if (!values.isEmpty()) {
                XYSeries drawn = chart.addSeries(line.name, List.copyOf(line.values.keySet()), values);
                drawn.setMarker(SeriesMarkers.NONE).setLineColor(new Color(line.color));
            }
        }
        return chart;
    }

    /** Where there are too many values to tell apart, a patch shows the greatest of several. */
    private HeatMapChart heatMap() {
        IntSummaryStatistics steps = series.stream()
                .flatMap(row -> row.values.keySet().stream())
                .mapToInt(step -> step)
                .summaryStatistics();
        int across = Palette.pixelsFor(steps.getMax() - steps.getMin() + 1, MOST_HEAT_COLUMNS);
        int down = Palette.pixelsFor(series.size(), MOST_HEAT_ROWS);
        List<String> rows = new ArrayList<>();
        Map<Point, Double> greatest = new LinkedHashMap<>();
        for (int row = 0; row < series.size(); row++) {
            if (row % down == 0) {
                rows.add(series.get(row).name);
            }
            series.get(row)
                    .values
                    .forEach((step, value) -> greatest.merge(
                            new Point((step - steps.getMin()) / across, rows.size() - 1), value, Math::max));
        }
        HeatMapChart chart = new HeatMapChartBuilder()
                .width(WIDTH)
                .height(HEIGHT)
                .title(title + ", in " + quantity)
                .xAxisTitle("step")
                .build();
        plain(chart.getStyler());
        chart.getStyler()
                .setRangeColors(new Color[] {new Color(0x23186b), new Color(0xcc4778), new Color(0xf0f921)})
                .setMin(0)
                .setPlotContentSize(1);
        chart.getStyler().setPlotGridLinesVisible(false).setXAxisMaxLabelCount(MOST_STEP_LABELS);

        chart.addSeries(
                quantity,
                IntStream.iterate(steps.getMin(), step -> step <= steps.getMax(), step -> step + across)
                        .boxed()
                        .toList(),
                rows,
                greatest.entrySet().stream()
                        .map(patch ->
                                new Number[] {patch.getKey().x(), patch.getKey().y(), patch.getValue()})
                        .toList());
        return chart;
    }

    /** XChart labels as many evenly spaced values as fit. An end that breaks the pattern makes it pick round ones. */
    static void roundTicks(XYChart chart, DoubleStream xs) {
        xs.max().ifPresent(last -> chart.getStyler().setXAxisMax(last + 0.01));
    }

    static void plain(AxesChartStyler styler) {
        styler.setLocale(Locale.ROOT).setChartBackgroundColor(Color.WHITE).setLegendBorderColor(Color.WHITE);
    }
}
