package sandlab.ui.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.drawing.HeatScale;
import sandlab.drawing.plots.ChunkHeatMap;
import sandlab.drawing.plots.PlotLine;
import sandlab.drawing.plots.SlowestChunks;
import sandlab.drawing.plots.StepChart;
import sandlab.scenario.LargePlot;
import sandlab.session.Session;
import sandlab.text.EnumNames;
import sandlab.ui.look.Colors;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.HeatLegend;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Setup;
import sandlab.workspace.Smoothing;
import sandlab.workspace.StepClock;
import sandlab.workspace.StepSample;

/** The row of plots: step time, time per chunk, and a {@link PlotChooser}. The first two are shown only with the timings. */
public final class Plots extends GridPane {
    private static final double MIN_TITLE_EMS = 8;

    /** The list of the slowest chunks is shown if each heat map then keeps this many widths of the list. */
    private static final double MIN_MAP_WIDTH_IN_LISTS = 0.9;

    private final Session session;
    private final Look look;
    private final Map<LargePlot, Node> cards;
    private final List<ExportablePlot> exportables = new ArrayList<>();

    public Plots(Session session, Look look) {
        this.session = session;
        this.look = look;
        getStyleClass().add("plots");
        var chooser = new PlotChooser(session, look, enlarger(LargePlot.THIRD));
        cards = Map.of(LargePlot.STEP_TIME, stepTime(), LargePlot.CHUNK_TIME, timePerChunk(), LargePlot.THIRD, chooser);
        exportables.addAll(chooser.exportables());
        session.view().large().onChange(this::arrange);
        session.view().timings().subscribe(shown -> arrange());
        var row = new RowConstraints();
        row.setPercentHeight(100);
        getRowConstraints().add(row);
    }

    public List<ExportablePlot> exportables() {
        return exportables;
    }

    /** Shows all three plots, or else one in the whole row. */
    private void arrange() {
        LargePlot large = session.view().large().get();
        boolean all = large == LargePlot.NONE && session.view().timings().get();
        List<LargePlot> shown = all
                ? List.of(LargePlot.STEP_TIME, LargePlot.CHUNK_TIME, LargePlot.THIRD)
                : List.of(large == LargePlot.NONE ? LargePlot.THIRD : large);
        getChildren().clear();
        getColumnConstraints().clear();
        for (LargePlot place : shown) {
            add(cards.get(place), getColumnConstraints().size(), 0);
            var column = new ColumnConstraints();
            column.setPercentWidth(!all ? 100 : place == LargePlot.CHUNK_TIME ? 45 : 27.5);
            getColumnConstraints().add(column);
        }
        Widgets.setPseudoClass(this, "large", large != LargePlot.NONE);
    }

    private Node enlarger(LargePlot place) {
        Button button = Widgets.iconButton(
                "enlarge-" + EnumNames.of(place),
                Feather.MAXIMIZE_2,
                "Make this plot large or small (Z)",
                () -> session.view().toggleLarge(place));
        session.view()
                .large()
                .subscribe(large ->
                        button.setGraphic(new FontIcon(large == place ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2)));
        return button;
    }

    /** Builds the step time plot. For a single pane with bodies, the time is split into its parts by default. */
    private Node stepTime() {
        var split = Widgets.withId("step-time-parts", new CheckBox("parts"));
        Widgets.explain(split, "Splits the last pane's time into automaton, colliders, physics and particles");
        var chart = new StepChart(
                session,
                StepChart.Quantity.TIME,
                frame -> split.isSelected() ? PlotLine.byPart(frame) : PlotLine.byPane(frame, StepSample::nanos));
        var view = new PlotView("step-time", session, look, chart);
        split.selectedProperty().addListener((property, was, is) -> view.requestRedraw());
        session.setup()
                .subscribe(setup -> split.setSelected(
                        !setup.hasSeveralPanes() && !setup.scenario().bodies().isEmpty()));
        exportables.add(new ExportablePlot("Step time", () -> PlotFiles.of("Step time", chart)));
        Label title = Widgets.withId(
                "step-time-title",
                Widgets.wrappingLabel(StringUtils.capitalize(StepClock.best().title) + " per step", "plot-title"));
        Widgets.explain(
                title,
                "Of each " + Smoothing.STEPS
                        + " steps, the middle half lie in the band, and the line is their mean. The grey steps are the warm-up.");
        Node log = view.logSwitch(chart);
        return card(
                new FittingRow("card-header", title, MIN_TITLE_EMS, title, split, log, enlarger(LargePlot.STEP_TIME))
                        .dropping(split, log),
                view);
    }

    private Node timePerChunk() {
        exportables.add(new ExportablePlot("Time per chunk", () -> PlotFiles.timePerChunk(session.frame())));
        List<PlotView> heatMaps = new ArrayList<>();
        var slowest = new PlotView("slowest", session, look, new SlowestChunks(session));
        slowest.setCursor(Cursor.HAND);
        var body = new HBox();
        Label title = Widgets.wrappingLabel("Time per chunk", "plot-title");
        Widgets.explain(
                title,
                "Each row is a chunk, and each column is a step. This is wall-clock time, without the times at which the system interrupted a step.");
        HBox asleep = Widgets.row("legend");
        HBox scale = Widgets.row("legend");
        Runnable fitList = () -> Widgets.setShown(
                slowest,
                body.getWidth()
                        >= slowest.prefWidth(-1)
                                * (1
                                        + MIN_MAP_WIDTH_IN_LISTS
                                                * session.frame().panes().size()));
        Runnable update = () -> {
            Setup setup = session.setup().get();
            while (heatMaps.size() < setup.panes().size()) {
                heatMaps.add(heatMap(heatMaps.size()));
            }
            body.getChildren().setAll(heatMaps.subList(0, setup.panes().size()));
            body.getChildren().add(slowest);
            asleep.getChildren()
                    .setAll(Widgets.legendKey("asleep", Colors.of(look.backdrop().asleep), Colors.CHUNK_BORDER));

            fitList.run();
        };
        session.setup().subscribe(setup -> update.run());
        look.onColorsChanged(update);
        var shownScale = new SimpleObjectProperty<>(HeatScale.of(session.frame()));
        shownScale.subscribe(shown -> scale.getChildren().setAll(HeatLegend.of(shown)));
        session.onRefresh(frame -> shownScale.set(HeatScale.of(frame)));
        body.widthProperty().addListener((property, was, is) -> fitList.run());
        slowest.prefWidthProperty().addListener((property, was, is) -> fitList.run());
        body.setMinSize(0, 0);
        return card(
                new FittingRow(
                                "card-header",
                                title,
                                MIN_TITLE_EMS,
                                title,
                                asleep,
                                scale,
                                enlarger(LargePlot.CHUNK_TIME))
                        .dropping(asleep, scale),
                body);
    }

    private PlotView heatMap(int pane) {
        var view = new PlotView("heat-strip-" + pane, session, look, new ChunkHeatMap(session, pane));
        view.setCursor(Cursor.HAND);
        HBox.setHgrow(view, Priority.ALWAYS);
        // While the run plays, the next refresh comes soon enough.
        Stream.of(session.pointer().cell(), session.highlighting().chunk)
                .forEach(pointed -> pointed.onChange(() -> {
                    if (!session.playback().playing().get()) {
                        view.requestRedraw();
                    }
                }));
        return view;
    }

    private static Node card(Node header, Node body) {
        VBox card = Widgets.column("plot", header, body);
        VBox.setVgrow(body, Priority.ALWAYS);
        card.setMinSize(0, 0);
        return card;
    }
}
