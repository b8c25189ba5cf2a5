package sandlab.ui.look;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;

/** Helps forms that build their rows again after each change. */
public final class Rows {
    private Rows() {}

    /** Replaces a form's rows. If one of its controls had the keyboard focus, the new one with its id gets it. */
    public static void replace(Pane form, List<? extends Node> rows) {
        Optional<String> focused = Optional.ofNullable(form.getScene())
                .filter(scene -> form.isFocusWithin())
                .map(Scene::getFocusOwner)
                .map(Node::getId);
        form.getChildren().setAll(rows);
        focused.map(id -> form.lookup("#" + id)).ifPresent(Node::requestFocus);
    }
}
