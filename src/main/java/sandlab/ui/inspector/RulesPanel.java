package sandlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import sandlab.io.document.ScenarioDocument;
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
import sandlab.ui.session.Session;

/** The scenario's rules and one of its materials, as property sheets. A change runs the world again up to this step. */
final class RulesPanel extends ScrollPane {
    private final Session session;
    private final PropertySheet rules = sheet();
    private final PropertySheet properties = sheet();
    private final ChoiceBox<String> material = new ChoiceBox<>();

    RulesPanel(Session session) {
        this.session = session;
        material.setId("edited-material");
        material.setValue("sand");
        material.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(material, Priority.ALWAYS);
        var content = new VBox(
                Widgets.wrapped("A change runs the world again, up to this step. Enter confirms a number.", "note"),
                Widgets.row("material-choice", Widgets.label("Material", "form-heading"), material),
                properties,
                Widgets.label("Rules", "form-heading"),
                rules);
        content.getStyleClass().add("rules");
        setContent(content);
        setFitToWidth(true);
        session.setup().subscribe(setup -> refresh(false));
        material.setOnAction(event -> refresh(false));
        // A value that was refused must go back to what it was.
        session.problems().subscribe(() -> refresh(!session.problems().isEmpty()));
    }

    private static PropertySheet sheet() {
        var sheet = new PropertySheet();
        sheet.setModeSwitcherVisible(false);
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(item -> EntryEditor.of((Entry) item));
        return sheet;
    }

    private void refresh(boolean always) {
        Scenario scenario = session.setup().get().editable().scenario();
        List<String> names =
                scenario.materials().matter().stream().map(Material::name).toList();
        Material chosen = scenario.materials()
                .named(String.valueOf(material.getValue()))
                .orElse(scenario.materials().get(1));
        if (!names.equals(material.getItems())) {
            material.getItems().setAll(names);
            material.setValue(chosen.name());
        }
        fill(rules, entriesOf(scenario), always);
        fill(properties, entriesOf(chosen, scenario.materials()), always);
    }

    /** Filling a sheet anew takes the focus out of it, so the control that had it gets it back. */
    private void fill(PropertySheet sheet, List<Entry> entries, boolean always) {
        Function<Stream<Entry>, List<String>> contents =
                some -> some.map(entry -> entry.path() + entry.written() + entry.choices())
                        .toList();
        if (always
                || !contents.apply(entries.stream())
                        .equals(contents.apply(sheet.getItems().stream().map(Entry.class::cast)))) {
            Optional<String> focused = Optional.ofNullable(getScene())
                    .filter(scene -> sheet.isFocusWithin())
                    .map(Scene::getFocusOwner)
                    .map(Node::getId);
            sheet.getItems().setAll(entries);
            focused.ifPresent(id -> {
                sheet.applyCss();
                Optional.ofNullable(sheet.lookup("#" + id)).ifPresent(Node::requestFocus);
            });
        }
    }

    private List<Entry> entriesOf(Scenario scenario) {
        Rules now = scenario.rules();
        List<Entry> entries = new ArrayList<>(List.of(
                choice("Preset", "The rules that the others start from", "rules.preset", now.preset()),
                choice("Scheme", "Whether all cells decide first, or each moves at once", "rules.scheme", now.scheme()),
                choice("Side to slide", "How a cell picks between left and right", "rules.slide", now.slide()),
                entry("Memory", "Whether fluids remember their heading", "rules.memory", now.memory()),
                entry("Levelling", "Whether pools find their level", "rules.levelling", now.levelling()),
                entry("Seed", "Decides every coin", "seed", scenario.seed())));
        if (now.scheme() == Rules.Scheme.IN_PLACE) {
            entries.add(2, choice("Scan order", "The order of the cells in a row", "rules.order", now.order()));
        }
        return entries;
    }

    private List<Entry> entriesOf(Material chosen, Materials all) {
        UnaryOperator<String> path = key -> Setting.ofMaterial(chosen.name(), key);
        List<Entry> entries = new ArrayList<>(List.of(
                choice("Kind", "How it moves", path.apply("kind"), chosen.kind()),
                entry("Colour", "How it is drawn", path.apply("color"), Colors.of(chosen)),
                entry(
                        "Density",
                        "In kg/m³. It sinks through fluids that are lighter",
                        path.apply("density"),
                        chosen.density())));
        if (chosen.canMove()) {
            entries.add(chance(chosen.kind() == Kind.GAS ? "Rise" : "Fall", path.apply("fall"), chosen.fall()));
            entries.add(chance("Slide", path.apply("slide"), chosen.slide()));
        }
        if (chosen.kind().isFluid()) {
            entries.add(chance("Flow", path.apply("flow"), chosen.flow()));
        }
        entries.add(entry(
                "Lifetime",
                "The steps after which it decays, or 0 if it lasts",
                path.apply("lifetime"),
                chosen.lifetime()));
        if (chosen.decays()) {
            entries.add(new Entry(
                    "Decays to",
                    "What it turns into",
                    path.apply("decaysTo"),
                    all.get(chosen.decaysTo()).name(),
                    all.paintable().stream().map(Material::name).toList(),
                    this::apply));
        }
        return entries;
    }

    private Entry entry(String name, String help, String path, Object value) {
        return new Entry(name, help, path, value, List.of(), this::apply);
    }

    /** In the fewest digits that mean the same 256th, so that a typed 0.05 does not come back as 0.05078125. */
    private Entry chance(String move, String path, int chance) {
        double shown = IntStream.rangeClosed(1, 3)
                .mapToDouble(
                        digits -> Double.parseDouble(NumberFormats.rounded((double) chance / Chance.ALWAYS, digits)))
                .filter(rounded -> Chance.of(rounded) == chance)
                .findFirst()
                .orElseThrow();
        return entry(move, "Its chance to " + move.toLowerCase(Locale.ROOT) + " when it can, from 0 to 1", path, shown);
    }

    private Entry choice(String name, String help, String path, Enum<?> value) {
        return new Entry(
                name,
                help,
                path,
                EnumNames.of(value),
                Stream.of(value.getDeclaringClass().getEnumConstants())
                        .map(EnumNames::of)
                        .toList(),
                this::apply);
    }

    private void apply(Entry changed) {
        List<Setting> settings = Setup.settingsFor(changed.name(), changed.path(), changed.written());
        session.editing()
                .revise(
                        document -> {
                            ScenarioDocument revised = document.with(settings);
                            // Checked now, while a problem can still be blamed on this entry and not on a line of text.
                            revised.scenario();
                            return revised;
                        },
                        () -> {});
    }
}
