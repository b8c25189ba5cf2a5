package sandlab.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;

/**
 * One row of a property sheet: a path in the scenario and its current value.
 *
 * @param choices the allowed values, or an empty list if the value is not chosen from a list
 */
record PropertyItem(
        String name, String help, String path, Object value, List<String> choices, Consumer<PropertyItem> onChange)
        implements PropertySheet.Item {
    /** Returns the value in the form that {@code --set} accepts. */
    String valueText() {
        if (value instanceof Color color) {
            return Colors.css(color);
        }
        return value instanceof Double number ? NumberFormats.plain(number) : value.toString();
    }

    @Override
    public Class<?> getType() {
        return value.getClass();
    }

    @Override
    public String getCategory() {
        return "";
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getDescription() {
        return help;
    }

    @Override
    public Object getValue() {
        return value;
    }

    @Override
    public void setValue(@Nullable Object newValue) {
        if (newValue != null) {
            var changed = new PropertyItem(name, help, path, newValue, choices, onChange);
            if (!changed.valueText().equals(valueText())) {
                onChange.accept(changed);
            }
        }
    }

    @Override
    public Optional<ObservableValue<? extends Object>> getObservableValue() {
        return Optional.empty();
    }
}
