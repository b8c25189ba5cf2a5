package sandlab.ui.look;

import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Keeps a panel's place, and builds the panel once the window is on screen. So the worlds appear without waiting for it. */
public final class Deferred extends StackPane {
    /** A pulse is drawn while the next one is prepared, so the first picture is on screen by the third pulse. */
    private static final int PULSES_TO_WAIT = 3;

    public Deferred(Supplier<Node> panel) {
        setMinSize(0, 0);
        afterFirstPicture(() -> getChildren().add(panel.get()));
    }

    /** Runs an action once the window has shown a picture. */
    public static void afterFirstPicture(Runnable action) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses == PULSES_TO_WAIT) {
                    stop();
                    Platform.runLater(action);
                }
            }
        }.start();
    }
}
