package sandlab.ui.world;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Rect;
import sandlab.material.Materials;
import sandlab.scenario.Overlay;
import sandlab.session.Frame;
import sandlab.session.PaneFrame;
import sandlab.ui.look.CanvasView;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;
import sandlab.ui.paint.Tool;
import sandlab.ui.paint.Toolbox;
import sandlab.ui.session.Session;

/** The canvas of one pane, which draws its cells, bodies and overlays. */
public final class WorldView extends CanvasView {
    private final PaneContext context;
    private final Session session;
    private final int index;
    private final PointerHandler pointerHandler;
    private final ReliefImage relief = new ReliefImage();
    private final IntentArrows intents = new IntentArrows();
    private final RuleMatches matches = new RuleMatches();
    private @Nullable ChunkImages images;
    private long uploads;

    WorldView(PaneContext context, int index) {
        super(context.session().meter());
        this.context = context;
        this.index = index;
        session = context.session();
        pointerHandler = new PointerHandler(this, index, context);
        setId("world-" + index);
        getStyleClass().add("world");
        session.onFrame(this::requestRedraw);
        context.camera().onChange(this::requestRedraw);
        Toolbox toolbox = context.gestures().toolbox();
        Stream.of(context.overlays(), context.look().safeColors(), session.selection(), session.pointer())
                .forEach(source -> source.subscribe(this::requestRedraw));
        toolbox.tool().subscribe(this::requestRedraw);
        session.pointedRule().subscribe(this::requestRedraw);
        toolbox.size().subscribe(this::requestRedraw);
        cursorProperty().bind(toolbox.tool().map(tool -> tool == Tool.HAND ? Cursor.DEFAULT : Cursor.CROSSHAIR));
    }

    /** Returns how many chunk images this view has uploaded so far. */
    public long uploads() {
        return uploads;
    }

    public Viewport viewport() {
        double deviceScale = getScene() == null ? 1 : getScene().getWindow().getRenderScaleX();
        return context.camera().viewport(world(), getWidth(), getHeight(), deviceScale);
    }

    PointerHandler pointerHandler() {
        return pointerHandler;
    }

    Rect world() {
        return session.frame().lastPane().layout().world();
    }

    void zoom(double factor, double x, double y) {
        context.camera().zoom(factor, x, y, viewport(), world());
    }

    /** Frees the cached images. Call this when the view is no longer on screen. */
    void releaseImages() {
        images = null;
    }

    @Override
    protected void draw(GraphicsContext graphics) {
        Frame frame = session.frame();
        PaneFrame pane = frame.panes().get(index);
        PaneFrame comparedWith = index == 0 ? frame.lastPane() : frame.panes().get(0);
        var pen = new WorldPen(graphics, viewport(), pane.layout().world());
        Materials colored = context.look().colored(pane.scenario().materials());
        List<Rect> redrawn = drawCells(pen, pane, colored);
        pen.outline(pen.world(), Colors.CHUNK_BORDER, 1);
        BodyLayers.draw(pen, pane, colored);
        for (Overlay overlay : overlaysToDraw(pane)) {
            switch (overlay) {
                case RELIEF -> {}
                case HEAT -> ChunkOverlays.heat(pen, pane, HeatScale.of(frame.setup()));
                case PASSES -> ChunkOverlays.passes(pen, pane);
                case REDRAWN -> redrawn.forEach(area -> pen.fill(area, Colors.REDRAWN));
                case DIFFERENCES -> CellOverlays.differences(pen, pane, comparedWith);
                case BORDERS -> ChunkOverlays.borders(pen, pane.layout());
                case DIRTY -> ChunkOverlays.dirtyRects(pen, pane);
                case INTENTS -> intents.draw(pen, pane);
                case PLUMBING -> CellOverlays.emittersAndSinks(pen, pane, colored);
                case COVERED -> BodyLayers.covered(pen, pane);
                case COLLIDERS -> BodyLayers.colliders(pen, pane);
                case PARTICLES -> BodyLayers.velocities(pen, pane);
            }
        }
        matches.draw(pen, pane, session.pointedRule().get());
        pane.stepProgress().ifPresent(progress -> Highlights.stepProgress(pen, pane, progress));
        Highlights.selectionAndDifference(pen, frame, index, session.selection().get());
        pointerHandler.preview().ifPresent(shape -> pen.fillShape(shape, Colors.PREVIEW));
    }

    /** Draws the cells, and returns the areas whose images had to be uploaded. */
    private List<Rect> drawCells(WorldPen pen, PaneFrame pane, Materials colored) {
        if (context.overlays().contains(Overlay.RELIEF) && relief.draw(pen, pane, colored)) {
            // The cubes are animated even while the run is paused.
            requestRedraw();
            return List.of();
        }
        if (images == null || !images.isValidFor(pane, colored, pen.view().stride())) {
            images = new ChunkImages(pane, colored, pen.view().stride());
        }
        images.draw(pen, pane);
        uploads += images.redrawn().size();
        CellOverlays.details(pen, pane);
        return images.redrawn();
    }

    /** Returns the overlays that the user chose, plus any that the selected tool or the current phase needs. */
    private Set<Overlay> overlaysToDraw(PaneFrame pane) {
        Set<Overlay> layers = EnumSet.noneOf(Overlay.class);
        layers.addAll(context.overlays());
        if (context.gestures().toolbox().tool().get() != Tool.HAND) {
            layers.add(Overlay.PLUMBING);
        }
        pane.stepProgress().ifPresent(progress -> {
            layers.remove(Overlay.INTENTS);
            if (progress.showsIntents()) {
                layers.add(Overlay.INTENTS);
            }
        });
        return layers;
    }
}
