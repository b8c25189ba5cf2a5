package sandlab.ui.inspector;

import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.paint.Color;
import org.controlsfx.property.editor.PropertyEditor;

/**
 * The control for one {@link Entry}. The stock editors would report each keystroke, and so run the world for "0." too.
 */
record EntryEditor(Node getEditor) implements PropertyEditor<Object> {
    static EntryEditor of(Entry entry) {
        Control control;
        if (!entry.choices().isEmpty()) {
            var choice = new ChoiceBox<>(FXCollections.observableArrayList(entry.choices()));
            choice.setValue(entry.written());
            choice.setOnAction(event -> entry.setValue(choice.getValue()));
            control = choice;
        } else if (entry.value() instanceof Boolean ticked) {
            var box = new CheckBox();
            box.setSelected(ticked);
            box.setOnAction(event -> entry.setValue(box.isSelected()));
            control = box;
        } else if (entry.value() instanceof Color color) {
            var picker = new ColorPicker(color);
            picker.setOnAction(event -> entry.setValue(picker.getValue()));
            control = picker;
        } else {
            var field = new TextField(entry.written());
            var formatter = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, entry.written());
            field.setTextFormatter(formatter);
            formatter.valueProperty().addListener((property, was, is) -> entry.setValue(is.strip()));
            control = field;
        }
        control.setId("entry-" + entry.path().substring(entry.path().lastIndexOf('.') + 1));
        return new EntryEditor(control);
    }

    /** The sheet never asks: the control speaks to its entry directly. */
    @Override
    public Object getValue() {
        return getEditor;
    }

    /** An entry's value never changes. A new one is made instead. */
    @Override
    public void setValue(Object value) {}
}
