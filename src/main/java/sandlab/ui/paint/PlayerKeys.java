package sandlab.ui.paint;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import sandlab.body.state.BodyCommand;
import sandlab.scenario.EditAction;
import sandlab.ui.session.Session;

/** Records an edit action whenever a key that moves the player is pressed or released. */
public final class PlayerKeys {
    private static final Set<KeyCode> KEYS = Set.of(KeyCode.A, KeyCode.D, KeyCode.W);

    private final Session session;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    public PlayerKeys(Session session) {
        this.session = session;
    }

    public void press(KeyEvent event) {
        boolean hasPlayer = session.frame().lastPane().offGrid().hasPlayer();
        boolean modified = event.isShortcutDown() || event.isAltDown();
        if (hasPlayer && !modified && KEYS.contains(event.getCode()) && down.add(event.getCode())) {
            recordKeys();
        }
    }

    public void release(KeyEvent event) {
        if (down.remove(event.getCode())) {
            recordKeys();
        }
    }

    /** Releases all keys. No event arrives for a key that is released while another window has the focus. */
    public void releaseAll() {
        if (!down.isEmpty()) {
            down.clear();
            recordKeys();
        }
    }

    private void recordKeys() {
        var keys = new BodyCommand.Keys(down.contains(KeyCode.A), down.contains(KeyCode.D), down.contains(KeyCode.W));
        session.editor().add(new EditAction.OnBodies(keys));
    }
}
