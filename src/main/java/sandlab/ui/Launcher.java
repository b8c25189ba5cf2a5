package sandlab.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.apache.commons.lang3.reflect.FieldUtils;
import sandlab.document.ScenarioDocument;
import sandlab.io.UserFolder;
import sandlab.session.Session;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.ui.files.Jobs;
import sandlab.ui.files.SystemDialogs;
import sandlab.ui.look.Deferred;
import sandlab.ui.look.Look;
import sandlab.workspace.Setup;

/** Starts JavaFX and opens the window. */
public final class Launcher {
    private static final double SHARE_OF_SCREEN = 0.9;
    private static final double MAXIMISE_BELOW = 900;
    private static final double MIN_WIDTH = 640;
    private static final double MIN_HEIGHT = 480;

    /** Kept in a field, because an unreferenced logger is garbage-collected and loses its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /**
     * Shows a scenario and blocks until the window is closed. The run starts playing at once, unless it opens on a note
     * or after step 0. With {@code offersStart}, the first screen covers it.
     */
    public static void open(ScenarioDocument document, boolean comparing, boolean offersStart) {
        UserFolder folder = UserFolder.inHome();
        startToolkit();
        // JavaFX loads the theme while this thread builds the first worlds. Without a theme, it would load its own
        // first.
        Platform.runLater(() -> Application.setUserAgentStylesheet(Workbench.themeFor(Look.isLightIn(folder))));
        try {
            showAndWait(new Session(Setup.of(document, comparing), Platform::runLater), folder, offersStart);
        } finally {
            Platform.exit();
        }
    }

    private static void showAndWait(Session session, UserFolder folder, boolean offersStart) {
        var closed = new CompletableFuture<Boolean>();
        Platform.runLater(() -> {
            try {
                show(session, folder, offersStart)
                        .addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
            } catch (OutOfMemoryError e) {
                closed.completeExceptionally(InputException.outOfMemory());
            } catch (RuntimeException | LinkageError e) {
                closed.completeExceptionally(e);
            }
        });
        try {
            closed.join();
            Jobs.awaitAll();
        } catch (CompletionException e) {
            throw e.getCause() instanceof InputException input ? input : e;
        }
    }

    /**
     * JavaFX 21 draws with {@code sun.misc.Unsafe}, and the first JavaFX that does not needs a newer Java than 17. From Java 24 on,
     * that prints four warnings which a user can do nothing about. A jar cannot pass the option that allows it, so this
     * marks the warnings as given.
     */
    private static void skipWarningsAboutJavaFx() {
        try {
            FieldUtils.writeDeclaredStaticField(Class.forName("sun.misc.Unsafe"), "memoryAccessWarned", true, true);
        } catch (ReflectiveOperationException | RuntimeException ignored) {
            // This Java has no such warnings.
        }
    }

    private static void startToolkit() {
        skipWarningsAboutJavaFx();
        // JavaFX logs a warning when it is loaded from a plain jar, but that is the normal way to run sandlab.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError e) {
            String cause = String.valueOf(e.getMessage());
            String problem = cause.contains("DISPLAY")
                    ? "there is no display to open a window on"
                    : "cannot open a window (" + cause
                            + "); a window needs a display, a jar that was built for this system and, on Linux, GTK 3";
            throw new InputException(Location.of("sandlab"), problem + ". \"sandlab run FILE\" needs no window");
        } finally {
            JAVAFX_LOG.setLevel(null);
        }
    }

    /** Raises the minimum size at first, because some Linux window managers shrink a new JavaFX 21 window to it. */
    private static void holdSizeWhileOpening(Stage stage, Dimension2D size) {
        stage.setMinWidth(size.getWidth());
        stage.setMinHeight(size.getHeight());
        var opening = new PauseTransition(Duration.seconds(2));
        opening.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, size.getWidth()));
            stage.setMinHeight(Math.min(MIN_HEIGHT, size.getHeight()));
        });
        stage.setOnShown(event -> opening.play());
    }

    private static Stage show(Session session, UserFolder folder, boolean offersStart) {
        var stage = new Stage();
        Setup setup = session.setup().get();
        // By default an exception in a handler is only printed, and a user who clicked an icon has no console.
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> session.report(fault));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();

        var size = new Dimension2D(screen.getWidth() * SHARE_OF_SCREEN, screen.getHeight() * SHARE_OF_SCREEN);
        WindowParts parts =
                Workbench.build(stage, size, session, new SystemDialogs(stage, setup.document(), folder), folder);
        holdSizeWhileOpening(stage, size);
        stage.setMaximized(screen.getHeight() < MAXIMISE_BELOW);
        parts.starting.set(offersStart);
        stage.show();
        if (!offersStart) {
            Deferred.afterFirstPicture(session.playback()::playUnlessPrepared);
        }
        parts.autosave.offerAbandoned(stage);
        return stage;
    }
}
