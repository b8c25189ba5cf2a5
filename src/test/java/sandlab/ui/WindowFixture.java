package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;
import sandlab.document.ScenarioDocument;
import sandlab.drawing.plots.Chart;
import sandlab.drawing.plots.StepChart;
import sandlab.explain.Explanation;
import sandlab.grid.Rect;
import sandlab.io.UserFolder;
import sandlab.scenario.Note;
import sandlab.scenario.Overlay;
import sandlab.session.Session;
import sandlab.session.Viewport;
import sandlab.text.Markup;
import sandlab.ui.files.FileDialogs;
import sandlab.ui.plots.PlotView;
import sandlab.ui.world.WorldView;
import sandlab.workspace.Frame;
import sandlab.workspace.Setup;
import sandlab.workspace.WhyAnswer;

/** Base class for tests that open the real window off screen and drive it with a TestFX robot. */
abstract class WindowFixture extends ApplicationTest {
    @TempDir
    Path folder;

    @TempDir
    Path home;

    Session session;
    WindowParts parts;
    Path chosenFile;
    Path chosenFolder;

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
            public Optional<Path> askForFolder(String title) {
                return Optional.ofNullable(chosenFolder);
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

    @BeforeEach
    void awaitThePanelsThatAreBuiltLater() {
        waitUntil(() -> lookup("#step-time").tryQuery().isPresent()
                || !session.view().plotsShown().get());
    }

    @Override
    public void stop() {
        parts.stage.close();
    }

    /** Evaluates a question on the UI thread and returns the answer. */
    <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Runs an action on the UI thread. Unlike {@code interact}, it does not wait for further events. */
    void run(Runnable action) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }

    void await(Callable<Boolean> condition) {
        waitUntil(condition);
        awaitDrawing();
    }

    void waitUntil(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "the window never got there; its problems: "
                            + session.problems().get(),
                    e);
        }
    }

    void awaitStep(int step) {
        await(() -> session.frame().step() == step);
    }

    /** Waits for a few pulses, because a canvas draws in the pulse after the request. */
    void awaitDrawing() {
        var pulses = new CountDownLatch(3);
        run(() -> new AnimationTimer() {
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
        interact(() -> session.playback().speed().set(500.0));
        clickOn("#play");
        await(() -> session.frame().step() >= step);
        clickOn("#play");
        awaitStep(hashAndStep().getValue());
    }

    Map.Entry<String, Integer> hashAndStep() {
        var answer = new CompletableFuture<Map.Entry<String, Integer>>();
        session.editor().withHash((hash, step) -> answer.complete(Map.entry(hash, step)));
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

    /** Chooses an action in the menus. */
    void choose(String action) {
        MenuBar menus = lookup(".menu-bar").query();
        interact(() -> menus.getMenus().stream()
                .flatMap(WindowFixture::items)
                .filter(item -> action.equals(item.getId()) || ("menu-" + action).equals(item.getId()))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(WindowFixture::items) : Stream.of(item);
    }

    /** Waits for a button, which may be in a dialog, and presses it without moving the mouse. */
    void fire(String query) {
        waitUntil(() ->
                lookup(query).match(ButtonBase.class::isInstance).tryQuery().isPresent());
        interact(lookup(query).match(ButtonBase.class::isInstance).<ButtonBase>query()::fire);
    }

    void chooseMode(int pane, String mode) {
        MenuButton menu = lookup("#mode-" + pane).query();
        interact(() -> menu.getItems()
                .filtered(item -> item.getText().equals(mode))
                .get(0)
                .fire());
    }

    /** Adds a bookmark that has no scene. */
    void addBookmark(String name) {
        addBookmark(name, false);
    }

    void addBookmark(String name, boolean withScene) {
        choose("bookmark");
        fillIn("#bookmark-name", name);
        interact(() -> lookup("#bookmark-scene").queryAs(CheckBox.class).setSelected(withScene));
        fire(read(() -> lookup("Add another").tryQuery().isPresent()) ? "Add another" : "OK");
        waitUntil(
                () -> session.bookmarks().stream().anyMatch(mark -> mark.name().equals(name)));
    }

    /** Waits for a text field, which may be in a dialog, and replaces its text. */
    void fillIn(String query, String text) {
        waitUntil(() -> lookup(query).tryQuery().isPresent());
        interact(() -> lookup(query).queryTextInputControl().setText(text));
    }

    void setChoice(String query, String choice) {
        interact(() -> lookup(query).<ChoiceBox<String>>query().setValue(choice));
    }

    void choosePlot(String plot) {
        MenuButton menu = lookup("#plot-choice").query();
        interact(() -> menu.getItems()
                .filtered(item -> item.getId().equals("show-" + plot))
                .get(0)
                .fire());
        awaitDrawing();
    }

    List<StepChart.Curve> curvesOf(String chart) {
        awaitDrawing();
        return read(() -> ((StepChart) lookup(chart).queryAs(PlotView.class).plot()).curves());
    }

    /** Returns the visible pieces of text inside a node. Call this on the UI thread. */
    List<String> textsIn(String query) {
        return lookup(query).query().lookupAll("Text").stream()
                .filter(Node::isVisible)
                .map(text -> ((Text) text).getText())
                .toList();
    }

    /** Whether the lesson bar shows a note. Call this on the UI thread. */
    boolean isShown(Note note) {
        return lookup("#lesson").queryTextFlow().getChildren().stream()
                .map(text -> ((Text) text).getText())
                .toList()
                .equals(Markup.spansOf(note.text()).stream()
                        .map(Markup.Span::text)
                        .toList());
    }

    /** Whether the window has arrived at a page of a lesson, with its phase and its explanation. */
    boolean hasReached(Note note) {
        Frame frame = session.frame();
        return isShown(note)
                && frame.step() == note.step()
                && !session.playback().playing().get()
                && frame.lastPane()
                        .stepProgress()
                        .map(progress -> progress.phase().name())
                        .equals(note.phase())
                && frame.answer()
                        .flatMap(WhyAnswer::explanation)
                        .map(Explanation::cell)
                        .equals(note.explain());
    }

    /** Enters a value in the Rules tab. */
    void enterRule(String key, String value) {
        choose("edit-rules");
        awaitDrawing();
        interact(() -> {
            TextInputControl field = lookup("#entry-" + key).queryTextInputControl();
            field.setText(value);
            field.commitValue();
        });
    }

    CodeArea textEditor() {
        return (CodeArea) parts.inspector.text().lookup("#scenario-text");
    }

    /** Opens the Text tab, waits until it shows {@code old}, and types over that. */
    void typeOver(String old, String typed) {
        choose("edit-text");
        waitUntil(() -> textEditor().getText().contains(old));
        interact(() -> {
            int at = textEditor().getText().indexOf(old);
            textEditor().replaceText(at, at + old.length(), typed);
        });
    }

    void applyText() {
        choose("edit-text");
        fire("#apply-text");
        waitUntil(() -> !parts.inspector.text().modified().get());
    }

    /** Saves with the menu, and returns the text of the file. */
    String saveAs(String name) throws IOException {
        chosenFile = folder.resolve(name);
        interact(() -> session.notice().set(""));
        choose("save-as");
        waitUntil(() -> session.notice().get().startsWith("Saved") && !isMarkedUnsaved());
        return Files.readString(chosenFile);
    }

    /** Opens a file with the menu, in a window that has nothing unsaved. */
    void openFile(Path file) {
        ScenarioDocument before = read(() -> session.setup().get().opened());
        chosenFile = file;
        choose("open");
        await(() -> !session.setup().get().opened().equals(before));
    }

    boolean isMarkedUnsaved() {
        return parts.stage.getTitle().contains(" * ");
    }

    void toggle(Overlay overlay) {
        clickOn("#overlays").clickOn("#overlay-" + overlay.name().toLowerCase(Locale.ROOT));
        awaitDrawing();
    }

    /** Returns the part of a chart's view in which the data is drawn. */
    Rect plotAreaOf(PlotView view) {
        return read(() -> ((Chart) view.plot()).plotArea());
    }
}
