package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.session.tools.Gesture;
import sandlab.session.tools.GestureFactory;
import sandlab.session.tools.Tool;
import sandlab.workspace.PaneCell;

/**
 * Applies the selected tool for the mouse, a finger or the keyboard cursor. The primary button uses the tool. With any
 * tool but the hand, the secondary button erases. Every other drag pans. Positions are in the logical pixels of a pane.
 */
public final class Pointer {
    public enum Button {
        PRIMARY,
        SECONDARY,
        MIDDLE
    }

    /** During a gesture, the wheel turns a held body instead of zooming, by this angle for each doubling. */
    private static final double DEGREES_PER_DOUBLING = 30;

    private final Session session;
    private final Toolbox toolbox;
    private final SharedView view;
    private final GestureFactory gestures;
    private final Observed<Optional<PaneCell>> cell = new Observed<>(Optional.empty());
    private final List<Runnable> clickListeners = new ArrayList<>();
    private Optional<Gesture> gesture = Optional.empty();
    private Vec lastPixel = Vec.ZERO;
    private int pane;
    private int lastStep;
    private boolean byKeyboard;
    private List<String> materialNames = List.of();

    Pointer(Session session) {
        this.session = session;
        toolbox = session.toolbox();
        view = session.view();
        gestures = new GestureFactory(toolbox);
        toolbox.tool().onChange(this::end);
        session.onOpen(document -> gesture = Optional.empty());
        session.setup().subscribe(setup -> {
            // A gesture knows its material by a number, which may now mean another material.
            List<String> names = ScenarioEditor.namesIn(setup.scenario());
            gesture = gesture.filter(any -> names.equals(materialNames));
            materialNames = names;
        });
        session.onFrame(this::continueGesture);
    }

    /** The cell under the mouse or the keyboard cursor. Its listeners are also called when the preview changes. */
    public Observed<Optional<PaneCell>> cell() {
        return cell;
    }

    /** Returns the index of the pane that was last pressed. */
    public int pane() {
        return Math.min(pane, session.frame().panes().size() - 1);
    }

    /** Calls the listener after a click has selected a cell. */
    public void onSelect(Runnable listener) {
        clickListeners.add(listener);
    }

    public boolean isUsingTool() {
        return gesture.isPresent();
    }

    /** Returns the cells that the tool covers in a pane. An idle hand has a preview only at the keyboard cursor. */
    public Optional<Shape> previewIn(int index) {
        return gesture.map(Gesture::preview)
                .orElseGet(() -> cell.get()
                        .filter(at -> at.pane() == index
                                && (byKeyboard || toolbox.tool().get() != Tool.HAND))
                        .map(at -> gestures.previewAt(at.cell())));
    }

    /** Makes a pane the one that the keyboard cursor and the exports use. */
    public void choosePane(int index) {
        pane = index;
    }

    public void hover(int index, Vec pixel) {
        byKeyboard = false;
        lastPixel = pixel;
        cell.change(Optional.of(new PaneCell(index, inWorld(pixel).cell())).filter(session.frame()::contains));
    }

    public void leave() {
        cell.change(Optional.empty());
    }

    public void press(int index, Vec pixel, Button button) {
        pane = index;
        hover(index, pixel);
        end();
        if (button == Button.PRIMARY) {
            begin(toolbox.tool().get(), inWorld(pixel));
        } else if (button == Button.SECONDARY && toolbox.tool().get() != Tool.HAND) {
            begin(Tool.ERASER, inWorld(pixel));
        }
    }

    public void drag(int index, Vec pixel) {
        Vec moved = pixel.minus(lastPixel);
        gesture.ifPresentOrElse(
                current -> current.dragTo(inWorld(pixel)), () -> view.camera().pan(moved.x(), moved.y()));
        hover(index, pixel);
        previewChanged();
    }

    /** Ends a press. {@code isClick} says that it was the primary button, and that the pointer has hardly moved. */
    public void release(boolean isClick) {
        end();
        if (isClick && toolbox.tool().get() == Tool.HAND) {
            click();
        }
    }

    /** Zooms at a position, or turns the body that is held. */
    public void zoom(double factor, Vec pixel) {
        gesture.ifPresentOrElse(
                current -> current.turn(-DEGREES_PER_DOUBLING * Math.log(factor) / Math.log(2)),
                () -> view.zoom(factor, pixel));
        previewChanged();
    }

    public void moveCursor(Point by) {
        Viewport viewport = view.viewport();
        Rect world = view.world();
        Point from = cell.get()
                .or(session.why().cell()::get)
                .map(PaneCell::cell)
                .orElse(viewport.cellAt(viewport.width() / 2, viewport.height() / 2));
        var to = new Point(
                Math.max(world.x(), Math.min(world.right() - 1, from.x() + by.x())),
                Math.max(world.y(), Math.min(world.bottom() - 1, from.y() + by.y())));
        byKeyboard = true;
        gesture.ifPresent(current -> current.dragTo(Vec.centreOf(to.x(), to.y())));
        cell.announce(Optional.of(new PaneCell(pane(), to)));
        if (!viewport.visibleCells().grown(-1).contains(to)) {
            view.camera().pan(-by.x() * viewport.scale(), -by.y() * viewport.scale());
        }
    }

    /** Starts a gesture at the keyboard cursor, or ends the gesture that is in progress. */
    public void useAtCursor() {
        if (gesture.isPresent()) {
            end();
            return;
        }
        moveCursor(new Point(0, 0));
        Point at = cell.get().orElseThrow().cell();
        begin(toolbox.tool().get(), Vec.centreOf(at.x(), at.y()));
        if (gesture.isEmpty()) {
            click();
        } else if (gesture.get().preview().isEmpty()) {
            end();
        }
    }

    /** A click answers an open question, or else selects the cell. */
    private void click() {
        Optional<PaneCell> clicked = cell.get();
        if (clicked.isEmpty() || !session.lesson().takeClick(clicked.get().cell())) {
            session.why().select(clicked);
            clicked.ifPresent(any -> clickListeners.forEach(Runnable::run));
        }
    }

    private void continueGesture() {
        if (session.frame().step() > lastStep && toolbox.isPlaying()) {
            gesture.ifPresent(Gesture::worldStepped);
        }
        lastStep = session.frame().step();
    }

    private void begin(Tool tool, Vec position) {
        gesture = gestures.begin(tool, session.frame().panes().get(pane()), position);
        previewChanged();
    }

    private void end() {
        Optional<Gesture> ending = gesture;
        gesture = Optional.empty();
        ending.ifPresent(Gesture::end);
        previewChanged();
    }

    private void previewChanged() {
        cell.announce(cell.get());
    }

    private Vec inWorld(Vec pixel) {
        return view.viewport().toWorld(pixel.x(), pixel.y());
    }
}
