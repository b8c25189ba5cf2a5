package sandlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.PropertySheet;
import sandlab.json.Setting;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Rules;
import sandlab.scenario.Scenario;
import sandlab.session.Setup;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Widgets;
import sandlab.ui.rules.StagesEditor;
import sandlab.ui.session.Session;

/** Property sheets for the rules and for one material. A change runs the world again, up to the current step. */
final class RulesPanel extends ScrollPane {
    private final Session session;
    private final PropertySheet rules = sheet();
    private final PropertySheet properties = sheet();
    private final ChoiceBox<String> material = Widgets.withId("edited-material", new ChoiceBox<>());

    RulesPanel(Session session) {
        this.session = session;
        material.setValue("sand");
        material.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(material, Priority.ALWAYS);
        setContent(Widgets.column(
                "rules",
                Widgets.wrappingLabel(
                        "A change runs the world again, up to this step. Enter confirms a number.", "note"),
                Widgets.label("Stages", "form-heading"),
                new StagesEditor(session),
                Widgets.row("material-choice", Widgets.label("Material", "form-heading"), material),
                properties,
                Widgets.label("Rules", "form-heading"),
                rules));
        setFitToWidth(true);
        session.setup().subscribe(setup -> refresh(false));
        material.setOnAction(event -> refresh(false));
        // If a value was rejected, its control must show the old value again.
        session.problems().subscribe(() -> refresh(!session.problems().isEmpty()));
    }

    private static PropertySheet sheet() {
        var sheet = new PropertySheet();
        sheet.setModeSwitcherVisible(false);
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(item -> PropertyItemEditor.of((PropertyItem) item));
        return sheet;
    }

    private void refresh(boolean force) {
        Scenario scenario = session.scenario();
        List<String> names =
                scenario.materials().nonEmpty().stream().map(Material::name).toList();
        Material chosen = scenario.materials()
                .named(String.valueOf(material.getValue()))
                .orElse(scenario.materials().get(1));
        if (!names.equals(material.getItems())) {
            material.getItems().setAll(names);
            material.setValue(chosen.name());
        }
        fill(rules, itemsOf(scenario), force);
        fill(properties, itemsOf(chosen, scenario.materials()), force);
    }

    /** Replaces a sheet's items if they have changed. Replacing them loses the keyboard focus, so this restores it. */
    private void fill(PropertySheet sheet, List<PropertyItem> items, boolean force) {
        if (force || !contentsOf(items).equals(contentsOf(sheet.getItems()))) {
            Optional<String> focused = Optional.ofNullable(getScene())
                    .filter(scene -> sheet.isFocusWithin())
                    .map(Scene::getFocusOwner)
                    .map(Node::getId);
            sheet.getItems().setAll(items);
            focused.ifPresent(id -> {
                sheet.applyCss();
                Optional.ofNullable(sheet.lookup("#" + id)).ifPresent(Node::requestFocus);
            });
        }
    }

    private static List<String> contentsOf(List<? extends PropertySheet.Item> items) {
        return items.stream()
                .map(PropertyItem.class::cast)
                .map(item -> item.path() + item.valueText() + item.choices())
                .toList();
    }

    private List<PropertyItem> itemsOf(Scenario scenario) {
        Rules current = scenario.rules();
        List<PropertyItem> items = new ArrayList<>(List.of(
                choice("Preset", "Sets the defaults of the other rules", "rules.preset", current.preset()),
                choice(
                        "Scheme",
                        "Whether all cells decide first, or each moves at once",
                        "rules.scheme",
                        current.scheme()),
                choice("Side to slide", "How a cell picks between left and right", "rules.slide", current.slide()),
                item("Memory", "Whether fluids remember their heading", "rules.memory", current.memory()),
                item("Levelling", "Whether connected pools level out", "rules.levelling", current.levelling()),
                item("Seed", "Decides every random choice", "seed", scenario.seed())));
        if (current.scheme() == Rules.Scheme.IN_PLACE) {
            items.add(2, choice("Scan order", "The order of the cells in a row", "rules.order", current.order()));
        }
        return items;
    }

    private List<PropertyItem> itemsOf(Material chosen, Materials all) {
        UnaryOperator<String> path = key -> Setting.materialPath(chosen.name(), key);
        List<PropertyItem> items = new ArrayList<>();
        items.add(choice("Kind", "How it moves", path.apply("kind"), chosen.kind()));
        items.add(item("Colour", "How it is drawn", path.apply("color"), Colors.of(chosen)));
        items.add(
                item("Density", "In kg/m³. It sinks through lighter fluids", path.apply("density"), chosen.density()));
        if (chosen.canMove()) {
            items.add(chance(chosen.kind() == Kind.GAS ? "Rise" : "Fall", path.apply("fall"), chosen.fall()));
            items.add(chance("Slide", path.apply("slide"), chosen.slide()));
        }
        if (chosen.kind().isFluid()) {
            items.add(chance("Flow", path.apply("flow"), chosen.flow()));
        }
        String lifetimeHelp = "The number of steps until it decays, or 0 if it never decays";
        items.add(item("Lifetime", lifetimeHelp, path.apply("lifetime"), chosen.lifetime()));
        if (chosen.decays()) {
            List<String> names = all.paintable().stream().map(Material::name).toList();
            String product = all.get(chosen.decaysTo()).name();
            items.add(new PropertyItem(
                    "Decays to", "What it turns into", path.apply("decaysTo"), product, names, this::apply));
        }
        return items;
    }

    private PropertyItem item(String name, String help, String path, Object value) {
        return new PropertyItem(name, help, path, value, List.of(), this::apply);
    }

    /** Chances are stored in 256ths. This shows the shortest matching decimal, such as 0.05 and not 0.05078125. */
    private PropertyItem chance(String move, String path, int chance) {
        double shown = IntStream.rangeClosed(1, 3)
                .mapToDouble(
                        digits -> Double.parseDouble(NumberFormats.rounded((double) chance / Chance.ALWAYS, digits)))
                .filter(rounded -> Chance.of(rounded) == chance)
                .findFirst()
                .orElseThrow();
        return item(move, "Its chance to " + move.toLowerCase(Locale.ROOT) + " when it can, from 0 to 1", path, shown);
    }

    private PropertyItem choice(String name, String help, String path, Enum<?> value) {
        List<String> words = Stream.of(value.getDeclaringClass().getEnumConstants())
                .map(EnumNames::of)
                .toList();
        return new PropertyItem(name, help, path, EnumNames.of(value), words, this::apply);
    }

    private void apply(PropertyItem changed) {
        session.editor().revise(Setup.settingsFor(changed.name(), changed.path(), changed.valueText()));
    }
}
