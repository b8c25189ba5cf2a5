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
 * The control that edits one {@link PropertyItem}. The standard editors report every keystroke, so they would run the
 * world again for an unfinished number such as "0.".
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

    /** Unused: the control passes its value straight to its item. */
    @Override
    public Object getValue() {
        return getEditor;
    }

    /** Does nothing: an item is immutable, so a changed value gets a new item and a new editor. */
    @Override
    public void setValue(Object value) {}
}
