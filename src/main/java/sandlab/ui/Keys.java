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
import sandlab.ui.paint.PlayerKeys;

/**
 * Routes the keyboard. Keys go to their actions before any control sees them, or Space would press whichever button
 * was clicked last. A control that is typed in, or was reached with Tab, keeps its keys.
 */
final class Keys {
    private static final int LONG_STRIDE = 8;
    private static final Map<KeyCode, Point> CURSOR = Map.of(
            KeyCode.I,
            new Point(0, -1),
            KeyCode.J,
            new Point(-1, 0),
            KeyCode.K,
            new Point(0, 1),
            KeyCode.L,
            new Point(1, 0));

    private final Parts parts;
    private final Actions actions;
    private final PlayerKeys player;

    Keys(Parts parts, Actions actions) {
        this.parts = parts;
        this.actions = actions;
        player = new PlayerKeys(parts.session);
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = scene.getFocusOwner();
            if (scene.getRoot().isDisabled()) {
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE) {
                parts.presenting.set(false);
                parts.session.selection().set(Optional.empty());
                parts.panes.requestFocus();
            } else if (!isTypedIn(focused) && (focused == null || !focused.isFocusVisible())) {
                player.press(event);
                route(event);
            }
        });
        // What a control leaves of the letters typed in it must not go on to the menus as a shortcut.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (isTypedIn(scene.getFocusOwner())
                    && !event.isShortcutDown()
                    && !event.isAltDown()
                    && !event.getCode().isFunctionKey()
                    && event.getCode() != KeyCode.TAB) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, player::release);
        parts.stage.focusedProperty().addListener((property, was, is) -> player.releaseAll());
    }

    private static boolean isTypedIn(@Nullable Node node) {
        return node instanceof TextInputControl || node instanceof CodeArea || node instanceof Spinner<?>;
    }

    private void route(KeyEvent event) {
        boolean plain = !event.isShortcutDown() && !event.isAltDown();
        Optional.of(event.getCode())
                .filter(code -> plain)
                .flatMap(code -> withoutMenuItem(code, event.isShiftDown()))
                .or(() -> actions.all().stream()
                        .filter(action -> action.key().match(event))
                        .findFirst()
                        .map(Action::body))
                .ifPresent(body -> {
                    event.consume();
                    body.run();
                });
    }

    /** A presenter's clicker sends Page Down and Page Up, and B or a full stop from its third button. */
    private Optional<Runnable> withoutMenuItem(KeyCode code, boolean shifted) {
        boolean presenting = parts.presenting.get();
        Point way = CURSOR.get(code);
        if (way != null) {
            int stride = shifted ? LONG_STRIDE : 1;
            return Optional.of(() -> parts.panes.moveCursor(way.x() * stride, way.y() * stride));
        }
        if (code.isDigitKey() && !code.getName().endsWith("0")) {
            int id = code.getName().charAt(code.getName().length() - 1) - '0';
            return Optional.of(() -> parts.toolbox.pick(
                    parts.session.setup().get().scenario().materials().get(id)));
        }
        return Optional.ofNullable(
                switch (code) {
                    case PAGE_DOWN -> (presenting ? actions.named("next-stop") : actions.named("step")).body();
                    case PAGE_UP -> (presenting ? actions.named("last-stop") : actions.named("step-back")).body();
                    case B, PERIOD -> presenting ? actions.named("play").body() : null;
                    case ENTER -> parts.panes::toggleAtCursor;
                    default -> null;
                });
    }
}
