package sandlab.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import sandlab.json.Json;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.session.Session;
import sandlab.session.rules.ValueEdits;
import sandlab.session.rules.Written;
import sandlab.ui.look.Widgets;

/** The {@code set} of a stage or a rule: a {@link FormulaField} for each value of the scenario. */
final class SetForm extends VBox {
    private final Session session;
    private final boolean hasPresets;
    private final BiConsumer<String, String> onChange;
    private final Map<String, FormulaField> fields = new LinkedHashMap<>();

    /** {@code onChange} is given the name of a value, and its new formula or "". */
    SetForm(String id, Session session, boolean hasPresets, BiConsumer<String, String> onChange) {
        this.session = session;
        this.hasPresets = hasPresets;
        this.onChange = onChange;
        setId(id);
        getStyleClass().add("set-form");
    }

    /** Shows the formulas of a stage or a rule, as it is written. */
    void show(Json owner) {
        List<CellValue> values = session.scenario().automaton().ownValues();
        if (!values.stream().map(CellValue::name).toList().equals(List.copyOf(fields.keySet()))) {
            fields.clear();
            values.forEach(value -> fields.put(value.name(), fieldFor(value)));
            getChildren().setAll(fields.values());
        }
        fields.forEach((name, field) -> field.show(Written.formulaFor(owner, name)));
    }

    private FormulaField fieldFor(CellValue value) {
        String id = getId() + "-" + value.name();
        Node[] tools = hasPresets ? new Node[] {presets(id, value)} : new Node[0];
        return new FormulaField(
                id,
                value.name() + " becomes",
                "stays as it is",
                session,
                typed -> onChange.accept(value.name(), typed),
                tools);
    }

    private Node presets(String id, CellValue value) {
        Function<ValueEdits.Preset, MenuItem> itemOf = preset -> Widgets.menuItem(
                id + "-" + preset.id(), preset.title(), () -> onChange.accept(value.name(), preset.formula()));
        var around = new Menu("Spreads, but not into");
        around.setId(id + "-around");
        MenuButton menu = Widgets.unshrinkable(Widgets.withId(id + "-presets", new MenuButton("Examples")));
        menu.getStyleClass().add(Styles.FLAT);
        menu.getItems().addAll(ValueEdits.presetsFor(value).stream().map(itemOf).toList());
        menu.getItems().add(1, around);
        menu.setOnShowing(event -> around.getItems()
                .setAll(session.scenario().materials().nonEmpty().stream()
                        .sorted(Comparator.comparing(Material::canMove))
                        .map(wall -> itemOf.apply(ValueEdits.spreadingAround(value, wall)))
                        .toList()));
        return menu;
    }
}
