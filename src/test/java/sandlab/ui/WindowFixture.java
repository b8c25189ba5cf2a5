package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import sandlab.io.UserFolder;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Overlay;
import sandlab.session.Setup;
import sandlab.ui.files.FileDialogs;
import sandlab.ui.session.Session;
import sandlab.ui.world.Viewport;
import sandlab.ui.world.WorldView;

/** Base class for tests that open the real window off screen and drive it with a TestFX robot. */
abstract class WindowFixture extends ApplicationTest {
    @TempDir
    Path folder;

    @TempDir
    Path home;

    Session session;
    WindowParts parts;
    Path chosenFile;

    abstract ScenarioDocument firstDocument();

    @Override
    public void start(Stage primary) {
        var stage = new Stage();
        session = new Session(Setup.of(firstDocument(), true), Platform::runLater);
        var dialogs = new FileDialogs() {
            @Override
            public Optional<Path> askToOpen() {
                return Optional.ofNullable(chosenFile);
            }

            @Override
            public Optional<Path> askToSave(String title, String suggestedName, String extension) {
                return askToOpen();
            }
        };
        parts = Workbench.build(stage, new Dimension2D(1280, 720), session, dialogs, new UserFolder(home));
        stage.setX(0);
        stage.setY(0);

        stage.show();
    }

    @Override
    public void stop() {
        parts.stage.close();
    }

    /** Evaluates a question on the UI thread and returns the answer. */
    <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the window never got there", e);
        }
        awaitDrawing();
    }

    void awaitStep(int step) {
        await(() -> session.frame().step() == step);
    }

    /** Waits for a few pulses, because a canvas draws in the pulse after the request. */
    void awaitDrawing() {
        var pulses = new CountDownLatch(3);
        interact(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                pulses.countDown();
                if (pulses.getCount() == 0) {
                    stop();
                }
            }
        }.start());
        await(pulses);
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(60, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    void playPast(int step) {
        interact(() -> session.stepsPerSecond().set(500));
        clickOn("#play");
        await(() -> session.frame().step() >= step);
        clickOn("#play");
        awaitStep(hashAndStep().getValue());
    }

    Map.Entry<String, Integer> hashAndStep() {
        var answer = new CompletableFuture<Map.Entry<String, Integer>>();
        session.withHash((hash, step) -> answer.complete(Map.entry(hash, step)));
        return answer.join();
    }

    String text(String query) {
        return read(() -> lookup(query).queryLabeled().getText());
    }

    WorldView world(int pane) {
        return lookup("#world-" + pane).query();
    }

    Point2D onScreen(int pane, double cellX, double cellY) {
        return read(() -> world(pane)
                .localToScreen(
                        world(pane).viewport().x(cellX), world(pane).viewport().y(cellY)));
    }

    Color pixel(int pane, double cellX, double cellY) {
        return read(() -> {
            Viewport view = world(pane).viewport();
            return world(pane).snapshot(null, null).getPixelReader().getColor((int) view.x(cellX), (int) view.y(cellY));
        });
    }

    void toggle(Overlay overlay) {
        clickOn("#overlays").clickOn("#overlay-" + overlay.name().toLowerCase(Locale.ROOT));
        awaitDrawing();
    }
}
