package sandlab.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.paint.Color;
import sandlab.json.Setting;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;
import sandlab.workspace.Setup;

/**
 * One row of a {@link PropertyForm}: a path in the scenario and its current value.
 *
 * @param choices the allowed values, or an empty list if the value is not chosen from a list
 * @param writer gives the overrides for a new value
 */
record PropertyItem(
        String name,
        String help,
        String path,
        Object value,
        List<String> choices,
        Function<String, List<Setting>> writer) {
    PropertyItem(String name, String help, String path, Object value, List<String> choices) {
        this(name, help, path, value, choices, changed -> Setup.settingsFor(name, path, changed));
    }

    PropertyItem writtenAs(Function<String, List<Setting>> other) {
        return new PropertyItem(name, help, path, value, choices, other);
    }

    /** Returns a copy whose every change comes with some more overrides. */
    PropertyItem with(List<Setting> overrides) {
        return writtenAs(changed -> Stream.concat(overrides.stream(), writer.apply(changed).stream())
                .toList());
    }

    /** Whether two items look the same on screen. */
    boolean looksLike(PropertyItem other) {
        return List.of(name, help, path, value, choices)
                .equals(List.of(other.name, other.help, other.path, other.value, other.choices));
    }

    static PropertyItem of(String name, String help, String path, Object value) {
        return new PropertyItem(name, help, path, value, List.of());
    }

    static PropertyItem choice(String name, String help, String path, Enum<?> value) {
        List<String> words = Stream.of(value.getDeclaringClass().getEnumConstants())
                .map(EnumNames::of)
                .toList();
        return new PropertyItem(name, help, path, EnumNames.of(value), words);
    }

    /** Returns a control that shows the value. It reports a new value in the form that {@code --set} accepts. */
    Control control(Consumer<String> onChange) {
        Control control = controlThatReports(changed -> {
            if (!textOf(changed).equals(textOf(value))) {
                onChange.accept(textOf(changed));
            }
        });
        control.setId("entry-" + path.substring(path.lastIndexOf('.') + 1));
        return control;
    }

    private Control controlThatReports(Consumer<Object> report) {
        if (!choices.isEmpty()) {
            var choice = new ChoiceBox<>(FXCollections.observableArrayList(choices));
            choice.setValue(textOf(value));
            choice.setOnAction(event -> report.accept(choice.getValue()));
            return choice;
        } else if (value instanceof Boolean ticked) {
            var box = new CheckBox();
            box.setSelected(ticked);
            box.setOnAction(event -> report.accept(box.isSelected()));
            return box;
        } else if (value instanceof Color color) {
            var picker = new ColorPicker(color);
            picker.setOnAction(event -> report.accept(picker.getValue()));
            return picker;
        }
        // A formatter reports only finished text, so the world does not run again for a number such as "0.".
        var field = new TextField(textOf(value));
        var formatter = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, textOf(value));
        field.setTextFormatter(formatter);
        formatter.valueProperty().addListener((property, was, is) -> report.accept(is.strip()));
        return field;
    }

    private static String textOf(Object value) {
        if (value instanceof Color color) {
            return Colors.css(color);
        }
        return value instanceof Double number ? NumberFormats.plain(number) : value.toString();
    }
}
