package sandlab.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import sandlab.io.UserFolder;
import sandlab.scenario.LargePlot;
import sandlab.session.Session;
import sandlab.session.tools.Tool;
import sandlab.ui.files.FileDialogs;
import sandlab.ui.gallery.Gallery;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Deferred;
import sandlab.ui.look.Widgets;
import sandlab.ui.paint.PaintPanel;
import sandlab.ui.teach.TaskBar;
import sandlab.ui.time.TimelineBar;
import sandlab.workspace.Setup;

/** Lays out the main window for a session. */
final class Workbench {

    private static final double SHARE_ABOVE_PLOTS = 0.72;
    private static final double SHARE_ABOVE_PLOTS_IN_PRESENT = 0.76;

    private static final double SHARE_ABOVE_LARGE_PLOT = 0.36;

    /** The least share of the window that the worlds get. The text shrinks if they would get less. */
    private static final double MIN_WORLD_SHARE = 0.12;

    private static final double MIN_WORLD_SHARE_IN_PRESENT = 0.44;
    private static final double MAX_INSPECTOR_SHARE_IN_PRESENT = 0.27;

    /** The gallery is hidden if the panes would otherwise be narrower than this. */
    private static final double WIDTH_BESIDE_GALLERY_EMS = 33;

    private static final double MIN_CENTRE_EMS = 24;

    private final WindowParts parts;
    private final Session session;
    private final VBox centre = new VBox();
    private final BorderPane upper = new BorderPane(centre);
    private final SplitPane split = new SplitPane(upper);
    private final BorderPane root = new BorderPane(split);
    private final TabPane side;
    private final StackPane layers = new StackPane(root);
    private final TimelineBar timeline;
    private final TitleLine title;
    private final Region plotsPlace;
    private final TextFit text;
    private Optional<TaskBar> task = Optional.empty();

    private Workbench(WindowParts parts, Dimension2D size) {
        this.parts = parts;
        session = parts.session;
        var actions = new Actions(parts);
        var controls = new MenuAndToolBar(parts, actions);
        var status = new StatusLine(session);
        var advice = new AdviceBar(session);
        side = parts.side;
        fillSide();
        timeline = new TimelineBar(session, parts.look);
        title = new TitleLine(parts);
        plotsPlace = Widgets.withId("plots-place", new Deferred(parts::plots));
        centre.getChildren()
                .addAll(
                        new ProblemsBar(session),
                        parts.jobs,
                        advice,
                        title,
                        new ParameterBar(session),
                        parts.lesson,
                        parts.panes,
                        timeline);
        VBox.setVgrow(parts.panes, Priority.ALWAYS);
        centre.setMinSize(0, 0);
        session.view().large().subscribe(large -> upper.setMinHeight(large == LargePlot.NONE ? 240 : 0));
        upper.setLeft(side);
        split.setOrientation(Orientation.VERTICAL);
        root.setTop(controls);
        root.setBottom(status);
        layers.getStyleClass().add("layers");
        root.getStyleClass().add("workbench");
        root.setMinSize(0, 0);
        var scene = new Scene(layers, size.getWidth(), size.getHeight());
        scene.getStylesheets().add(resource("workbench.css"));
        // The scene's fill is the only background, because each further layer is slow without a graphics card.
        parts.look.light().subscribe(light -> {
            Application.setUserAgentStylesheet(themeFor(light));
            scene.setFill(Colors.of(parts.look.backdrop().background));
        });
        text = new TextFit(scene, parts, this::isCrowded);
        parts.presenting.subscribe(
                presenting -> Stream.of(controls, status, advice).forEach(node -> Widgets.setShown(node, !presenting)));
        followChanges(scene);
        new KeyboardHandler(parts, actions).listenTo(scene);
        parts.opener.acceptDrops(scene);
        parts.panes.requestFocus();
        parts.stage.setScene(scene);
    }

    /** Builds the window's contents in the stage. Closing the stage closes the session. */
    static WindowParts build(Stage stage, Dimension2D size, Session session, FileDialogs dialogs, UserFolder folder) {
        var parts = new WindowParts(stage, session, dialogs, folder);
        var workbench = new Workbench(parts, size);
        new PresentMode(parts);
        stage.getIcons().add(new Image(resource("icon.png")));
        workbench.bindTitle();
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!workbench.layers.isDisabled()) {
                parts.quit();
            }
        });
        stage.setOnHidden(event -> parts.close());
        return parts;
    }

    static String themeFor(boolean light) {
        return (light ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheet();
    }

    private void followChanges(Scene scene) {
        Stream.<ObservableValue<?>>of(
                        parts.presenting,
                        parts.inspector.open(),
                        parts.inspector.whyShowing(),
                        scene.widthProperty(),
                        scene.heightProperty())
                .forEach(value -> value.addListener((property, was, is) -> arrange()));
        Stream.<ObservableValue<?>>of(parts.inspector.prefWidthProperty(), side.prefWidthProperty(), text.pixels())
                .forEach(value -> value.addListener((property, was, is) -> showGalleryIfItFits()));
        parts.presenting.addListener((property, was, is) -> resetDivider());
        session.view().plotsShown().subscribe(shown -> arrange());
        session.view().large().onChange(() -> {
            arrange();
            resetDivider();
        });
        parts.starting.addListener((property, was, is) -> showStart(is));
        session.onOpen(document -> parts.starting.set(false));
        session.problems()
                .onChange(() -> parts.starting.set(
                        parts.starting.get() && session.problems().get().isEmpty()));
        session.setup().subscribe(this::showTask);
    }

    /** The rest of the window keeps its layout behind the first screen, so that Play can measure it. */
    private void showStart(boolean shown) {
        root.setVisible(!shown);
        layers.getChildren().retainAll(List.of(root));
        if (shown) {
            session.playback().setPlaying(false);
            layers.getChildren()
                    .add(new StartScreen(
                            parts,
                            () -> new Dimension2D(
                                    root.getWidth() - side.getPrefWidth(),
                                    split.getHeight() - title.getHeight() - timeline.getHeight())));
        } else {
            parts.panes.requestFocus();
        }
    }

    /** Decides which panels are shown around the panes. */
    private void arrange() {
        boolean presenting = parts.presenting.get();
        boolean inspecting = parts.inspector.open().get();
        double width = root.getScene().getWidth();
        upper.setRight(inspecting ? parts.inspector : null);
        parts.inspector.setMaxWidth(
                presenting && parts.inspector.whyShowing().getValue()
                        ? Math.floor(width * MAX_INSPECTOR_SHARE_IN_PRESENT)
                        : Region.USE_COMPUTED_SIZE);
        showGalleryIfItFits();
        plotsPlace.setMaxHeight(
                presenting && !hasLargePlot()
                        ? root.getScene().getHeight() * (1 - SHARE_ABOVE_PLOTS_IN_PRESENT)
                        : Double.MAX_VALUE);
        // A projector has no room for both the plots and the inspector.
        boolean plots = session.view().plotsShown().get() && !(presenting && inspecting && !hasLargePlot());
        if (!plots) {
            split.getItems().remove(plotsPlace);
        } else if (!split.getItems().contains(plotsPlace)) {
            split.getItems().add(plotsPlace);
            resetDivider();
        }
    }

    /** This also runs while JavaFX walks through the nodes to apply styles, so it must not add or remove a node. */
    private void showGalleryIfItFits() {
        double panels = side.getPrefWidth() + (parts.inspector.open().get() ? parts.inspector.getPrefWidth() : 0);
        double needed = WIDTH_BESIDE_GALLERY_EMS * text.pixels().getValue().doubleValue();
        Widgets.setShown(side, !parts.presenting.get() && root.getScene().getWidth() - panels >= needed);
    }

    private void resetDivider() {
        split.setDividerPositions(
                hasLargePlot()
                        ? SHARE_ABOVE_LARGE_PLOT
                        : parts.presenting.get() ? SHARE_ABOVE_PLOTS_IN_PRESENT : SHARE_ABOVE_PLOTS);
    }

    private boolean hasLargePlot() {
        return session.view().large().get() != LargePlot.NONE;
    }

    /** Room that the user has given to the plots, by dragging the divider, counts as if the worlds had it. */
    private boolean isCrowded() {
        boolean presenting = parts.presenting.get();
        double given = presenting
                ? 0
                : Math.max(0, split.getHeight() * SHARE_ABOVE_PLOTS - upper.getHeight()) * centre.getWidth();
        double share = (parts.panes.worldArea() + given) / (root.getWidth() * root.getHeight());
        return (!hasLargePlot() && share < (presenting ? MIN_WORLD_SHARE_IN_PRESENT : MIN_WORLD_SHARE))
                || centre.getWidth() < MIN_CENTRE_EMS * text.pixels().getValue().doubleValue();
    }

    private void showTask(Setup setup) {
        boolean hasTask = setup.document().task().isPresent();
        if (hasTask && task.isEmpty()) {
            task = Optional.of(new TaskBar(session));
            centre.getChildren().add(centre.getChildren().indexOf(parts.lesson), task.get());
        }
        task.ifPresent(bar -> Widgets.setShown(bar, hasTask));
    }

    /** Keeps the scenario's name in the window title, with an asterisk while there is unsaved work. */
    private void bindTitle() {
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

    /** Builds the tabs on the left. Selecting any tool except the hand switches to the Paint tab. */
    private void fillSide() {
        side.getTabs()
                .addAll(
                        Widgets.lazyTab(
                                "Gallery",
                                "tab-gallery",
                                () -> new Deferred(() -> new Gallery(session, false, parts.opener::open))),
                        Widgets.lazyTab("Lessons", "tab-lessons", () -> new Gallery(session, true, parts.opener::open)),
                        Widgets.lazyTab("Paint", "tab-paint", () -> new PaintPanel(session, parts.look)));
        if (session.document().source().contains("/lessons/")) {
            parts.showSide(WindowParts.Side.LESSONS);
        }
        side.getStyleClass().add("side");
        session.toolbox().tool().subscribe(tool -> {
            if (tool != Tool.HAND) {
                parts.showSide(WindowParts.Side.PAINT);
            }
        });
    }
}
