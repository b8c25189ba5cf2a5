package sandlab.ui.plots;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import sandlab.drawing.plots.BreakEvenChart;
import sandlab.drawing.plots.PlotLine;
import sandlab.drawing.plots.ProfileChart;
import sandlab.drawing.plots.StepChart;
import sandlab.scenario.PlotChoice;
import sandlab.session.Session;
import sandlab.text.EnumNames;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;
import sandlab.workspace.StepSample;

/** The plot that the user chooses: cells visited, break-even, materials, probes, values along a line, or the history of one chunk. */
final class PlotChooser extends VBox {
    private static final String ALL_PROBES = "(all)";

    private final Session session;
    private final Map<PlotChoice, PlotView> charts = new EnumMap<>(PlotChoice.class);
    private final List<ExportablePlot> exportables = new ArrayList<>();
    private final MenuButton menu = Widgets.withId("plot-choice", new MenuButton());
    private final ChoiceBox<String> probe = Widgets.withId("probe-choice", new ChoiceBox<>());
    private final HBox log = Widgets.row("plot-tools");
    private final StackPane body = new StackPane();
    private final FittingRow header;
    private final Label hint = Widgets.wrappingLabel("Click a chunk to see its history.", "hint");
    private final Look look;

    PlotChooser(Session session, Look look, Node enlarger) {
        this.session = session;
        this.look = look;
        add(
                PlotChoice.VISITED,
                "visited",
                StepChart.Quantity.CELLS,
                frame -> PlotLine.byPane(frame, StepSample::cellsVisited));
        charts.put(PlotChoice.BREAK_EVEN, new PlotView("break-even", session, look, new BreakEvenChart(session)));
        exportables.add(new ExportablePlot(PlotChoice.BREAK_EVEN.title(), () -> PlotFiles.breakEven(session.frame())));
        add(
                PlotChoice.MATERIALS,
                "materials",
                StepChart.Quantity.CELLS,
                frame -> PlotLine.byMaterial(frame, look::colored));
        // Probes have different units, so the user can choose to plot one probe alone.
        add(
                PlotChoice.PROBES,
                "probes",
                StepChart.Quantity.PROBE,
                frame -> PlotLine.byProbe(
                        frame, column -> ALL_PROBES.equals(probe.getValue()) || column.equals(probe.getValue())));
        add(
                PlotChoice.CHUNK,
                "chunk-history",
                StepChart.Quantity.TIME,
                frame -> session.why()
                        .cell()
                        .get()
                        .map(cell -> PlotLine.ofChunk(frame, cell))
                        .orElse(List.of()));
        var profile = new ProfileChart(session);
        charts.put(PlotChoice.PROFILE, new PlotView("profile", session, look, profile));
        exportables.add(new ExportablePlot(
                PlotChoice.PROFILE.title(), () -> PlotFiles.of(PlotChoice.PROFILE.title(), profile)));
        charts.keySet().forEach(choice -> menu.getItems().add(itemFor(choice)));
        menu.getStyleClass().addAll(Styles.FLAT, "plot-choice");
        probe.setOnAction(event -> charts.values().forEach(PlotView::requestRedraw));
        Node spacer = Widgets.spacer();
        header = new FittingRow("card-header", spacer, 0, menu, spacer, probe, log, enlarger).dropping(log, probe);
        getStyleClass().add("plot");
        getChildren().addAll(header, body);
        setVgrow(body, Priority.ALWAYS);
        body.setMinSize(0, 0);
        setMinSize(0, 0);
        session.view().plot().subscribe(this::show);
        session.why().cell().onChange(() -> show(session.view().plot().get()));
        session.onRefresh(this::listProbes);
    }

    List<ExportablePlot> exportables() {
        return exportables;
    }

    private void add(PlotChoice choice, String id, StepChart.Quantity quantity, Function<Frame, List<PlotLine>> lines) {
        var chart = new StepChart(session, quantity, lines);
        charts.put(choice, new PlotView(id, session, look, chart));
        exportables.add(new ExportablePlot(choice.title(), () -> PlotFiles.of(choice.title(), chart)));
    }

    private MenuItem itemFor(PlotChoice choice) {
        var item = new MenuItem(choice.title());
        item.setId("show-" + EnumNames.of(choice));
        item.setOnAction(event -> session.view().plot().set(choice));
        session.setup().subscribe(setup -> item.setDisable(!choice.suits(setup.scenario())));
        return item;
    }

    private void show(PlotChoice choice) {
        PlotView chart = Objects.requireNonNull(charts.get(choice));
        menu.setText(choice.title());
        body.getChildren()
                .setAll(choice == PlotChoice.CHUNK && session.why().cell().get().isEmpty() ? hint : chart);
        log.getChildren().setAll(chart.plot() instanceof StepChart steps ? List.of(chart.logSwitch(steps)) : List.of());
        Widgets.setShown(probe, choice == PlotChoice.PROBES);
        header.reset();
    }

    private void listProbes(Frame frame) {
        List<String> names = new ArrayList<>(List.of(ALL_PROBES));
        frame.panes()
                .get(0)
                .lastSample()
                .ifPresent(sample -> names.addAll(sample.probes().keySet()));
        if (!names.equals(probe.getItems())
                && (names.size() > 1 || probe.getItems().isEmpty())) {
            probe.getItems().setAll(names);
            probe.setValue(ALL_PROBES);
        }
    }
}
