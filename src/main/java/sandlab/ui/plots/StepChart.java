package sandlab.ui.plots;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.util.StringConverter;
import sandlab.session.RecentSamples;
import sandlab.session.StepSample;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;

/** A line chart with steps on the x axis, a linear or logarithmic y axis, and shading over the warm-up steps. */
final class StepChart extends LineChart<Number, Number> {
    private static final int STEPS_BETWEEN_TICKS = 100;

    private final NumberAxis steps;
    private final NumberAxis values;
    private final DoubleFunction<String> format;
    private final double minOnLogScale;
    private final Rectangle warmUp = new Rectangle();
    private final Text warmUpLabel = new Text("warm-up");
    private StepSpan span = new StepSpan(0, 1, 0, 0);
    private boolean logarithmic;

    /** On a logarithmic scale, smaller values are drawn at {@code minOnLogScale}, because zero has no logarithm. */
    StepChart(String quantity, DoubleFunction<String> format, double minOnLogScale) {
        super(new NumberAxis(0, RecentSamples.MAX_STEPS, STEPS_BETWEEN_TICKS), new NumberAxis(0, 1, 1));
        this.format = format;
        this.minOnLogScale = minOnLogScale;
        steps = (NumberAxis) getXAxis();
        values = (NumberAxis) getYAxis();

        steps.setTickLabelFormatter(new TickLabels(step -> NumberFormats.count(Math.round(step))));
        values.setLabel(quantity);
        values.setTickLabelFormatter(new TickLabels(format));
        setAnimated(false);
        setCreateSymbols(false);
        setLegendVisible(false);
        setAxisSortingPolicy(SortingPolicy.NONE);
        setMinSize(0, 0);
        warmUp.getStyleClass().add("warm-up");
        warmUpLabel.getStyleClass().add("warm-up-label");
        getPlotChildren().addAll(warmUp, warmUpLabel);
    }

    void show(List<PlotLine> lines, StepSpan newSpan, boolean race, boolean logScale) {
        steps.setLabel(race ? "each pane's latest steps" : "step");
        span = newSpan;
        if (logarithmic != logScale) {
            logarithmic = logScale;
            values.setTickLabelFormatter(
                    new TickLabels(logScale ? power -> format.apply(Math.pow(10, power)) : format));
        }
        resize(getData(), lines.size(), Series::new);
        var range = new DoubleSummaryStatistics();
        for (int i = 0; i < lines.size(); i++) {
            plot(lines.get(i), getData().get(i), race, range);
        }
        steps.setLowerBound(span.first());
        steps.setUpperBound(span.last());
        fitValueAxis(range.getCount() == 0 ? 0 : range.getMin(), range.getCount() == 0 ? 0 : range.getMax());
    }

    /** Copies a line into a series. Points are reused, because adding and removing them in a chart is slow. */
    private void plot(PlotLine line, Series<Number, Number> series, boolean race, DoubleSummaryStatistics range) {
        series.setName(line.name());
        // A LineChart keeps drawing the old line of a series that has become empty.
        series.getNode().setVisible(!line.samples().isEmpty());
        series.getNode().setStyle("-fx-stroke: " + Colors.css(line.color()));
        resize(series.getData(), line.samples().size(), () -> new Data<>(0, 0));
        for (int i = 0; i < line.samples().size(); i++) {
            StepSample sample = line.samples().get(i);
            double value = line.value().applyAsDouble(sample);
            double height = logarithmic ? Math.log10(Math.max(minOnLogScale, value)) : value;
            series.getData().get(i).setXValue(race ? i + 1 : sample.step());
            series.getData().get(i).setYValue(height);
            range.accept(height);
        }
    }

    private void fitValueAxis(double min, double max) {
        if (logarithmic) {
            double bottom = Math.max(Math.floor(min), Math.log10(minOnLogScale));
            double decades = Math.max(1, Math.ceil(max) - bottom);
            double tick = Math.ceil(decades / 4);
            setValueAxis(bottom, bottom + Math.ceil(decades / tick) * tick, tick);
        } else {
            double extent = Math.max(0, max) - Math.min(0, min);
            double tick = NumberFormats.roundUp(Math.max(extent == 0 ? 1 : minOnLogScale, extent * 1.02 / 4));
            double bottom = Math.floor(Math.min(0, min) / tick) * tick;
            setValueAxis(bottom, (Math.floor(Math.max(0, max) / tick) + 1) * tick, tick);
        }
    }

    private void setValueAxis(double bottom, double top, double tick) {
        values.setLowerBound(bottom);
        values.setUpperBound(top);
        values.setTickUnit(tick);
    }

    @Override
    protected void layoutPlotChildren() {
        super.layoutPlotChildren();
        double left = steps.getDisplayPosition(span.warmUpFrom());
        warmUp.setX(left);
        warmUp.setWidth(steps.getDisplayPosition(span.warmUpUntil()) - left);
        warmUp.setHeight(values.getHeight());
        warmUpLabel.setVisible(span.warmUpUntil() > span.warmUpFrom());
        warmUpLabel.relocate(left + 3, values.getHeight() - 16);
    }

    private static <T> void resize(ObservableList<T> list, int size, Supplier<T> maker) {
        if (list.size() > size) {
            list.remove(size, list.size());
        } else if (list.size() < size) {
            list.addAll(Stream.generate(maker).limit(size - (long) list.size()).toList());
        }
    }

    private static final class TickLabels extends StringConverter<Number> {
        private final DoubleFunction<String> format;

        TickLabels(DoubleFunction<String> format) {
            this.format = format;
        }

        @Override
        public String toString(Number value) {
            return format.apply(value.doubleValue());
        }

        @Override
        public Number fromString(String text) {
            throw new UnsupportedOperationException("an axis never reads its labels");
        }
    }
}
