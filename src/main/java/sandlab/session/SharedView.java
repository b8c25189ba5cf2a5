package sandlab.session;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.document.View;
import sandlab.document.Viewpoint;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.CellValue;
import sandlab.scenario.LargePlot;
import sandlab.scenario.Overlay;
import sandlab.scenario.PlotChoice;
import sandlab.workspace.Setup;

/** How all panes are looked at: their camera and their overlays, and the plots below them. */
public final class SharedView {
    private final Session session;
    private final Camera camera = new Camera();
    private final Variable<Set<Overlay>> overlays = new Variable<>(Set.of());
    private final Variable<Boolean> timings = new Variable<>(false);
    private final Variable<LargePlot> large = new Variable<>(LargePlot.NONE);
    private final Variable<Boolean> plotsShown = new Variable<>(true);
    private final Variable<PlotChoice> plot = new Variable<>(PlotChoice.VISITED);
    private final Variable<String> show = new Variable<>(CellValue.NOT_SHOWN);
    private final Variable<Optional<Line>> line = new Variable<>(Optional.empty());
    private final Observed<Viewpoint> viewpoint;
    private final List<Runnable> rulesListeners = new ArrayList<>();
    private Vec paneSize = new Vec(1, 1);
    private double deviceScale = 1;
    private Setup followed;
    private boolean speedIsFromScenario;

    SharedView(Session session) {
        this.session = session;
        followed = session.setup().get();
        viewpoint = new Observed<>(Viewpoint.of(session.document()));
        // The camera is measured only after a move, so that resizing the window changes no document.
        camera.onChange(() -> updateViewpoint(shownArea()));
        Stream.of(
                        overlays,
                        timings,
                        large,
                        plotsShown,
                        show,
                        line,
                        session.playback().speed())
                .forEach(part ->
                        part.onChange(() -> updateViewpoint(viewpoint.get().camera())));
        overlays.onChange(() -> {
            boolean wanted = Overlay.anyShowsMotion(overlays.get());
            session.submit(workspace -> workspace.playhead().measureMotion(wanted));
        });
        Stream.of(show, line, plot, timings, large, plotsShown).forEach(part -> part.onChange(session::requestRefresh));
        session.setup().onChange(() -> {
            List<CellValue> values = session.scenario().automaton().values();
            show.set(CellValue.named(values, show.get()).map(CellValue::name).orElse(CellValue.NOT_SHOWN));
            plot.set(plot.get().suits(session.scenario()) ? plot.get() : usualPlot());
            followLayout(session.setup().get());
        });
        plotsShown.onChange(() -> large.set(plotsShown.get() ? large.get() : LargePlot.NONE));
        timings.onChange(() -> {
            large.set(LargePlot.NONE);
            plot.set(plot.get().isAboutEngine() || plot.get() == PlotChoice.MATERIALS ? usualPlot() : plot.get());
        });
        session.onOpen(document -> open(session.document()));
    }

    /** Calls the listener whenever the user asks for the Rules tab. */
    public void onAskForRules(Runnable listener) {
        rulesListeners.add(listener);
    }

    void askForRules() {
        rulesListeners.forEach(Runnable::run);
    }

    public Camera camera() {
        return camera;
    }

    public Variable<Set<Overlay>> overlays() {
        return overlays;
    }

    /** Whether the modes, the times and the plots of time are shown. */
    public Observed<Boolean> timings() {
        return timings;
    }

    /** Shows the timings with their plots, or goes back to the plots that the scenario has without them. */
    public void showTimings(boolean shown) {
        Viewpoint usual = Viewpoint.of(session.document());
        timings.set(shown);
        plotsShown.set(shown || (usual.plots() && !usual.timings()));
    }

    /** Whether anything on screen is about the engine's work. Why? then unfolds what it says about that. */
    public boolean showsEngine() {
        return timings.get() || overlays.get().stream().anyMatch(overlay -> overlay.group() == Overlay.Group.ENGINE);
    }

    /** The plot that has most of the screen. */
    public Observed<LargePlot> large() {
        return large;
    }

    /** Gives a plot most of the screen. If it has that already, it becomes small again. */
    public void toggleLarge(LargePlot wanted) {
        enlarge(large.get() == wanted ? LargePlot.NONE : wanted);
    }

    /** Makes each plot large in turn, and then none. The time per chunk comes first. */
    void enlargeNext() {
        enlarge(
                switch (large.get()) {
                    case NONE -> timings.get() ? LargePlot.CHUNK_TIME : LargePlot.THIRD;
                    case CHUNK_TIME -> LargePlot.STEP_TIME;
                    case STEP_TIME -> LargePlot.THIRD;
                    case THIRD -> LargePlot.NONE;
                });
    }

    private void enlarge(LargePlot wanted) {
        timings.set(timings.get() || wanted == LargePlot.STEP_TIME || wanted == LargePlot.CHUNK_TIME);
        plotsShown.set(plotsShown.get() || wanted != LargePlot.NONE);
        large.set(wanted);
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

    /** Shows a document's own view. A speed that a scenario has set goes with it, but the user's own speed is kept. */
    void open(ScenarioDocument document) {
        View view = document.view();
        Viewpoint usual = Viewpoint.of(document);
        if (speedIsFromScenario && view.speed().isEmpty()) {
            session.playback().speed().set(Viewpoint.DEFAULT_SPEED);
        }
        speedIsFromScenario = view.speed().isPresent();
        overlays.set(usual.overlays());
        timings.set(usual.timings());
        large.set(LargePlot.NONE);
        plotsShown.set(usual.plots());
        camera.fit(view.camera());
        show.set(view.shown());
        line.set(view.line());
        plot.set(view.line().isPresent() ? PlotChoice.PROFILE : usualPlot());
        showScene(view);
    }

    private PlotChoice usualPlot() {
        return !session.scenario().probes().isEmpty()
                ? PlotChoice.PROBES
                : timings.get() ? PlotChoice.VISITED : PlotChoice.MATERIALS;
    }

    /** A user who starts to compare modes wants to see their work. That goes again with the comparison. Overlays and plots that the user has chosen stay. */
    private void followLayout(Setup next) {
        if (next.opened().equals(followed.opened())
                && next.scene().isEmpty()
                && next.comparesEngines() != followed.comparesEngines()) {
            Viewpoint was = Viewpoint.of(followed.document());
            Viewpoint is = Viewpoint.of(next.document());
            overlays.set(overlays.get().equals(was.overlays()) ? is.overlays() : overlays.get());
            plotsShown.set(plotsShown.get() == was.plots() ? is.plots() : plotsShown.get());
            timings.set(is.timings());
        }
        followed = next;
    }

    /** Shows what a scene sets. What it leaves out stays as it is. */
    void showScene(View scene) {
        scene.camera().ifPresent(area -> camera.fit(Optional.of(area)));
        scene.overlays().ifPresent(overlays::set);
        scene.speed().ifPresent(session.playback().speed()::set);
        timings.set(scene.timings().orElse(timings.get() || scene.isAboutEngine()));
        scene.plots().ifPresent(plotsShown::set);
        scene.plot().ifPresent(plot::set);
        scene.large().ifPresent(this::enlarge);
        scene.show().ifPresent(show::set);
        scene.line().ifPresent(ends -> line.set(Optional.of(ends)));
    }

    private void updateViewpoint(Optional<Rect> area) {
        viewpoint.change(new Viewpoint(
                overlays.get(),
                area,
                session.playback().speed().get(),
                timings.get(),
                large.get(),
                plotsShown.get(),
                show.get(),
                line.get()));
    }
}
