package sandlab.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import sandlab.session.Session;
import sandlab.session.rules.PropertyItem;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Rows;
import sandlab.ui.look.Widgets;
import sandlab.ui.rules.MovementPicture;

/** Rows that each show one value of the scenario, and let the user change it. */
final class PropertyForm extends VBox {
    private final Session session;
    private List<Row> rows = List.of();

    /** A value, and the picture that stands before it, if it has one. */
    record Row(PropertyItem item, Optional<MovementPicture> picture) {}

    PropertyForm(Session session) {
        this.session = session;
        getStyleClass().add("property-form");
        // If a value was rejected, its control must show the old value again.
        session.problems().onChange(() -> {
            if (!session.problems().get().isEmpty()) {
                rebuild();
            }
        });
    }

    void show(List<PropertyItem> items) {
        showRows(items.stream().map(item -> new Row(item, Optional.empty())).toList());
    }

    void showRows(List<Row> next) {
        boolean looksSame = next.size() == rows.size()
                && IntStream.range(0, next.size())
                        .allMatch(i -> next.get(i).item.looksLike(rows.get(i).item)
                                && next.get(i).picture.equals(rows.get(i).picture));
        rows = next;
        if (!looksSame) {
            rebuild();
        }
    }

    private void rebuild() {
        Rows.replace(this, rows.stream().map(this::view).toList());
    }

    private Node view(Row row) {
        PropertyItem item = row.item();
        Control control = controlOf(
                item,
                value -> rows.stream()
                        .map(Row::item)
                        .filter(now -> now.path().equals(item.path()))
                        .findFirst()
                        .ifPresent(now -> session.editor().revise(now.writer().apply(value))));
        Label name = Widgets.unshrinkable(Widgets.label(row.picture().isPresent() ? "Chance" : item.name()));
        name.setLabelFor(control);
        name.setTooltip(new Tooltip(item.help()));
        control.setTooltip(name.getTooltip());
        Widgets.unshrinkable(control);
        return row.picture()
                .map(picture -> Widgets.row("move", picture.view(), name, control))
                .orElseGet(() -> Widgets.row("property", name, control));
    }

    /** Returns a control that shows an item, and reports a new value as text. */
    private static Control controlOf(PropertyItem item, Consumer<String> onChange) {
        Control control = controlThatReports(item, changed -> {
            if (!changed.equals(item.text())) {
                onChange.accept(changed);
            }
        });
        control.setId(item.id());
        return control;
    }

    private static Control controlThatReports(PropertyItem item, Consumer<String> report) {
        if (!item.choices().isEmpty()) {
            var choice = new ChoiceBox<>(FXCollections.observableArrayList(item.choices()));
            choice.setValue(item.text());
            choice.setOnAction(event -> report.accept(choice.getValue()));
            return choice;
        } else if (item.value() instanceof Boolean ticked) {
            var box = new CheckBox();
            box.setSelected(ticked);
            box.setOnAction(event -> report.accept(String.valueOf(box.isSelected())));
            return box;
        } else if (item.value() instanceof PropertyItem.Color) {
            var picker = new ColorPicker(Color.web(item.text()));
            picker.setOnAction(event -> report.accept(Colors.css(picker.getValue())));
            return picker;
        }
        // A formatter reports only finished text, so the world does not run again for a number such as "0.".
        var field = new TextField(item.text());
        var formatter = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, item.text());
        field.setTextFormatter(formatter);
        formatter.valueProperty().addListener((property, was, is) -> report.accept(is.strip()));
        return field;
    }
}
