package sandlab.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import sandlab.io.InputException;
import sandlab.io.Location;
import sandlab.io.ScenarioDocument;
import sandlab.ui.session.Session;
import sandlab.ui.session.Setup;

/** Starts JavaFX and opens the window. */
public final class Launcher {
    private static final double SHARE_OF_SCREEN = 0.9;
    private static final double MIN_WIDTH = 1000;
    private static final double MIN_HEIGHT = 620;

    /** Held, because loggers that nothing holds are collected along with their level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Shows the scenario running, and returns when the window has been closed. */
    public static void open(ScenarioDocument document, boolean comparing) {
        Setup setup = Setup.of(document, comparing);
        startToolkit();
        var closed = new CompletableFuture<Boolean>();
        Platform.runLater(() -> {
            try {
                show(setup).addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
            } catch (OutOfMemoryError e) {
                closed.completeExceptionally(InputException.outOfMemory());
            } catch (RuntimeException | LinkageError e) {
                closed.completeExceptionally(e);
            }
        });
        try {
            closed.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof InputException input ? input : e;
        } finally {
            Platform.exit();
        }
    }

    private static void startToolkit() {
        // JavaFX warns whenever it is loaded from a plain jar, which is how sandlab is meant to run.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {});
        } catch (UnsupportedOperationException e) {
            throw new InputException(
                    Location.of("sandlab"),
                    "cannot open a window (" + e.getMessage()
                            + "); without a display, use \"sandlab run\" or \"sandlab compare\"");
        } finally {
            JAVAFX_LOG.setLevel(null);
        }
    }

    private static Stage show(Setup setup) {
        var stage = new Stage();
        var session = new Session(setup, Platform::runLater);
        Workbench.build(stage, session, near -> FileOpener.showDialog(stage, near));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(screen.getWidth(), Math.max(1280, screen.getWidth() * SHARE_OF_SCREEN)));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(720, screen.getHeight() * SHARE_OF_SCREEN)));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.show();
        // Only now: on Linux, a minimum that is set before showing replaces the size.
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        session.playing().set(true);
        return stage;
    }
}
