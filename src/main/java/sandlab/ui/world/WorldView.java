package sandlab.ui.world;

import java.util.Optional;
import java.util.Set;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Drawing;
import sandlab.ui.look.HeatScale;
import sandlab.ui.session.Frame;
import sandlab.ui.session.PaneFrame;
import sandlab.ui.session.Session;
import sandlab.ui.session.Spot;

/** One pane's canvas. The wheel or a pinch zooms, dragging pans, and a click selects a chunk. */
public final class WorldView extends Drawing {
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.006;

    private final Session session;
    private final int index;
    private final Camera camera;
    private final Set<Overlay> overlays;
    private @Nullable ChunkImages images;
    private long uploads;
    private Point2D dragged = Point2D.ZERO;

    WorldView(Session session, int index, Camera camera, ObservableSet<Overlay> overlays) {
        super(session.meter());
        this.session = session;
        this.index = index;
        this.camera = camera;
        this.overlays = overlays;
        setId("world-" + index);
        getStyleClass().add("world");
        session.onFrame(this::requestDrawing);
        camera.onChange(this::requestDrawing);
        overlays.addListener((SetChangeListener<Overlay>) change -> requestDrawing());
        session.selection().addListener((property, was, is) -> requestDrawing());
        followMouse();
    }

    /** How many chunk images this view has uploaded so far. */
    public long uploads() {
        return uploads;
    }

    public Viewport viewport() {
        double deviceScale = getScene() == null ? 1 : getScene().getWindow().getRenderScaleX();
        return camera.viewport(world(), getWidth(), getHeight(), deviceScale);
    }

    void zoom(double factor, double x, double y) {
        camera.zoom(factor, x, y, viewport(), world());
    }

    /** Lets go of the images of a view that is off screen. */
    void release() {
        images = null;
    }

    @Override
    protected void draw(GraphicsContext graphics) {
        Frame frame = session.frame();
        PaneFrame pane = frame.panes().get(index);
        var pen = new Pen(graphics, viewport());
        if (images == null || !images.serves(pane, pen.view().stride())) {
            images = new ChunkImages(pane, pen.view().stride());
        }
        images.draw(graphics, pane, pen.view());
        uploads += images.redrawn().size();
        pen.outline(pane.layout().world(), Colors.CHUNK_BORDER, 1);
        CellOverlays.details(pen, pane);
        for (Overlay overlay : overlays) {
            switch (overlay) {
                case HEAT -> ChunkOverlays.heat(pen, pane, HeatScale.of(frame.setup()));
                case PASSES -> ChunkOverlays.passes(pen, pane);
                case REDRAWN -> ChunkOverlays.redrawn(pen, images.redrawn());
                case BORDERS -> ChunkOverlays.borders(pen, pane.layout());
                case DIRTY -> ChunkOverlays.dirtyRects(pen, pane);
                case INTENTS -> CellOverlays.intents(pen, pane, pane.step());
            }
        }
        session.selection()
                .get()
                .ifPresent(spot -> pen.outline(pane.layout().bounds(spot.chunkIn(pane.layout())), Colors.SELECTION, 2));
        frame.notableDifference()
                .filter(difference -> difference.step() == frame.step())
                .ifPresent(difference -> pen.outline(new Rect(difference.x(), difference.y(), 1, 1), Colors.FAULT, 2));
    }

    private void followMouse() {
        setOnScroll(event -> zoom(Math.pow(ZOOM_PER_WHEEL_PIXEL, event.getDeltaY()), event.getX(), event.getY()));
        setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
        setOnMousePressed(event -> {
            dragged = new Point2D(event.getX(), event.getY());
            requestFocus();
        });
        setOnMouseDragged(event -> {
            if (!event.isStillSincePress()) {
                camera.pan(event.getX() - dragged.getX(), event.getY() - dragged.getY());
                dragged = new Point2D(event.getX(), event.getY());
            }
        });
        setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                session.selection().set(spotUnder(event));
            }
        });
        setOnMouseMoved(event -> session.pointer().set(spotUnder(event)));
        setOnMouseExited(event -> session.pointer().set(Optional.empty()));
    }

    private Optional<Spot> spotUnder(MouseEvent event) {
        Point cell = viewport().cellAt(event.getX(), event.getY());
        return world().contains(cell.x(), cell.y()) ? Optional.of(new Spot(index, cell)) : Optional.empty();
    }

    private Rect world() {
        return session.frame().lastPane().layout().world();
    }
}
