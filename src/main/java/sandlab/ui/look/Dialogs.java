package sandlab.ui.look;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Modality;
import javafx.stage.Window;
import javafx.util.Duration;

/** Shows dialogs without blocking, so that the window keeps drawing. */
public final class Dialogs {
    private Dialogs() {}

    /**
     * Shows a dialog and disables its owner until it closes. Then {@code onAnswer} is called with the result, if any.
     * The dialog is not modal, because on Linux a modal dialog un-maximises its owner.
     */
    public static <T> void show(Dialog<T> dialog, Window owner, String title, Consumer<Optional<T>> onAnswer) {
        if (owner.getScene().getRoot().isDisabled()) {
            return;
        }
        Runnable enable = disable(owner);
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setTitle(title);
        dialog.setOnHidden(event -> Platform.runLater(() -> {
            enable.run();
            onAnswer.accept(Optional.ofNullable(dialog.getResult()));
        }));
        dialog.show();
        centre(dialog.getDialogPane().getScene().getWindow(), owner);
    }

    /** Disables a window, and returns an action that enables it again and restores the keyboard focus. */
    public static Runnable disable(Window window) {
        Scene scene = window.getScene();
        Optional<Node> focused = Optional.ofNullable(scene.getFocusOwner());
        scene.getRoot().setDisable(true);
        return () -> {
            scene.getRoot().setDisable(false);
            focused.ifPresent(Node::requestFocus);
        };
    }

    /** Centres a window after a short delay. Some Linux desktops first put it in a corner, with its title hidden. */
    public static void centre(Window window, Window owner) {
        var delay = new PauseTransition(Duration.millis(120));
        delay.setOnFinished(event -> {
            window.setX(owner.getX() + Math.max(0, owner.getWidth() - window.getWidth()) / 2);
            window.setY(owner.getY() + Math.max(0, owner.getHeight() - window.getHeight()) / 3);
        });
        delay.play();
    }

    /** Shows a dialog with a button for each answer. Closing the dialog in any other way counts as Cancel. */
    public static void ask(Window owner, String title, Node content, Map<ButtonType, Runnable> answers) {
        var dialog = new Dialog<ButtonType>();
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(answers.keySet());
        Consumer<Optional<ButtonType>> onAnswer = result ->
                answers.getOrDefault(result.orElse(ButtonType.CANCEL), () -> {}).run();
        show(dialog, owner, title, onAnswer);
    }

    /** Shows a text question with a button for each answer. */
    public static void ask(Window owner, String title, String question, Map<ButtonType, Runnable> answers) {
        ask(owner, title, Widgets.wrappingLabel(question, "question"), answers);
    }
}
