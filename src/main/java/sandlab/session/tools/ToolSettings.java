package sandlab.session.tools;

import sandlab.body.state.BodyCommand;
import sandlab.material.Material;
import sandlab.material.Materials;

/**
 * What the user has chosen for the tools.
 *
 * @param material a name, so that the material stays selected when another scenario is opened
 * @param size the brush's width in cells
 * @param density the density of new bodies, in kg/m³
 */
public record ToolSettings(Tool tool, String material, int size, double density) {
    public static final int MAX_SIZE = 64;
    public static final ToolSettings DEFAULT = new ToolSettings(Tool.HAND, "sand", 6, BodyCommand.Drop.DEFAULT_DENSITY);

    /** Returns the selected material. If the scenario lacks it, returns the first material that can move. */
    public Material materialIn(Materials materials) {
        return materials
                .named(material)
                .or(() ->
                        materials.nonEmpty().stream().filter(Material::canMove).findFirst())
                .orElse(materials.get(Material.EMPTY));
    }
}
