package sandlab.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import sandlab.io.UserFolder;
import sandlab.scenario.Scenario;
import sandlab.ui.files.FileDialogs;
import sandlab.ui.gallery.Gallery;
import sandlab.ui.look.Widgets;
import sandlab.ui.paint.PaintPanel;
import sandlab.ui.paint.Tool;
import sandlab.ui.session.Session;
import sandlab.ui.time.TimelineBar;

/** Lays out the main window for a session. */
final class Workbench {
    private static final String LESSONS = "lessons";
    private static final String WAS_MAXIMISED = "wasMaximised";
    private static final double FONT_PIXELS = 13;
    private static final double PRESENTING_SCALE = 1.3;
    private static final double SHARE_ABOVE_PLOTS = 0.7;

    private Workbench() {}

    /** Builds the window's contents in the stage. Closing the stage closes the session. */
    static WindowParts build(Stage stage, Dimension2D size, Session session, FileDialogs dialogs, UserFolder folder) {
        var parts = new WindowParts(stage, session, dialogs, folder);
        var actions = new Actions(parts);
        var gallery = new Gallery(session, Predicate.not(LESSONS::equals), parts.opener::open);
        var lessons = new Gallery(session, LESSONS::equals, parts.opener::open);
        Node side = sidePanel(parts, gallery, lessons);
        var controls = new MenuAndToolBar(parts, actions);
        var status = new StatusLine(session);

        Node heading = heading(session);
        // A projector has little height, so in Present mode a lesson's note replaces the heading.
        heading.visibleProperty()
                .bind(parts.presenting.and(parts.lesson.visibleProperty()).not());
        heading.managedProperty().bind(heading.visibleProperty());
        var advice = new AdviceBar(session);
        var centre = new VBox(
                new ProblemsBar(session.problems()),
                advice,
                heading,
                new ParameterBar(session),
                parts.lesson,
                parts.panes,
                new TimelineBar(session));
        VBox.setVgrow(parts.panes, Priority.ALWAYS);
        centre.setMinSize(0, 0);
        var upper = new BorderPane(centre, null, parts.inspector, null, side);
        upper.setMinHeight(240);
        var root = new BorderPane(abovePlots(upper, parts), controls, null, status, null);
        parts.inspector.open().subscribe(open -> Widgets.setShown(parts.inspector, open));
        parts.presenting.subscribe(presenting ->
                Stream.of(controls, side, status, advice).forEach(node -> Widgets.setShown(node, !presenting)));

        var scene = new Scene(root, size.getWidth(), size.getHeight());
        bindStyle(scene, parts);
        new KeyboardHandler(parts, actions).listenTo(scene);
        parts.opener.acceptDrops(scene);
        parts.panes.requestFocus();
        stage.setScene(scene);
        stage.getIcons().add(new Image(resource("icon.png")));
        bindTitle(parts);
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!root.isDisabled()) {
                parts.saver.confirmLeaving(stage::close);
            }
        });
        stage.setOnHidden(event -> {
            parts.sweep.close();
            parts.watcher.close();
            parts.autosave.close();
            session.close();
            gallery.close();
            lessons.close();
        });
        return parts;
    }

    /** Keeps the scenario's name in the window title, with an asterisk while there is unsaved work. */
    private static void bindTitle(WindowParts parts) {
        Session session = parts.session;
        Runnable update = () -> {
            boolean unsaved = session.frame().timeline().unsaved()
                    || parts.inspector.text().modified().get();
            parts.stage.setTitle(session.scenario().name() + (unsaved ? " *" : "") + " – sandlab");
        };
        session.onRefresh(frame -> update.run());
        parts.inspector.text().modified().subscribe(update);
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Workbench.class.getResource(name)).toExternalForm();
    }

    private static void bindStyle(Scene scene, WindowParts parts) {
        scene.getStylesheets().add(resource("workbench.css"));
        parts.look
                .light()
                .subscribe(light -> Application.setUserAgentStylesheet(
                        (light ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheet()));
        DoubleBinding fontPixels = parts.look
                .textPercent()
                .multiply(FONT_PIXELS)
                .divide(100)
                .multiply(Bindings.when(parts.presenting).then(PRESENTING_SCALE).otherwise(1));
        scene.getRoot().styleProperty().bind(Bindings.concat("-fx-font-size: ", fontPixels, "px"));
        parts.stage.setFullScreenExitHint("Page Down continues, Page Up goes back, Esc exits");
        parts.stage.fullScreenProperty().addListener((property, was, is) -> parts.presenting.set(is));
        parts.presenting.addListener((property, was, is) -> {
            Widgets.setPseudoClass(scene.getRoot(), "presenting", is);
            setFullScreen(parts.stage, is);
            parts.panes.requestFocus();
        });
    }

    /** On Linux, a maximised window is too large after it leaves full screen, so it is maximised again. */
    private static void setFullScreen(Stage stage, boolean full) {
        if (full) {
            stage.getProperties().put(WAS_MAXIMISED, stage.isMaximized());
        }
        stage.setFullScreen(full);
        if (!full && Boolean.TRUE.equals(stage.getProperties().get(WAS_MAXIMISED))) {
            stage.setMaximized(false);
            Platform.runLater(() -> stage.setMaximized(true));
        }
    }

    /** Builds the tabs on the left. Selecting any tool except the hand switches to the Paint tab. */
    private static Node sidePanel(WindowParts parts, Gallery gallery, Gallery lessons) {
        Tab paint = Widgets.tab("Paint", "tab-paint", new PaintPanel(parts.session, parts.toolbox, parts.look));
        var side = new TabPane(
                Widgets.tab("Gallery", "tab-gallery", gallery), Widgets.tab("Lessons", "tab-lessons", lessons), paint);
        if (parts.session.document().source().contains("/" + LESSONS + "/")) {
            side.getSelectionModel().select(1);
        }
        side.getStyleClass().add("side");
        parts.toolbox.tool().addListener((property, was, is) -> {
            if (is != Tool.HAND) {
                side.getSelectionModel().select(paint);
            }
        });
        return side;
    }

    private static Node abovePlots(Node upper, WindowParts parts) {
        var split = new SplitPane(upper);
        split.setOrientation(Orientation.VERTICAL);
        parts.plotsShown.subscribe(shown -> {
            split.getItems().remove(parts.plots);
            if (shown) {
                split.getItems().add(parts.plots);
                split.setDividerPositions(SHARE_ABOVE_PLOTS);
            }
        });
        return split;
    }

    private static Node heading(Session session) {
        Label name = Widgets.withId("scenario-name", Widgets.label("", "scenario-name"));
        Label description = Widgets.label("", Styles.TEXT_MUTED);
        description.setWrapText(true);
        description.setPrefWidth(1);
        description.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(description, Priority.ALWAYS);
        Label size = Widgets.unshrinkable(Widgets.label("", "note"));
        session.setup().subscribe(setup -> {
            Scenario scenario = setup.scenario();
            name.setText(scenario.name());
            description.setText(scenario.description());
            description.setTooltip(scenario.description().isEmpty() ? null : new Tooltip(scenario.description()));
            size.setText(scenario.world().width() + " × " + scenario.world().height());
        });
        return Widgets.row("scenario-heading", name, description, size);
    }
}
