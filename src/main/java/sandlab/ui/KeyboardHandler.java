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
import sandlab.grid.Point;
import sandlab.ui.look.EditableLabel;
import sandlab.ui.paint.PlayerKeys;

/**
 * Sends key presses to actions before any control receives them. Otherwise Space would press the button that was
 * clicked last. A text input, or a control that was focused with Tab, still receives its keys.
 */
final class KeyboardHandler {
    private static final int CELLS_WITH_SHIFT = 8;
    private static final Map<KeyCode, Point> CURSOR_DIRECTIONS = Map.ofEntries(
            Map.entry(KeyCode.I, new Point(0, -1)),
            Map.entry(KeyCode.J, new Point(-1, 0)),
            Map.entry(KeyCode.K, new Point(0, 1)),
            Map.entry(KeyCode.L, new Point(1, 0)));

    private final WindowParts parts;
    private final Actions actions;
    private final PlayerKeys player;

    KeyboardHandler(WindowParts parts, Actions actions) {
        this.parts = parts;
        this.actions = actions;
        player = new PlayerKeys(parts.session);
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = scene.getFocusOwner();
            if (scene.getRoot().isDisabled()) {
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE
                    && (focused == null || !focused.getStyleClass().contains(EditableLabel.EDITOR))) {
                parts.presenting.set(false);
                parts.session.selection().set(Optional.empty());
                parts.panes.requestFocus();
            } else if (keysAreShortcuts(scene)) {
                player.press(event);
                dispatch(event);
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            // Windows reports AltGr, which types [ on many keyboards, as Ctrl with Alt.
            if (!scene.getRoot().isDisabled()
                    && keysAreShortcuts(scene)
                    && (!event.isShortcutDown() || event.isAltDown())) {
                handlerOfCharacter(event.getCharacter()).ifPresent(Runnable::run);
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
        scene.addEventFilter(KeyEvent.KEY_RELEASED, player::release);
        parts.stage.focusedProperty().addListener((property, was, is) -> player.releaseAll());
    }

    private static boolean keysAreShortcuts(Scene scene) {
        Node focused = scene.getFocusOwner();
        return !isTextInput(focused) && (focused == null || !focused.isFocusVisible());
    }

    /** Digits and signs go by the character that is typed, because their keys differ from country to country. */
    private Optional<Runnable> handlerOfCharacter(String character) {
        if (character.matches("[1-9]")) {
            return Optional.of(() ->
                    parts.toolbox.pick(parts.session.scenario().materials().get(Integer.parseInt(character))));
        }
        return actions.all().stream()
                .filter(action -> character.length() == 1 && action.typed().contains(character))
                .findFirst()
                .map(Action::handler);
    }

    private static boolean isTextInput(@Nullable Node node) {
        return node instanceof TextInputControl || node instanceof CodeArea || node instanceof Spinner<?>;
    }

    private void dispatch(KeyEvent event) {
        boolean plain = !event.isShortcutDown() && !event.isAltDown();
        Optional.of(event.getCode())
                .filter(code -> plain)
                .flatMap(code -> handlerWithoutMenuItem(code, event.isShiftDown()))
                .or(() -> actions.all().stream()
                        .filter(action -> action.key().match(event))
                        .findFirst()
                        .map(Action::handler))
                // Zooming also works with Ctrl, as in a browser. Then no character is typed, but the press has its
                // text.
                .or(() -> event.isShortcutDown()
                                && !event.isAltDown()
                                && event.getText().matches("[-+=]")
                        ? handlerOfCharacter(event.getText())
                        : Optional.empty())
                .ifPresent(handler -> {
                    event.consume();
                    handler.run();
                });
    }

    /** Returns the handler of a key with no menu item. Presentation remotes send Page Down, Page Up, and B or ".". */
    private Optional<Runnable> handlerWithoutMenuItem(KeyCode code, boolean shifted) {
        boolean presenting = parts.presenting.get();
        Point direction = CURSOR_DIRECTIONS.get(code);
        if (direction != null) {
            int stride = shifted ? CELLS_WITH_SHIFT : 1;
            return Optional.of(() -> parts.panes.moveCursor(direction.x() * stride, direction.y() * stride));
        }

        return Optional.ofNullable(
                switch (code) {
                    case PAGE_DOWN -> (presenting ? actions.named("next-stop") : actions.named("step")).handler();
                    case PAGE_UP -> (presenting ? actions.named("last-stop") : actions.named("step-back")).handler();
                    case B, PERIOD -> presenting ? actions.named("play").handler() : null;
                    case ENTER -> parts.panes::toggleAtCursor;
                    default -> null;
                });
    }
}
