package sandlab.ui.inspector;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.session.Session;
import sandlab.session.rules.HeatItems;
import sandlab.session.rules.PropertyItems;
import sandlab.ui.look.EdgesForm;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.ui.rules.MaterialBar;
import sandlab.ui.rules.MovementPicture;
import sandlab.ui.rules.ReactionsEditor;
import sandlab.ui.rules.StagesEditor;
import sandlab.ui.rules.ValuesEditor;

/**
 * The Rules tab. It shows the automaton in the order in which a step applies it: reactions, stages and movement. A change
 * runs the world again, up to the current step.
 */
final class RulesPanel extends VBox {
    private final Session session;
    private final Look look;
    private final MaterialBar materials;
    private final ReactionsEditor reactions;
    private final Label movementNote = Widgets.withId("movement-note", Widgets.wrappingLabel("", "note"));
    private final PropertyForm moves;
    private final PropertyForm angle;
    private final PropertyForm rules;
    private final PropertyForm properties;
    private final PropertyForm seed;
    private final EdgesForm edges;
    private final FlowPane links = new FlowPane();
    private final VBox sections = Widgets.column("sections");
    private final ScrollPane scroller = Widgets.withId("rules-scroller", new ScrollPane(sections));
    private final TitledPane movementSection;
    private final TitledPane materialSection;

    RulesPanel(Session session, Look look) {
        this.session = session;
        this.look = look;
        materials = new MaterialBar(session, look);
        reactions = new ReactionsEditor(session);
        moves = new PropertyForm(session);
        angle = new PropertyForm(session);
        rules = new PropertyForm(session);
        properties = new PropertyForm(session);
        seed = new PropertyForm(session);
        edges = new EdgesForm(session.editor()::revise);

        addSection("1", "Reactions", reactions);
        addSection("", "Values", new ValuesEditor(session));
        addSection("2", "Stages", new StagesEditor(session, look));
        movementSection = addSection(
                "3", "Movement", movementNote, moves, angle, Widgets.label("For all materials", "form-heading"), rules);
        materialSection = addSection("", "Material", properties);
        Label help = Widgets.wrappingLabel(
                "A change runs the world again, up to this step. Enter confirms a number.", "note");
        addSection("", "World", edges, seed, help);
        links.getStyleClass().add("section-links");
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        getStyleClass().add("rules");
        getChildren().addAll(Widgets.column("rules-header", materials, links), scroller);

        materials.onChange(this::refresh);
        session.problems()
                .onChange(() -> edges.show(session.scenario().automaton().edges()));
    }

    /** Adds a section that can be folded, and a link to it. {@code number} is its place in a step, or "". */
    private TitledPane addSection(String number, String name, Node... content) {
        String title = number.isEmpty() ? name : number + ". " + name;
        var section = new TitledPane(title, Widgets.column("section", content));
        section.setId("section-" + name.toLowerCase(Locale.ROOT));
        section.setAnimated(false);
        section.setMnemonicParsing(false);
        sections.getChildren().add(section);
        var link = new Hyperlink(name);
        link.setId("go-to-" + name.toLowerCase(Locale.ROOT));
        link.setOnAction(event -> scrollTo(section));
        links.getChildren().add(link);
        return section;
    }

    private void scrollTo(TitledPane section) {
        section.setExpanded(true);
        scroller.applyCss();
        scroller.layout();
        double hidden = sections.getHeight() - scroller.getViewportBounds().getHeight();
        scroller.setVvalue(hidden > 0 ? Math.min(1, section.getLayoutY() / hidden) : 0);
    }

    private void refresh(Material chosen) {
        Scenario scenario = session.scenario();
        Materials colored = look.colored(scenario.materials());
        reactions.show(chosen, colored);
        movementSection.setText("3. Movement of " + chosen.name());
        movementNote.setText(MovementPicture.summaryFor(chosen));
        moves.showRows(MovementPicture.allOf(chosen, colored).stream()
                .map(picture ->
                        new PropertyForm.Row(PropertyItems.chanceOf(picture.move(), chosen), Optional.of(picture)))
                .toList());
        angle.show(PropertyItems.angleOf(chosen));
        rules.show(PropertyItems.ofRules(scenario.rules()));
        materialSection.setText("Material: " + chosen.name());
        properties.show(Stream.concat(
                        PropertyItems.ofMaterial(chosen, scenario.materials()).stream(),
                        HeatItems.ofMaterial(chosen, scenario.automaton()).stream())
                .toList());
        seed.show(Stream.concat(
                        Stream.of(PropertyItems.seed(scenario)),
                        HeatItems.ofWorld(scenario.automaton().heat()).stream())
                .toList());
        edges.show(scenario.automaton().edges());
    }
}
