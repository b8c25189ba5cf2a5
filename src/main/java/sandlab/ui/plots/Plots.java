package sandlab.ui.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import sandlab.io.picture.PlotFile;
import sandlab.session.Frame;
import sandlab.session.Setup;
import sandlab.session.StepSample;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** The row of plots: step time, time per chunk, and a choice of cells visited, materials, probes or chunk history. */
public final class Plots extends GridPane {
    private static final double MIN_NANOS = 100;
    private static final double MIN_PROBE_VALUE = 0.001;
    private static final String ALL_PROBES = "(all)";

    private final Session session;

    private final Look look;
    private final List<ExportablePlot> exportables = new ArrayList<>();

    public Plots(Session session, Look look) {
        this.session = session;
        this.look = look;
        getStyleClass().add("plots");
        addRow(0, card(Widgets.label("Step time", "plot-title"), stepTime()), timePerChunk(), choiceOfPlots());
        for (int percent : new int[] {27, 46, 27}) {
            var column = new ColumnConstraints();
            column.setPercentWidth(percent);
            getColumnConstraints().add(column);
        }
        var row = new RowConstraints();
        row.setPercentHeight(100);
        getRowConstraints().add(row);
    }

    public List<ExportablePlot> exportables() {
        return exportables;
    }

    /** Builds the step time plot. For a single pane with bodies, the time is split into its parts by default. */
    private Node stepTime() {
        var split = Widgets.withId("step-time-parts", Widgets.unshrinkable(new CheckBox("parts")));
        split.setTooltip(new Tooltip("Splits the last pane's time into automaton, colliders, physics and particles"));
        Function<Frame, List<PlotLine>> lines =
                frame -> split.isSelected() ? PlotLine.byPart(frame) : PlotLine.byPane(frame, StepSample::nanos);
        var plot = new LinePlot("step-time", session, timeChart("time per step"), true, lines);
        plot.addTool(split);
        split.setOnAction(event -> plot.refresh());
        session.setup()
                .subscribe(setup -> split.setSelected(
                        !setup.hasSeveralPanes() && !setup.scenario().bodies().isEmpty()));
        exportables.add(plot.exportable("Step time", PlotFile.TIME));
        return plot;
    }

    private Node timePerChunk() {
        exportables.add(new ExportablePlot("Time per chunk", () -> PlotLine.timePerChunk(session.frame())));
        List<ChunkHeatMap> heatMaps = IntStream.range(0, Setup.MAX_COMPARED)
                .mapToObj(pane -> new ChunkHeatMap(session, pane))
                .toList();
        heatMaps.forEach(heatMap -> HBox.setHgrow(heatMap, Priority.ALWAYS));
        var slowest = new SlowestChunks(session);
        var body = new HBox();
        Label title = Widgets.label("Time per chunk", "plot-title");
        HBox header = Widgets.row("plot-header");
        session.setup().subscribe(setup -> {
            body.getChildren().setAll(heatMaps.subList(0, setup.panes().size()));
            body.getChildren().add(slowest);
            Node asleep = Widgets.legendKey("asleep", Colors.BACKDROP, Colors.CHUNK_BORDER);
            header.getChildren()
                    .setAll(title, Widgets.spacer(), asleep, HeatScale.of(setup).legend());
        });
        return card(header, body);
    }

    private Node choiceOfPlots() {
        var stack = new StackPane();
        var choices = new SegmentedButton();
        Function<Frame, List<PlotLine>> cellsVisited = frame -> PlotLine.byPane(frame, StepSample::cellsVisited);
        var visited = new LinePlot("visited", session, countChart("cells visited"), false, cellsVisited);
        var materials = new LinePlot(
                "materials", session, countChart("cells"), false, frame -> PlotLine.byMaterial(frame, look));
        addChoice(choices, stack, "Visited", visited);
        addChoice(choices, stack, "Materials", materials);
        addProbes(choices, stack);
        Label hint = Widgets.label("Click a chunk, in a pane or in the plot beside this, to see its history.", "hint");
        hint.visibleProperty().bind(session.selection().map(Optional::isEmpty));
        hint.setWrapText(true);
        var history = new LinePlot("chunk-history", session, timeChart("time in chunk"), true, this::selectedChunk);
        var historyOrHint = new StackPane(history, hint);
        history.visibleProperty().bind(hint.visibleProperty().not().and(historyOrHint.visibleProperty()));
        ToggleButton historyChoice = addChoice(choices, stack, "Chunk", historyOrHint);
        session.selection()
                .addListener((property, was, is) -> is.ifPresent(paneCell -> historyChoice.setSelected(true)));
        exportables.addAll(List.of(
                visited.exportable("Cells visited", "cells"),
                materials.exportable("Materials", "cells"),
                history.exportable("Chunk history", PlotFile.TIME)));
        Widgets.keepOneSelected(choices);
        session.onOpen(document -> choices.getButtons()
                .get(document.scenario().probes().isEmpty() ? 0 : 2)
                .setSelected(true));
        return card(choices, stack);
    }

    /** Adds the probe plot. Probes have different units, so the user can choose to plot one probe alone. */
    private void addProbes(SegmentedButton choices, StackPane stack) {
        var picked = Widgets.withId("probe-choice", new ChoiceBox<String>());
        Predicate<String> wanted = column -> ALL_PROBES.equals(picked.getValue()) || column.equals(picked.getValue());
        var chart = new StepChart("value", NumberFormats::abbreviated, MIN_PROBE_VALUE);
        var plot = new LinePlot("probes", session, chart, false, frame -> PlotLine.byProbe(frame, wanted));
        plot.addTool(Widgets.unshrinkable(picked));
        picked.setOnAction(event -> plot.refresh());
        ToggleButton choice = addChoice(choices, stack, "Probes", plot);
        session.onRefresh(frame -> {
            choice.setDisable(frame.setup().scenario().probes().isEmpty());
            List<String> names = new ArrayList<>(List.of(ALL_PROBES));
            frame.panes()
                    .get(0)
                    .lastSample()
                    .ifPresent(sample -> names.addAll(sample.probes().keySet()));
            if (!names.equals(picked.getItems())
                    && (names.size() > 1 || picked.getItems().isEmpty())) {
                picked.getItems().setAll(names);
                picked.setValue(ALL_PROBES);
            }
        });
        exportables.add(plot.exportable("Probes", "value"));
    }

    private static ToggleButton addChoice(SegmentedButton choices, StackPane stack, String title, Node plot) {
        var button = new ToggleButton(title);
        button.setId("show-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        plot.visibleProperty().bind(button.selectedProperty());
        choices.getButtons().add(button);
        stack.getChildren().add(plot);
        return button;
    }

    private static Node card(Node header, Node body) {
        VBox card = Widgets.column("plot", Widgets.row("card-header", header), body);
        HBox.setHgrow(header, Priority.ALWAYS);
        VBox.setVgrow(body, Priority.ALWAYS);

        card.setMinSize(0, 0);
        return card;
    }

    private static StepChart timeChart(String quantity) {
        return new StepChart(quantity, NumberFormats::duration, MIN_NANOS);
    }

    private static StepChart countChart(String quantity) {
        return new StepChart(quantity, NumberFormats::abbreviated, 1);
    }

    private List<PlotLine> selectedChunk(Frame frame) {
        return session.selection()
                .get()
                .map(paneCell -> PlotLine.ofChunk(frame, paneCell))
                .orElse(List.of());
    }
}
