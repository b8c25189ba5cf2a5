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
 * The control for one {@link PropertyItem}. The stock editors would report each keystroke, and so run the world for "0." too.
 */
record PropertyItemEditor(Node getEditor) implements PropertyEditor<Object> {
    static PropertyItemEditor of(PropertyItem item) {
        Control control;
        if (!item.choices().isEmpty()) {
            var choice = new ChoiceBox<>(FXCollections.observableArrayList(item.choices()));
            choice.setValue(item.valueText());
            choice.setOnAction(event -> item.setValue(choice.getValue()));
            control = choice;
        } else if (item.value() instanceof Boolean ticked) {
            var box = new CheckBox();
            box.setSelected(ticked);
            box.setOnAction(event -> item.setValue(box.isSelected()));
            control = box;
        } else if (item.value() instanceof Color color) {
            var picker = new ColorPicker(color);
            picker.setOnAction(event -> item.setValue(picker.getValue()));
            control = picker;
        } else {
            var field = new TextField(item.valueText());
            var formatter = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, item.valueText());
            field.setTextFormatter(formatter);
            formatter.valueProperty().addListener((property, was, is) -> item.setValue(is.strip()));
            control = field;
        }
        control.setId("entry-" + item.path().substring(item.path().lastIndexOf('.') + 1));
        return new PropertyItemEditor(control);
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
