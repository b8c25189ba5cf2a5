package sandlab.ui;

import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;
import sandlab.session.Command;
import sandlab.session.Keyboard;
import sandlab.ui.look.EditableLabel;

/**
 * Sends key presses to the session's {@link Keyboard} and to the window's own actions, before any control receives them.
 * Otherwise Space would press the button that was clicked last. A text input, or a control that was focused with Tab,
 * still receives its keys.
 */
final class KeyboardHandler {
    /** Presentation clickers send these keys. */
    private static final Map<String, Command> IN_PRESENT = Map.of(
            "Page Down", Command.NEXT_STOP, "Page Up", Command.LAST_STOP, "B", Command.PLAY, "Period", Command.PLAY);

    private final WindowParts parts;
    private final Actions actions;
    private final Keyboard keyboard;

    KeyboardHandler(WindowParts parts, Actions actions) {
        this.parts = parts;
        this.actions = actions;
        keyboard = parts.session.keyboard();
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = scene.getFocusOwner();
            if (scene.getRoot().isDisabled()) {
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE
                    && (focused == null || !focused.getStyleClass().contains(EditableLabel.EDITOR))) {
                parts.presenting.set(false);
                parts.starting.set(false);
                parts.session.why().cell().set(Optional.empty());
                parts.panes.requestFocus();
            } else if (keysAreShortcuts(scene)
                    && (!parts.starting.get() || event.isShortcutDown())
                    && dispatch(event)) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            // Windows reports AltGr, which types [ on many keyboards, as Ctrl with Alt.
            if (!scene.getRoot().isDisabled()
                    && keysAreShortcuts(scene)
                    && (!event.isShortcutDown() || event.isAltDown())
                    && event.getCharacter().matches("[\\d\\p{Punct}]")) {
                keyboard.press(event.getCharacter());
            }
        });
        // Text inputs do not consume every key press, and a typed letter must not trigger a menu shortcut.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            boolean typing = !event.isShortcutDown()
                    && !event.isAltDown()
                    && !event.getCode().isFunctionKey()
                    && event.getCode() != KeyCode.TAB;
            if (typing && isTextInput(scene.getFocusOwner())) {
                event.consume();
            }
        });
        scene.addEventFilter(
                KeyEvent.KEY_RELEASED, event -> keyboard.release(event.getCode().getName()));
        parts.stage.focusedProperty().addListener((property, was, is) -> keyboard.releaseAll());
    }

    private static boolean keysAreShortcuts(Scene scene) {
        Node focused = scene.getFocusOwner();
        return !isTextInput(focused) && (focused == null || !focused.isFocusVisible());
    }

    private static boolean isTextInput(@Nullable Node node) {
        return node instanceof TextInputControl || node instanceof CodeArea || node instanceof Spinner<?>;
    }

    /** Returns whether the key has a meaning. A digit gets its meaning later, when its character is typed. */
    private boolean dispatch(KeyEvent event) {
        String name = (event.isShortcutDown() ? "Shortcut+" : "")
                + (event.isAltDown() ? "Alt+" : "")
                + (event.isShiftDown() ? "Shift+" : "")
                + event.getCode().getName();
        Command forClicker = parts.presenting.get() ? IN_PRESENT.get(name) : null;
        if (forClicker != null) {
            forClicker.run(parts.session);
            return true;
        } else if (event.isShortcutDown()
                && !event.isAltDown()
                && event.getText().matches("[-+=]")) {
            // Zooming also works with Ctrl, as in a browser. Then no character is typed, but the press has its text.
            return keyboard.press(event.getText());
        } else if (!event.getCode().isDigitKey() && keyboard.press(name)) {
            return true;
        }
        Optional<Action> own = actions.all().stream()
                .filter(action -> action.key().match(event))
                .findFirst();
        own.ifPresent(action -> action.handler().run());
        return own.isPresent();
    }
}
