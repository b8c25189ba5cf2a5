package sandlab.ui.plots;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import sandlab.io.picture.PlotFile;
import sandlab.session.Frame;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** A {@link StepChart} with a legend and a check box for a logarithmic scale. It does no work while it is hidden. */
final class LinePlot extends VBox {
    private final Session session;
    private final StepChart chart;
    private final Function<Frame, List<PlotLine>> lines;
    private final FlowPane legend = new FlowPane();
    private final CheckBox logScale = Widgets.unshrinkable(new CheckBox("log"));
    private final HBox tools = Widgets.row("plot-tools", legend, logScale);
    private List<String> namesInLegend = List.of();

    LinePlot(String id, Session session, StepChart chart, boolean logarithmic, Function<Frame, List<PlotLine>> lines) {
        this.session = session;
        this.chart = chart;
        this.lines = lines;
        chart.setId(id);
        logScale.setId(id + "-log");
        logScale.setSelected(logarithmic);
        logScale.setTooltip(new Tooltip("Logarithmic scale"));
        logScale.setOnAction(event -> refresh());
        legend.getStyleClass().add("legend");
        HBox.setHgrow(legend, Priority.ALWAYS);
        setVgrow(chart, Priority.ALWAYS);
        setMinSize(0, 0);
        getChildren().addAll(tools, chart);
        sceneProperty().addListener((property, was, is) -> Platform.runLater(this::refresh));
        visibleProperty().addListener((property, was, is) -> refresh());
        session.onRefresh(frame -> refresh());
    }

    /** Adds a control next to the check box for the scale. */
    void addTool(Node tool) {
        tools.getChildren().add(1, tool);
    }

    ExportablePlot exportable(String title, String quantity) {
        return new ExportablePlot(title, () -> {
            PlotFile.Style style = logScale.isSelected() ? PlotFile.Style.LOGARITHMIC : PlotFile.Style.LINEAR;
            Stream<PlotFile.Series> series =
                    lines.apply(session.frame()).stream().map(LinePlot::series);
            return new PlotFile(title, quantity, style, series.toList());
        });
    }

    private static PlotFile.Series series(PlotLine line) {
        NavigableMap<Integer, Double> values = new TreeMap<>();
        line.samples().forEach(sample -> values.put(sample.step(), line.value().applyAsDouble(sample)));
        return new PlotFile.Series(line.name(), Colors.argb(line.color()) & 0xffffff, values);
    }

    void refresh() {
        if (!isVisible() || getScene() == null) {
            return;
        }
        List<PlotLine> shown = lines.apply(session.frame());
        chart.show(shown, StepSpan.of(session.frame()), session.frame().isRace(), logScale.isSelected());
        List<String> names =
                shown.stream().map(line -> line.name() + line.color()).toList();
        if (!names.equals(namesInLegend)) {
            namesInLegend = names;
            legend.getChildren().clear();
            shown.forEach(line -> legend.getChildren().add(Widgets.legendKey(line.name(), line.color(), line.color())));
        }
    }
}
