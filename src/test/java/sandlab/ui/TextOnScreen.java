package sandlab.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Finds the text in a window that is cut off, or that overlaps other text. */
final class TextOnScreen {
    /** In pixels. Bounds are rounded, and the box of a line has a little room above and below its letters. */
    private static final double TOLERANCE = 1.5;

    private record Piece(String text, Bounds box) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private TextOnScreen() {}

    static List<String> faultsIn(Scene scene) {
        var found = new TextOnScreen();
        var window = new BoundingBox(0, 0, scene.getWidth(), scene.getHeight());
        found.visit(scene.getRoot(), window, window);
        for (int i = 0; i < found.pieces.size(); i++) {
            Piece one = found.pieces.get(i);
            found.pieces.stream()
                    .skip(i + 1L)
                    .filter(other -> isLarge(intersection(one.box, other.box)))
                    .forEach(other -> found.faults.add("'" + one.text + "' overlaps '" + other.text + "'"));
        }
        return found.faults;
    }

    /** Text must lie inside {@code room}. Only what is inside {@code shown} can be seen without scrolling. */
    private void visit(Node node, Bounds room, Bounds shown) {
        if (!node.isVisible() || node.getOpacity() == 0) {
            return;
        }
        Bounds box = node.localToScene(node.getLayoutBounds());
        if (node instanceof Text text && !text.getText().isBlank()) {
            check(text, box, room);
            if (!(text.getParent() instanceof TextFlow)) {
                pieces.add(new Piece(text.getText(), intersection(box, shown)));
            }
        } else if (node instanceof Parent parent) {
            if (node instanceof TextFlow) {
                pieces.add(new Piece(node.getId(), intersection(box, shown)));
            }
            Bounds inner = node instanceof Group ? room : intersection(room, box);
            if (node instanceof ScrollPane scroller) {
                visit(
                        scroller.getContent(),
                        new BoundingBox(inner.getMinX(), -1e6, inner.getWidth(), 2e6),
                        intersection(shown, box));
            } else {
                parent.getChildrenUnmodifiable().forEach(child -> visit(child, inner, shown));
            }
        }
    }

    private void check(Text text, Bounds box, Bounds room) {
        boolean isLabelText =
                text.getParent() instanceof Labeled && text.getStyleClass().contains("text");
        if (isLabelText
                && !((Labeled) text.getParent())
                        .getText()
                        .replace("_", "")
                        .equals(text.getText().replace("_", ""))) {
            faults.add("'" + ((Labeled) text.getParent()).getText() + "' is shortened to '" + text.getText() + "'");
        }
        Bounds inside = intersection(box, room);
        // A line of a TextFlow may end in a space, which hangs over the edge.
        double hanging = text.getParent() instanceof TextFlow ? text.getFont().getSize() : 0;
        if (box.getWidth() - inside.getWidth() > TOLERANCE + hanging
                || box.getHeight() - inside.getHeight() > TOLERANCE) {
            faults.add("'" + text.getText() + "' is cut off");
        }
    }

    private static boolean isLarge(Bounds box) {
        return box.getWidth() > TOLERANCE && box.getHeight() > TOLERANCE;
    }

    private static Bounds intersection(Bounds one, Bounds other) {
        double left = Math.max(one.getMinX(), other.getMinX());
        double top = Math.max(one.getMinY(), other.getMinY());
        return new BoundingBox(
                left,
                top,
                Math.max(0, Math.min(one.getMaxX(), other.getMaxX()) - left),
                Math.max(0, Math.min(one.getMaxY(), other.getMaxY()) - top));
    }
}
