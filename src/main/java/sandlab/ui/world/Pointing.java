package sandlab.ui.world;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.session.PaneCell;
import sandlab.ui.paint.Gesture;
import sandlab.ui.paint.Gestures;
import sandlab.ui.paint.Tool;
import sandlab.ui.session.Session;

/**
 * What the mouse, a finger or the keyboard's cursor does on one canvas. The main button uses the tool in hand; any
 * other button pans, as does the hand where it finds no body; the wheel or a pinch zooms.
 */
final class Pointing {
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.006;
    private static final double DEGREES_PER_WHEEL_PIXEL = 0.25;

    private final WorldView view;
    private final int index;
    private final Session session;
    private final Camera camera;
    private final Gestures gestures;
    private Optional<Gesture> gesture = Optional.empty();
    private Point2D dragged = Point2D.ZERO;
    private boolean byKeyboard;

    Pointing(WorldView view, int index, Shared shared) {
        this.view = view;
        this.index = index;
        session = shared.session();
        camera = shared.camera();
        gestures = shared.gestures();
        view.setOnScroll(this::scroll);
        view.setOnZoom(event -> view.zoom(event.getZoomFactor(), event.getX(), event.getY()));
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(this::drag);
        view.setOnMouseReleased(this::release);
        view.setOnMouseMoved(event -> {
            byKeyboard = false;
            session.pointer().set(spotAt(placeOf(event)));
        });
        view.setOnMouseExited(event -> session.pointer().set(Optional.empty()));
    }

    /** The cells that the tool covers, or would. The hand needs no mark where the mouse already is one. */
    Optional<Shape> sketch() {
        boolean marked = byKeyboard || gestures.toolbox().tool().get() != Tool.HAND;
        return gesture.map(Gesture::sketch)
                .orElseGet(() -> session.pointer()
                        .get()
                        .filter(spot -> marked && spot.pane() == index)
                        .flatMap(spot -> gestures.sketchAt(spot.cell())));
    }

    void moveCursor(int dx, int dy) {
        Point from = session.pointer()
                .get()
                .or(session.selection()::get)
                .map(PaneCell::cell)
                .orElseGet(() -> view.viewport().cellAt(view.getWidth() / 2, view.getHeight() / 2));
        Rect world = view.world();
        Vec place = Vec.centreOf(
                Math.max(0, Math.min(world.width() - 1, from.x() + dx)),
                Math.max(0, Math.min(world.height() - 1, from.y() + dy)));
        byKeyboard = true;
        session.pointer().set(spotAt(place));
        gesture.ifPresent(current -> current.dragTo(place));
        if (!view.viewport().visibleCells().grown(-1).contains(place.cell())) {
            camera.pan(-dx * view.viewport().scale(), -dy * view.viewport().scale());
        }
    }

    /** Presses at the cursor, or releases if it has been pressed. */
    void toggleAtCursor() {
        if (gesture.isPresent()) {
            end();
            return;
        }
        moveCursor(0, 0);
        session.pointer().get().ifPresent(spot -> {
            begin(Vec.centreOf(spot.cell().x(), spot.cell().y()));
            if (gesture.isEmpty()) {
                session.selection().set(Optional.of(spot));
            } else if (gesture.get().sketch().isEmpty()) {
                end();
            }
        });
    }

    private void press(MouseEvent event) {
        dragged = new Point2D(event.getX(), event.getY());
        view.requestFocus();
        if (event.getButton() == MouseButton.PRIMARY) {
            end();
            begin(placeOf(event));
        }
    }

    private void drag(MouseEvent event) {
        if (gesture.isPresent()) {
            gesture.get().dragTo(placeOf(event));
            view.requestDrawing();
        } else if (!event.isStillSincePress()) {
            camera.pan(event.getX() - dragged.getX(), event.getY() - dragged.getY());
            dragged = new Point2D(event.getX(), event.getY());
        }
        session.pointer().set(spotAt(placeOf(event)));
    }

    private void release(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        end();
        if (event.isStillSincePress() && gestures.toolbox().tool().get() == Tool.HAND) {
            session.selection().set(spotAt(placeOf(event)));
        }
    }

    /** A finger that drags sends scroll events besides those of a mouse. */
    private void scroll(ScrollEvent event) {
        if (event.isDirect()) {
            return;
        }
        gesture.ifPresentOrElse(
                current -> current.turn(-event.getDeltaY() * DEGREES_PER_WHEEL_PIXEL),
                () -> view.zoom(Math.pow(ZOOM_PER_WHEEL_PIXEL, event.getDeltaY()), event.getX(), event.getY()));
    }

    private void begin(Vec place) {
        gesture = gestures.begin(session.frame().panes().get(index), place);
        view.requestDrawing();
    }

    private void end() {
        gesture.ifPresent(Gesture::end);
        gesture = Optional.empty();
        view.requestDrawing();
    }

    private Vec placeOf(MouseEvent event) {
        return view.viewport().placeAt(event.getX(), event.getY());
    }

    private Optional<PaneCell> spotAt(Vec place) {
        return Optional.of(place.cell())
                .filter(cell -> view.world().contains(cell))
                .map(cell -> new PaneCell(index, cell));
    }
}
