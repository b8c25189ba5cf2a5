package sandlab.session;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.document.View;
import sandlab.document.Viewpoint;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.CellValue;
import sandlab.scenario.Overlay;
import sandlab.scenario.PlotChoice;

/** How all panes are looked at: their camera and their overlays, and the plots below them. */
public final class SharedView {
    private final Session session;
    private final Camera camera = new Camera();
    private final Variable<Set<Overlay>> overlays = new Variable<>(Overlay.DEFAULTS);
    private final Variable<Boolean> plotsShown = new Variable<>(true);
    private final Variable<PlotChoice> plot = new Variable<>(PlotChoice.VISITED);
    private final Variable<String> show = new Variable<>(CellValue.NOT_SHOWN);
    private final Variable<Optional<Line>> line = new Variable<>(Optional.empty());
    private final Observed<Viewpoint> viewpoint = new Observed<>(Viewpoint.of(View.NONE));
    private Vec paneSize = new Vec(1, 1);
    private double deviceScale = 1;
    private boolean overlaysAreFromScenario;
    private boolean speedIsFromScenario;

    SharedView(Session session) {
        this.session = session;
        // The camera is measured only after a move, so that resizing the window changes no document.
        camera.onChange(() -> updateViewpoint(shownArea()));
        Stream.of(overlays, plotsShown, show, line, session.playback().speed())
                .forEach(part ->
                        part.onChange(() -> updateViewpoint(viewpoint.get().camera())));
        overlays.onChange(() -> {
            boolean wanted = Overlay.anyShowsMotion(overlays.get());
            session.submit(workspace -> workspace.playhead().measureMotion(wanted));
        });
        Stream.of(show, line, plot).forEach(part -> part.onChange(session::requestRefresh));
        session.setup().onChange(() -> {
            List<CellValue> values = session.scenario().automaton().values();
            show.set(CellValue.named(values, show.get()).map(CellValue::name).orElse(CellValue.NOT_SHOWN));
            plot.set(plot.get() == PlotChoice.PROFILE && values.isEmpty() ? PlotChoice.VISITED : plot.get());
        });
        session.onOpen(document -> {
            plot.set(
                    session.document().view().line().isPresent()
                            ? PlotChoice.PROFILE
                            : session.scenario().probes().isEmpty() ? PlotChoice.VISITED : PlotChoice.PROBES);
            open(session.document().view());
        });
    }

    public Camera camera() {
        return camera;
    }

    public Variable<Set<Overlay>> overlays() {
        return overlays;
    }

    public Variable<Boolean> plotsShown() {
        return plotsShown;
    }

    /** The plot that has the third place. */
    public Variable<PlotChoice> plot() {
        return plot;
    }

    /** The name of the value that colours the cells, or {@link CellValue#NOT_SHOWN}. */
    public Variable<String> show() {
        return show;
    }

    /** Returns what {@link #show} can be. */
    public List<String> showChoices() {
        return Stream.concat(
                        Stream.of(CellValue.NOT_SHOWN),
                        session.scenario().automaton().values().stream().map(CellValue::name))
                .toList();
    }

    /** The line along which the values are plotted. Until one is chosen, it is the middle row of the world. */
    public Line line() {
        Rect world = session.scenario().world().bounds();
        return line.get()
                .orElse(new Line(
                        new Point(0, world.height() / 2), new Point(world.width() - 1, world.height() / 2), 1));
    }

    /** Plots the values along a line. */
    public void plotAlong(Line next) {
        line.set(Optional.of(next));
        plot.set(PlotChoice.PROFILE);
        plotsShown.set(true);
    }

    /** The overlays, camera, speed and plots as they are now, for saving. */
    public Observed<Viewpoint> viewpoint() {
        return viewpoint;
    }

    /** Sets the size that each pane has on screen, in logical pixels, and the device pixels in one of those. */
    public void resize(double width, double height, double scale) {
        paneSize = new Vec(width, height);
        deviceScale = scale;
    }

    public Viewport viewport() {
        return camera.viewport(world(), paneSize.x(), paneSize.y(), deviceScale);
    }

    /** Returns the cells on screen, or empty if the whole world is fitted to the panes. */
    public Optional<Rect> shownArea() {
        return camera.shownArea(viewport());
    }

    /** Returns the cells on screen, also if they are the whole world. */
    public Rect areaOrWorld() {
        return shownArea().orElse(world());
    }

    /** Zooms at the middle of the panes. */
    public void zoom(double factor) {
        zoom(factor, paneSize.times(0.5));
    }

    public void showOverlay(Overlay overlay, boolean shown) {
        Set<Overlay> next = new HashSet<>(overlays.get());
        next.remove(overlay);
        if (shown) {
            next.add(overlay);
        }
        overlays.set(Set.copyOf(next));
    }

    /** Goes back to the first step at which the panes differed, and zooms in on the cell. */
    public void goToDifference() {
        session.frame()
                .notableDifference()
                .ifPresentOrElse(
                        difference -> {
                            session.playback().pauseAt(difference.step());
                            camera.closeUp(difference.cell());
                            showOverlay(Overlay.DIFFERENCES, true);
                        },
                        () -> session.notice().announce("No cell has differed up to this step"));
    }

    void zoom(double factor, Vec pixel) {
        camera.zoom(factor, pixel.x(), pixel.y(), viewport(), world());
    }

    Rect world() {
        return session.frame().lastPane().layout().world();
    }

    /** Shows a document's own view. Overlays and a speed that a scenario has set go with it. The user's own choice is kept. */
    void open(View view) {
        if (overlaysAreFromScenario && view.overlays().isEmpty()) {
            overlays.set(Overlay.DEFAULTS);
        }
        if (speedIsFromScenario && view.speed().isEmpty()) {
            session.playback().speed().set(Viewpoint.DEFAULT_SPEED);
        }
        overlaysAreFromScenario = view.overlays().isPresent();
        speedIsFromScenario = view.speed().isPresent();
        camera.fit(view.camera());
        plotsShown.set(view.plots().orElse(true));
        show.set(view.shown());
        line.set(view.line());
        showScene(view);
    }

    /** Shows what a scene sets. What it leaves out stays as it is. */
    void showScene(View scene) {
        scene.camera().ifPresent(area -> camera.fit(Optional.of(area)));
        scene.overlays().ifPresent(overlays::set);
        scene.speed().ifPresent(session.playback().speed()::set);
        scene.plots().ifPresent(plotsShown::set);
        scene.plot().ifPresent(plot::set);
        scene.show().ifPresent(show::set);
        scene.line().ifPresent(ends -> line.set(Optional.of(ends)));
    }

    private void updateViewpoint(Optional<Rect> area) {
        viewpoint.change(new Viewpoint(
                overlays.get(), area, session.playback().speed().get(), plotsShown.get(), show.get(), line.get()));
    }
}
