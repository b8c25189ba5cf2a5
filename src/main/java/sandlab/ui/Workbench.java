package sandlab.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Application;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import sandlab.scenario.Scenario;
import sandlab.ui.gallery.Gallery;
import sandlab.ui.look.Widgets;
import sandlab.ui.plots.Plots;
import sandlab.ui.session.Session;
import sandlab.ui.world.Panes;

/** Puts the window together around a session. */
final class Workbench {

    private Workbench() {}

    /** Fills the stage. Closing it closes the session. */
    static void build(
            Stage stage, Dimension2D size, Session session, Function<Optional<Path>, Optional<Path>> fileChooser) {
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        var panes = new Panes(session);
        var gallery = new Gallery(session);
        var status = new StatusLine(session);
        var opener = new FileOpener(session, fileChooser);
        var actions = new Actions(stage, session, panes, opener, status);

        var centre = new VBox(new ProblemsBar(session.problems()), heading(session), panes);
        VBox.setVgrow(panes, Priority.ALWAYS);
        centre.setMinSize(0, 0);
        var upper = new BorderPane(centre);
        upper.setLeft(gallery);
        upper.setMinHeight(240);
        var split = new SplitPane(upper, new Plots(session));
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.69);

        var root = new BorderPane(split, new Controls(session, actions, panes.overlays()), null, status, null);
        var scene = new Scene(root, size.getWidth(), size.getHeight());
        scene.getStylesheets()
                .add(Objects.requireNonNull(Workbench.class.getResource("workbench.css"))
                        .toExternalForm());
        actions.listenForKeys(scene);
        opener.acceptDrops(scene);
        panes.requestFocus();

        stage.setScene(scene);

        stage.titleProperty().bind(session.setup().map(setup -> setup.scenario().name() + " – sandlab"));
        stage.setOnHidden(event -> {
            session.close();
            gallery.close();
        });
    }

    private static Node heading(Session session) {
        Label name = Widgets.label("", "scenario-name");
        name.setId("scenario-name");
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
