package sandlab.web;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.drawing.Backdrop;
import sandlab.drawing.PanePainter;
import sandlab.drawing.Surface;
import sandlab.drawing.plots.ChunkHeatMap;
import sandlab.drawing.plots.Plot;
import sandlab.drawing.plots.PlotLine;
import sandlab.drawing.plots.PlotPen;
import sandlab.drawing.plots.ProfileChart;
import sandlab.drawing.plots.StepChart;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Materials;
import sandlab.scenario.PlotChoice;
import sandlab.scenario.Scenario;
import sandlab.session.Session;
import sandlab.session.Viewport;
import sandlab.workspace.StepSample;

/** The canvases of the page, with their sizes and the theme. It has the session's panes and plots drawn on them. */
final class Screen {
    private static final int PLOT_FONT_SIZE = 11;

    private final Session session;
    private final List<PanePainter> painters = new ArrayList<>();

    /** The plot of each canvas that may show one. */
    private final Map<String, Plot> plots = new HashMap<>();

    private final Map<PlotChoice, Plot> thirdPlots = new EnumMap<>(PlotChoice.class);

    /** The width and height of each canvas that is on the page, in logical pixels. */
    private final Map<String, Vec> sizes = new HashMap<>();

    private Backdrop backdrop = Backdrop.DARK;
    private double deviceScale = 1;
    private double textScale = 1;

    Screen(Session session) {
        this.session = session;
        plots.put(
                "step-time",
                new StepChart(session, StepChart.Quantity.TIME, frame -> PlotLine.byPane(frame, StepSample::nanos)));
        thirdPlots.put(PlotChoice.PROFILE, new ProfileChart(session));
        thirdPlots.put(
                PlotChoice.VISITED,
                new StepChart(
                        session, StepChart.Quantity.CELLS, frame -> PlotLine.byPane(frame, StepSample::cellsVisited)));
        thirdPlots.put(
                PlotChoice.MATERIALS,
                new StepChart(session, StepChart.Quantity.CELLS, frame -> PlotLine.byMaterial(frame, this::colored)));
        thirdPlots.put(
                PlotChoice.PROBES,
                new StepChart(session, StepChart.Quantity.PROBE, frame -> PlotLine.byProbe(frame, any -> true)));
        session.view().plot().subscribe(any -> plots.put("third", Objects.requireNonNull(thirdPlots.get(thirdPlot()))));
    }

    void handle(Message message) {
        if (message.name().equals("arrange")) {
            arrange(message);
            return;
        }
        Optional.ofNullable(plots.get(message.text("name"))).ifPresent(plot -> {
            switch (message.name()) {
                case "point-at-plot" -> plot.pointAt(Optional.of(message.position()));
                case "click-plot" -> plot.click(message.position());
                default -> plot.pointAt(Optional.empty());
            }
        });
    }

    /** Returns the plots that the page can show in its third place. */
    static List<PlotChoice> plotsFor(Scenario scenario) {
        return Stream.of(PlotChoice.MATERIALS, PlotChoice.PROBES, PlotChoice.PROFILE, PlotChoice.VISITED)
                .filter(plot -> plot.suits(scenario))
                .toList();
    }

    /** A browser's clock is too coarse for the other plots of the engine, so the cells visited stand in for them. */
    PlotChoice thirdPlot() {
        return session.view().plot().get().isAboutEngine()
                ? PlotChoice.VISITED
                : session.view().plot().get();
    }

    Materials colored(Materials materials) {
        return backdrop.colored(materials, false);
    }

    boolean isAnimated() {
        return painters.stream().anyMatch(PanePainter::isAnimated);
    }

    void drawPanes(Canvases canvases) {
        int count = session.frame().panes().size();
        if (painters.size() != count) {
            painters.clear();
            plots.keySet().retainAll(Set.of("step-time", "third"));
            for (int pane = 0; pane < count; pane++) {
                painters.add(new PanePainter(session, pane));
                plots.put("chunk-work-" + pane, new ChunkHeatMap(session, pane));
            }
        }
        for (int pane = 0; pane < count && sizes.containsKey("world-0"); pane++) {
            Viewport view = session.view().viewport().inPixels();
            painters.get(pane)
                    .paint(open(canvases, "world-" + pane, view.width(), view.height()), backdrop, false, textScale);
        }
    }

    void drawPlots(Canvases canvases) {
        plots.forEach((name, plot) -> Optional.ofNullable(sizes.get(name)).ifPresent(size -> {
            Surface surface = open(canvases, name, size.x() * deviceScale, size.y() * deviceScale);
            plot.draw(new PlotPen(
                    surface, (int) size.x(), (int) size.y(), deviceScale, PLOT_FONT_SIZE * textScale, backdrop));
        }));
    }

    /** Takes the layout of the page. All panes have the size of the first one. */
    private void arrange(Message layout) {
        sizes.clear();
        layout.list("canvases")
                .forEach(canvas ->
                        sizes.put(canvas.text("name"), new Vec(canvas.number("width"), canvas.number("height"))));
        deviceScale = layout.number("deviceScale");
        textScale = layout.number("textScale");
        backdrop = layout.flag("light") ? Backdrop.LIGHT : Backdrop.DARK;
        Optional.ofNullable(sizes.get("world-0"))
                .ifPresent(size -> session.view().resize(size.x(), size.y(), deviceScale));
    }

    private Surface open(Canvases canvases, String name, double width, double height) {
        Surface surface = canvases.open(name, (int) width, (int) height);
        surface.fill(new Rect(0, 0, (int) width, (int) height), backdrop.background);
        return surface;
    }
}
