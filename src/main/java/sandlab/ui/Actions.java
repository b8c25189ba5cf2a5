package sandlab.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import sandlab.ui.session.Layout;
import sandlab.ui.session.Session;
import sandlab.ui.session.Setup;
import sandlab.ui.world.Panes;

/** Every {@link Action} of the window. */
final class Actions {
    private static final double ZOOM_STEP = 1.5;

    final Action open;
    final Action reload;
    final Action quit;
    final Action play;
    final Action step;
    final Action reset;
    final Action copyHash;
    final Action compare;
    final Action addPane;
    final Action fit;
    final Action zoomIn;
    final Action zoomOut;
    final Action help;

    private final List<Action> all = new ArrayList<>();

    Actions(Stage stage, Session session, Panes panes, FileOpener opener, StatusLine status) {
        open = add("open", "Open…", Feather.FOLDER, "Shortcut+O", opener::ask);
        reload = add("reload", "Open the last file again", Feather.REFRESH_CW, "Shortcut+R", opener::reopen);
        quit = add("quit", "Quit", Feather.LOG_OUT, "Shortcut+Q", stage::close);
        play = add(
                "play",
                "Play or pause",
                Feather.PLAY,
                "Space",
                () -> session.playing().set(!session.playing().get()));
        step = add("step", "Step", Feather.SKIP_FORWARD, "Right", session::step);
        reset = add("reset", "Reset", Feather.ROTATE_CCW, "R", session::reset);
        copyHash = add(
                "copy-hash",
                "Copy the hash",
                Feather.HASH,
                "H",
                () -> session.withHash((hash, number) -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, hash));
                    status.announce("Copied the hash of step " + number + ": " + hash);
                }));
        compare = add(
                "compare",
                "Single or compare",
                Feather.COLUMNS,
                "C",
                () -> session.change(
                        setup -> setup.withLayout(setup.hasSeveralPanes() ? Layout.SINGLE : Layout.COMPARE)));
        addPane = add(
                "add-pane",
                "Add a pane",
                Feather.PLUS_SQUARE,
                "Shortcut+T",
                () -> session.change(Setup::withPaneAdded));
        fit = add("fit", "Fit the world", Feather.MAXIMIZE, "F", panes::fit);
        zoomIn = add("zoom-in", "Zoom in", Feather.ZOOM_IN, "Shortcut+Equals", () -> panes.zoom(ZOOM_STEP));
        zoomOut = add("zoom-out", "Zoom out", Feather.ZOOM_OUT, "Shortcut+Minus", () -> panes.zoom(1 / ZOOM_STEP));
        help = add("help", "Keys and mouse", Feather.HELP_CIRCLE, "F1", () -> HelpDialog.show(stage, all));
    }

    /**
     * Keys go to their actions before any control sees them, or Space would press whichever button was clicked last. A
     * control that is typed in, or was reached with Tab, keeps its keys.
     */
    void listenForKeys(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = scene.getFocusOwner();
            if (focused instanceof TextInputControl || (focused != null && focused.isFocusVisible())) {
                return;
            }
            // A presenter's clicker sends Page Down.
            Optional<Action> action = event.getCode() == KeyCode.PAGE_DOWN
                    ? Optional.of(step)
                    : all.stream()
                            .filter(candidate -> candidate.key().match(event))
                            .findFirst();
            action.ifPresent(chosen -> {
                event.consume();
                chosen.body().run();
            });
        });
    }

    private Action add(String id, String title, Ikon icon, String key, Runnable body) {
        var action = new Action(id, title, icon, KeyCombination.valueOf(key), body);
        all.add(action);
        return action;
    }
}
