package sandlab.ui.look;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import sandlab.ui.session.FrameRateMeter;

/**
 * A canvas that fills its region, with labels on top. The labels are nodes, so they follow the theme and the text size.
 * A label that would leave the view or touch an earlier label is left out, so write the most important ones first.
 */
public abstract class CanvasView extends Region {
    private static final double LABEL_GAP = 3;

    private final Canvas canvas = new Canvas();
    private final Group labels = new Group();
    private final Text measured = newLabel();
    private final List<Bounds> taken = new ArrayList<>();
    private final Redraw redraw;

    @SuppressWarnings("this-escape")
    protected CanvasView(FrameRateMeter meter) {
        redraw = new Redraw(this, meter, this::drawAll);
        canvas.setManaged(false);
        labels.setManaged(false);
        labels.setMouseTransparent(true);
        measured.setVisible(false);
        measured.fontProperty().addListener((property, was, is) -> requestRedraw());
        getChildren().addAll(canvas, labels, measured);
    }

    protected abstract void draw(GraphicsContext graphics);

    public final void requestRedraw() {
        redraw.request();
    }

    /** Returns the height of a line of text. Views measure their margins in lines, so that they grow with the text. */
    protected final double lineHeight() {
        return measure("0").getHeight();
    }

    protected final double widthOf(String text) {
        return measure(text).getWidth();
    }

    /** Writes a label with its middle at {@code y}, if there is room. Returns whether there was. */
    protected final boolean write(String text, double x, double y, HPos alignment) {
        return write(text, x, y, alignment, "");
    }

    /** Writes a label that has a class of the style sheet. The class must not change the font. */
    protected final boolean write(String text, double x, double y, HPos alignment, String styleClass) {
        Bounds size = measure(text);
        double left = x - size.getWidth() * (alignment == HPos.LEFT ? 0 : alignment == HPos.CENTER ? 0.5 : 1);
        var box = new BoundingBox(
                Math.round(left), Math.round(y - size.getHeight() / 2), size.getWidth(), size.getHeight());
        var padded = new BoundingBox(
                box.getMinX() - LABEL_GAP, box.getMinY() + 0.5, box.getWidth() + 2 * LABEL_GAP, box.getHeight() - 1);
        if (!getLayoutBounds().contains(box) || taken.stream().anyMatch(padded::intersects)) {
            return false;
        }
        if (taken.size() == labels.getChildren().size()) {
            labels.getChildren().add(newLabel());
        }
        var label = (Text) labels.getChildren().get(taken.size());
        List<String> classes = List.of("canvas-label", styleClass);
        if (!label.getStyleClass().equals(classes)) {
            label.getStyleClass().setAll(classes);
        }
        label.setText(text);
        label.setX(box.getMinX());
        label.setY(box.getMinY());
        label.setVisible(true);
        taken.add(box);
        return true;
    }

    private Bounds measure(String text) {
        measured.setText(text);
        return measured.getLayoutBounds();
    }

    private static Text newLabel() {
        var label = new Text();
        label.setManaged(false);
        label.setTextOrigin(VPos.TOP);
        label.getStyleClass().add("canvas-label");
        return label;
    }

    private void drawAll() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Clearing the whole canvas also discards drawing commands that a slow renderer still has queued.
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setImageSmoothing(false);
        taken.clear();
        draw(graphics);
        labels.getChildren().stream().skip(taken.size()).forEach(unused -> unused.setVisible(false));
    }
}
