package sandlab.ui;

import javafx.application.Platform;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import sandlab.ui.look.Widgets;

/** Keeps the window in full screen while the user presents. */
final class PresentMode {
    private final Stage stage;
    private boolean wasMaximised;

    PresentMode(WindowParts parts) {
        stage = parts.stage;
        // Only Esc and F5 end a presentation. Windows leaves full screen when the user clicks on another display, so
        // that must not end it, and full screen comes back with the focus.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.fullScreenProperty()
                .addListener((property, was, is) -> parts.presenting.set(is || parts.presenting.get()));
        stage.focusedProperty().addListener((property, was, is) -> {
            if (is && parts.presenting.get()) {
                stage.setFullScreen(true);
            }
        });
        parts.presenting.addListener((property, was, is) -> {
            Widgets.setPseudoClass(stage.getScene().getRoot(), "presenting", is);
            setFullScreen(is);
            parts.panes.requestFocus();
        });
    }

    /** On Linux, a maximised window is too large after it leaves full screen, so it is maximised again. */
    private void setFullScreen(boolean full) {
        if (full) {
            wasMaximised = stage.isMaximized();
        }
        stage.setFullScreenExitHint(
                full ? "Page Down continues, Page Up goes back, S lists the scenes, Z enlarges a plot, Esc exits" : "");
        stage.setFullScreen(full);
        if (!full && wasMaximised) {
            stage.setMaximized(false);
            Platform.runLater(() -> stage.setMaximized(true));
        }
    }
}
