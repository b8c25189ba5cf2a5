package sandlab.ui.sweep;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import sandlab.document.SweepPlot;
import sandlab.experiment.sweep.Graphs;
import sandlab.experiment.sweep.Plan;
import sandlab.experiment.sweep.RunGroup;
import sandlab.experiment.sweep.RunOutcome;
import sandlab.picture.Graph;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Widgets;

/** Plots a dot for each run of a sweep and a line through the means, with error bars. Clicking a dot replays its run. */
final class SweepChart extends VBox {
    /** More dots than this would make the window slow. The lines of means still include every run. */
    private static final int MAX_DOTS = 3000;

    private static final int COLORS = 4;

    private final BiConsumer<Plan, RunOutcome> replay;
    private final ChoiceBox<String> measure = Widgets.withId("sweep-measure", new ChoiceBox<>());
    private final NumberAxis xAxis = new NumberAxis();
    private final NumberAxis yAxis = new NumberAxis();
    private final LineChart<Number, Number> chart = new LineChart<>(xAxis, yAxis);
    private final XYChart.Series<Number, Number> dots = new XYChart.Series<>();
    private final FlowPane legend = new FlowPane();
    private final Label notes = Widgets.withId("sweep-notes", Widgets.wrappingLabel("", "note"));
    private Optional<Plan> plan = Optional.empty();
    private List<RunOutcome> outcomes = List.of();
    private List<RunGroup> groups = List.of();
    private int outcomesDrawn;

    SweepChart(BiConsumer<Plan, RunOutcome> replay) {
        this.replay = replay;
        measure.setOnAction(event -> redraw(true));
        xAxis.setForceZeroInRange(false);
        chart.setAnimated(false);
        chart.setCreateSymbols(false);
        chart.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        chart.setLegendVisible(false);
        chart.getData().add(dots);
        dots.getNode().setVisible(false);
        legend.getStyleClass().add("legend");
        getStyleClass().addAll("plot", "sweep-chart");
        setVgrow(chart, Priority.ALWAYS);
        Label title = Widgets.label("Plot", "form-heading");
        Label hint = Widgets.label("Click a dot to replay that run", "note");
        getChildren().addAll(Widgets.row("card-header", title, measure, Widgets.spacer(), hint), legend, chart, notes);
    }

    /** Updates the chart. While the plan stays the same, each list of outcomes must extend the previous list. */
    void show(Plan newPlan, List<RunOutcome> newOutcomes, List<RunGroup> newGroups) {
        boolean planChanged = !plan.equals(Optional.of(newPlan));
        plan = Optional.of(newPlan);
        outcomes = newOutcomes;
        groups = newGroups;
        if (planChanged) {
            List<String> measures = new Graphs(newPlan, List.of()).measures().toList();
            String wanted = Stream.concat(
                            Stream.ofNullable(measure.getValue()),
                            newPlan.spec().plots().stream().map(SweepPlot::y))
                    .filter(measures::contains)
                    .findFirst()
                    .orElse(measures.get(0));
            measure.getItems().setAll(measures);
            measure.setValue(wanted);
        }
        redraw(planChanged);
    }

    void clear() {
        plan = Optional.empty();
        measure.getItems().clear();
        dots.getData().clear();
        chart.getData().remove(1, chart.getData().size());
        legend.getChildren().clear();
        notes.setText("");
        xAxis.setLabel("");
        yAxis.setLabel("");
    }

    private void redraw(boolean clearDots) {
        if (plan.isEmpty() || measure.getValue() == null) {
            return;
        }
        var graphs = new Graphs(plan.get(), groups);
        Graph graph = graphs.of(measure.getValue());
        xAxis.setLabel(graph.xLabel()
                + (graph.categories().isEmpty() ? "" : ", from 0: " + String.join(", ", graph.categories())));
        yAxis.setLabel(graph.yLabel());
        if (clearDots) {
            dots.getData().clear();
            outcomesDrawn = 0;
        }
        List<String> names = graph.curves().stream().map(Graph.Curve::name).toList();
        for (; outcomesDrawn < Math.min(MAX_DOTS, outcomes.size()); outcomesDrawn++) {
            addDot(plan.get(), outcomes.get(outcomesDrawn), graphs, names);
        }
        chart.getData().remove(1, chart.getData().size());
        legend.getChildren().clear();
        graph.curves().forEach(curve -> addLine(curve, colorOf(curve.name(), names)));
        notes.setText(notesAbout(graph));
    }

    private String notesAbout(Graph graph) {
        List<Graph.Mark> marks =
                graph.curves().stream().flatMap(curve -> curve.marks().stream()).toList();
        long partial = marks.stream().filter(Graph.Mark::lacksSeeds).count();
        return "The lines join the means of " + graph.title() + "."
                + (marks.stream().anyMatch(Graph.Mark::hasBar) ? " The bars are their 95% confidence intervals." : "")
                + (partial > 0 ? " Means that are not from all seeds: " + partial + "." : "")
                + (outcomes.size() > MAX_DOTS ? " Only the first " + MAX_DOTS + " runs have a dot." : "");
    }

    /** At a mean, the line goes down and up its error bar. So a curve with all its bars needs only one node. */
    private void addLine(Graph.Curve curve, Color color) {
        var line = new XYChart.Series<Number, Number>();
        Set<Graph.Mark> spaced = Set.copyOf(curve.spacedMarks());
        for (Graph.Mark mark : curve.marks()) {
            Stream<Double> heights = mark.hasBar() && spaced.contains(mark)
                    ? Stream.of(mark.y(), mark.low(), mark.high(), mark.y())
                    : Stream.of(mark.y());
            heights.filter(Double::isFinite).forEach(y -> line.getData().add(new XYChart.Data<>(mark.x(), y)));
        }
        chart.getData().add(line);
        line.getNode().setStyle("-fx-stroke-width: 2; -fx-stroke: " + Colors.css(color));
        line.getNode().setMouseTransparent(true);
        legend.getChildren().add(Widgets.legendKey(curve.name(), color, color));
    }

    private void addDot(Plan owner, RunOutcome outcome, Graphs graphs, List<String> names) {
        double value = outcome.measures().getOrDefault(measure.getValue(), Double.NaN);
        if (!Double.isNaN(value)) {
            var dot = new Circle(4, colorOf(graphs.curveOf(outcome), names).deriveColor(0, 1, 1, 0.5));
            dot.setId("sweep-dot-" + outcome.run().number());
            dot.setCursor(Cursor.HAND);
            dot.setOnMouseClicked(event -> replay.accept(owner, outcome));
            Tooltip.install(dot, new Tooltip(outcome.run().toString()));
            var data = new XYChart.Data<Number, Number>(graphs.xOf(outcome.run()), value);
            // A chart centres a node as if its bounds began at (0, 0). That is true of a pane, but not of a circle.
            data.setNode(new StackPane(dot));
            dots.getData().add(data);
        }
    }

    private static Color colorOf(String name, List<String> names) {
        return Colors.ofPane(Math.floorMod(names.indexOf(name), COLORS));
    }
}
