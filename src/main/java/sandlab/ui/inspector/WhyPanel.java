package sandlab.ui.inspector;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.explain.Explanation;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Rules;
import sandlab.scenario.Scenario;
import sandlab.session.Session;
import sandlab.session.rules.AppliedRule;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.ui.rules.BeforeAndAfter;
import sandlab.workspace.Frame;

/** Explains what the selected cell will do in the next step, and why. */
final class WhyPanel extends ScrollPane {
    private static final int CELL_SIDE = 15;

    private final Session session;
    private final Look look;

    private final CheckBox follow = Widgets.withId("follow", new CheckBox("Follow this grain (T)"));
    private final Label headline = Widgets.withId("why", Widgets.wrappingLabel("", "why-headline"));
    private final VBox details = Widgets.withId("why-details", Widgets.column("why-details"));
    private Optional<Explanation> shown = Optional.empty();
    private boolean showsEngine;
    private boolean unfolded;

    WhyPanel(Session session, Look look) {
        this.session = session;
        this.look = look;

        setContent(Widgets.column("why", headline, follow, details));
        setFitToWidth(true);
        follow.setWrapText(true);
        session.why().follows().subscribe(follow::setSelected);
        follow.setOnAction(event -> session.why().follows().set(follow.isSelected()));
        session.onRefresh(this::show);
        look.onColorsChanged(() -> {
            shown = Optional.empty();
            show(session.frame());
        });
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    private void show(Frame frame) {
        Optional<Explanation> explanation = session.why().explanation();
        headline.setText(session.why().headline());
        if (showsEngine != session.view().showsEngine()) {
            showsEngine = !showsEngine;
            unfolded = showsEngine;
        } else if (explanation.equals(shown)) {
            return;
        }
        shown = explanation;
        details.getChildren().clear();
        explanation.ifPresent(explained -> {
            int pane = frame.answer().orElseThrow().location().pane();
            Scenario scenario = frame.panes().get(pane).scenario();
            details.getChildren().add(buffers(explained, scenario));
            for (AppliedRule rule : AppliedRule.allOf(frame, explained, look.colored(scenario.materials()))) {
                details.getChildren().add(new BeforeAndAfter(rule.before(), rule.after(), rule.title(), ""));
            }
            for (Explanation.Section section : explained.sections()) {
                VBox sentences = Widgets.column("why-details");
                section.sentences()
                        .forEach(sentence -> sentences.getChildren().add(Widgets.wrappingLabel(sentence, "sentence")));
                details.getChildren()
                        .addAll(
                                section.isAboutEngine()
                                        ? unfolder(section.title(), sentences)
                                        : Widgets.wrappingLabel(section.title(), "form-heading"),
                                sentences);
            }
        });
    }

    /** Returns a heading that folds and unfolds the engine's part of the explanation. */
    private Node unfolder(String title, Node content) {
        Hyperlink link = Widgets.withId("why-engine", new Hyperlink(title));
        link.getStyleClass().add("form-heading");
        Runnable update = () -> {
            Widgets.setShown(content, unfolded);
            link.setGraphic(new FontIcon(unfolded ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
        };
        link.setOnAction(event -> {
            unfolded = !unfolded;
            update.run();
        });
        update.run();
        return link;
    }

    private Node buffers(Explanation explained, Scenario scenario) {
        boolean doubleBuffered = scenario.rules().scheme() == Rules.Scheme.DOUBLE_BUFFERED;
        Materials colored = look.colored(scenario.materials());
        return Widgets.row(
                "buffers",
                neighbourhood(explained.before(), colored, doubleBuffered ? "old grid" : "before"),
                new FontIcon(Feather.ARROW_RIGHT),
                neighbourhood(explained.after(), colored, doubleBuffered ? "new grid" : "after, in place"));
    }

    private static Node neighbourhood(List<Integer> materials, Materials colored, String title) {
        var canvas = new Canvas(Explanation.SIDE * CELL_SIDE, Explanation.SIDE * CELL_SIDE);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        for (int i = 0; i < materials.size(); i++) {
            int column = i % Explanation.SIDE;
            int row = i / Explanation.SIDE;
            graphics.setFill(colorOf(materials.get(i), colored));
            graphics.fillRect(column * CELL_SIDE, row * CELL_SIDE, CELL_SIDE - 1, CELL_SIDE - 1);
        }
        double middle = Math.floorDiv(Explanation.SIDE, 2) * CELL_SIDE;
        graphics.setStroke(Colors.TRAIL);
        graphics.setLineWidth(2);
        graphics.strokeRect(middle, middle, CELL_SIDE - 1, CELL_SIDE - 1);
        Label label = Widgets.label(title, "note");
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setTextAlignment(TextAlignment.CENTER);
        label.setGraphic(canvas);
        label.setContentDisplay(ContentDisplay.TOP);
        return label;
    }

    private static Color colorOf(int id, Materials colored) {
        if (id == Material.WALL) {
            return Color.TRANSPARENT;
        }
        return id == colored.bodyMaterial().id()
                ? Colors.COVERED
                : Colors.of(colored.get(id)).interpolate(Color.GRAY, 0.1);
    }
}
