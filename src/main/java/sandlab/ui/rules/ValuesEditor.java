package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import sandlab.material.CellValue;
import sandlab.session.Session;
import sandlab.session.rules.ValueEdits;
import sandlab.session.rules.Written;
import sandlab.text.EnumNames;
import sandlab.ui.look.CheckedForm;
import sandlab.ui.look.Widgets;

/** Lists the scenario's values, and lets the user add, change and remove them. It keeps itself up to date. */
public final class ValuesEditor extends VBox {
    private final Session session;
    private final Label introduction = Widgets.wrappingLabel(
            "A value is a number that each cell has, such as an amount of dye. Formulas change it.", "note");
    private final VBox rowBox = Widgets.column("stage-cards");
    private final List<Row> rows = new ArrayList<>();

    /** The name of the value that has just been added. It is selected for painting once the scenario has it. */
    private String added = "";

    public ValuesEditor(Session session) {
        this.session = session;
        setId("values");
        Controls.style(this);
        getChildren()
                .addAll(
                        introduction,
                        rowBox,
                        Controls.textButton("add-value", Feather.PLUS, "Add a value", this::askForName));
        session.setup().subscribe(setup -> refresh());
        session.problems().onChange(this::refresh);
    }

    private List<CellValue> values() {
        return session.scenario().automaton().ownValues();
    }

    private void refresh() {
        Widgets.setShown(introduction, values().isEmpty());
        Controls.resize(rowBox, rows, values().size(), Row::new);
        rows.forEach(Row::show);
        CellValue.named(values(), added).ifPresent(value -> {
            added = "";
            session.toolbox().pick(value);
        });
    }

    private void askForName() {
        TextField name = Widgets.withId(
                "value-name", new TextField(CellValue.named(values(), "dye").isEmpty() ? "dye" : ""));
        var form = new CheckedForm();
        form.addField("Name", name);
        form.checkWith(
                () -> StringUtils.capitalize(ValueEdits.mistakeInName(
                        session.document(), name.getText().strip())),
                name.textProperty());
        form.show(getScene().getWindow(), "New value", () -> {
            added = name.getText().strip();
            session.editor().revise(List.of(ValueEdits.add(added)));
        });
        name.requestFocus();
    }

    private final class Row extends VBox {
        private final int index;
        private final Label name = Widgets.label("", "rule-title");
        private final Controls.Entry initial;
        private final CheckBox moves = new CheckBox("moves with its grain");
        private final Controls.Toggles colors;

        Row(int index) {
            this.index = index;
            String id = "value-" + index;
            initial = new Controls.Entry(
                    id + "-initial",
                    "0",
                    typed -> change("initial", Written.numberOrFormula(typed.isEmpty() ? "0" : typed)));
            moves.setId(id + "-moves");
            moves.setOnAction(event -> change("moves", moves.isSelected()));
            colors = new Controls.Toggles(
                    id + "-colors",
                    Stream.of(CellValue.Colors.values()).map(EnumNames::of).toList(),
                    word -> change("colors", word));
            Button remove = Widgets.iconButton(id + "-remove", Feather.TRASH_2, "Remove this value", this::remove);
            getStyleClass().addAll("stage-card", "rule-form");
            getChildren()
                    .addAll(
                            Widgets.row("rule-head", name, Widgets.spacer(), moves, remove),
                            Controls.line("Starts at", initial),
                            Controls.line("Colours", colors));
        }

        void show() {
            CellValue value = values().get(index);
            name.setText(value.name());
            initial.show(ValueEdits.initialOf(session.document(), value));
            moves.setSelected(value.moves());
            colors.show(EnumNames.of(value.look().colors())::equals);
        }

        private void change(String key, Object written) {
            session.editor().revise(List.of(ValueEdits.change(values().get(index), key, written)));
        }

        private void remove() {
            CellValue value = values().get(index);
            session.editor().ask(workspace -> ValueEdits.remove(workspace.work(), value), session.editor()::revise);
        }
    }
}
