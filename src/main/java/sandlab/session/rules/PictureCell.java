package sandlab.session.rules;

import java.util.List;
import java.util.stream.Collectors;
import sandlab.material.Material;

/**
 * One cell of a picture of a rule.
 *
 * @param materials what may be in the cell. If the list is empty, anything may be
 * @param mark a character or two to write on the cell, or ""
 */
public record PictureCell(List<Material> materials, String mark) {
    public static final PictureCell ANYTHING = new PictureCell(List.of(), "?");

    public static PictureCell of(Material material) {
        return of(List.of(material));
    }

    public static PictureCell of(List<Material> materials) {
        return new PictureCell(List.copyOf(materials), "");
    }

    /** Says what the cell stands for, as in "empty or water". */
    public String describe() {
        return materials.isEmpty()
                ? "anything"
                : materials.stream().map(Material::name).collect(Collectors.joining(" or "));
    }
}
