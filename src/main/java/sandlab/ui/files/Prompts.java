package sandlab.ui.files;

import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Window;

/** Questions in a dialog. The window goes on drawing while they wait for an answer. */
final class Prompts {
    private Prompts() {}

    static void ask(Window owner, String title, Node content, Map<ButtonType, Runnable> answers) {
        var dialog = new Dialog<ButtonType>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(answers.keySet());
        // Later, so that a dialog that the answer opens does not meet this one still closing.
        dialog.setOnHidden(event -> Platform.runLater(
                answers.getOrDefault(Objects.requireNonNullElse(dialog.getResult(), ButtonType.CANCEL), () -> {})));
        dialog.show();
    }
}
