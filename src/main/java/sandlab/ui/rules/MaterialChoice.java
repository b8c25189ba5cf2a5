package sandlab.ui.rules;

import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;
import sandlab.material.Material;
import sandlab.session.rules.PictureCell;

/** A drop-down list of materials, each with its colour. */
final class MaterialChoice extends ComboBox<Material> {
    MaterialChoice(String id, List<Material> materials, Material chosen) {
        setId(id);
        getItems().setAll(materials);
        setValue(chosen);
        setCellFactory(list -> new Entry());
        setButtonCell(new Entry());
        setVisibleRowCount(20);
        setMaxWidth(Double.MAX_VALUE);
    }

    private static final class Entry extends ListCell<Material> {
        @Override
        protected void updateItem(@Nullable Material material, boolean empty) {
            super.updateItem(material, empty);
            setText(material == null ? null : material.name());
            setGraphic(material == null ? null : new PictureView(List.of(List.of(PictureCell.of(material))), 16));
        }
    }
}
