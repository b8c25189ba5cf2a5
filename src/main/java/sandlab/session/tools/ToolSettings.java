package sandlab.session.tools;

import java.util.List;
import java.util.Optional;
import sandlab.body.state.BodyCommand;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Shape;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;

/**
 * What the user has chosen for the tools.
 *
 * @param material a name, so that the material stays selected when another scenario is opened
 * @param value the name of the value to paint in place of the material, or ""
 * @param amount the number to give that value
 * @param size the brush's width in cells
 * @param density the density of new bodies, in kg/m³
 */
public record ToolSettings(Tool tool, String material, String value, double amount, int size, double density) {
    public static final int MAX_SIZE = 64;
    public static final ToolSettings DEFAULT =
            new ToolSettings(Tool.HAND, "sand", "", 1, 6, BodyCommand.Drop.DEFAULT_DENSITY);

    /** Returns the selected material. If the scenario lacks it, returns the first material that can move. */
    public Material materialIn(Materials materials) {
        return materials
                .named(material)
                .or(() ->
                        materials.nonEmpty().stream().filter(Material::canMove).findFirst())
                .orElse(materials.get(Material.EMPTY));
    }

    /** Returns the paint that the tools put on a shape: the selected value, or else the selected material. */
    Paint.Patch paintOn(Shape shape, Scenario scenario, boolean erases) {
        return CellValue.named(scenario.automaton().values(), value)
                .map(chosen -> new Paint.Patch(
                        Paint.NOTHING,
                        shape,
                        1,
                        Optional.empty(),
                        List.of(new Assignment(
                                chosen,
                                CellFormula.of(erases ? chosen.reading(Material.EMPTY, chosen.initial()) : amount)))))
                .orElseGet(() -> new Paint.Patch(
                        erases
                                ? Material.EMPTY
                                : materialIn(scenario.materials()).id(),
                        shape,
                        1));
    }
}
