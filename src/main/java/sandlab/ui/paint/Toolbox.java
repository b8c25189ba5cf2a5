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

/** The tool in hand, and its settings. */
public final class Toolbox {
    public static final int MAX_SIZE = 64;

    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.HAND);
    private final StringProperty material = new SimpleStringProperty("sand");
    private final IntegerProperty size = new SimpleIntegerProperty(6);
    private final DoubleProperty density = new SimpleDoubleProperty(BodyCommand.Drop.DEFAULT_DENSITY);

    public ObjectProperty<Tool> tool() {
        return tool;
    }

    /** By name, so that the choice outlasts a change of scenario. */
    public StringProperty material() {
        return material;
    }

    /** The brush's width in cells. */
    public IntegerProperty size() {
        return size;
    }

    /** That of new bodies. */
    public DoubleProperty density() {
        return density;
    }

    /** Picking a material takes up the brush, unless the tool in hand can use it. */
    public void pick(Material picked) {
        material.set(picked.name());
        if (!tool.get().usesMaterial()) {
            tool.set(Tool.BRUSH);
        }
    }

    /** By a quarter, and at least a cell, up or down. */
    public void resize(int direction) {
        size.set(Math.max(1, Math.min(MAX_SIZE, size.get() + direction * Math.max(1, size.get() / 4))));
    }

    /** The first that can move stands in for one that the scenario lacks. */
    Material materialIn(Materials materials) {
        return materials
                .named(material.get())
                .or(() -> materials.matter().stream().filter(Material::canMove).findFirst())
                .orElse(materials.get(Material.EMPTY));
    }
}
