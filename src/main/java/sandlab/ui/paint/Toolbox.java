package sandlab.ui.paint;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import sandlab.body.state.BodyCommand;
import sandlab.material.Material;
import sandlab.material.Materials;

/** The selected tool and its settings. */
public final class Toolbox {
    static final int MAX_SIZE = 64;

    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.HAND);
    private final StringProperty material = new SimpleStringProperty("sand");
    private final IntegerProperty size = new SimpleIntegerProperty(6);
    private final DoubleProperty density = new SimpleDoubleProperty(BodyCommand.Drop.DEFAULT_DENSITY);

    public ObjectProperty<Tool> tool() {
        return tool;
    }

    /** The selected material. It is stored by name, so it stays selected when another scenario is opened. */
    StringProperty material() {
        return material;
    }

    /** The brush's width in cells. */
    public IntegerProperty size() {
        return size;
    }

    /** The density of new bodies, in kg/m³. */
    DoubleProperty density() {
        return density;
    }

    /** Selects a material. Also selects the brush if the current tool does not use a material. */
    public void pick(Material picked) {
        material.set(picked.name());
        if (!tool.get().usesMaterial()) {
            tool.set(Tool.BRUSH);
        }
    }

    /** Grows ({@code direction} 1) or shrinks (-1) the brush by a quarter, and by at least one cell. */
    public void resize(int direction) {
        size.set(Math.max(1, Math.min(MAX_SIZE, size.get() + direction * Math.max(1, size.get() / 4))));
    }

    /** Returns the selected material. If the scenario lacks it, returns the first material that can move. */
    Material materialIn(Materials materials) {
        return materials
                .named(material.get())
                .or(() ->
                        materials.nonEmpty().stream().filter(Material::canMove).findFirst())
                .orElse(materials.get(Material.EMPTY));
    }
}
