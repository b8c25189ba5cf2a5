package sandlab.palette;

import java.util.List;
import java.util.Optional;
import sandlab.body.state.BodyState;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Thermal;
import sandlab.rule.Automaton;

/** Lets hot matter glow: dull red from 450 °C, and then orange and yellow. A material that glows by itself, such as lava, darkens as it cools. */
public final class Incandescence {
    private static final float FIRST_GLOW = 450;
    private static final float FULL_GLOW = 1300;
    private static final int CRUST = 0xff3a2a2a;

    private Incandescence() {}

    /** Changes the pixels that {@link Palette#render} has made for the same area and stride. In a world with no heat, it does nothing. */
    public static void addTo(Automaton automaton, CellStore cells, Rect area, int stride, int[] pixels) {
        CellValue value = automaton.temperature().orElse(null);
        if (value == null) {
            return;
        }
        List<Material> materials = automaton.materials().all();
        int[] row = new int[area.width()];
        float[] heat = new float[area.width()];
        int pixel = 0;
        for (int y = area.y(); y < area.bottom(); y += stride) {
            cells.readRow(area.x(), y, row.length, row);
            cells.values().readRow(value, area.x(), y, row.length, heat);
            for (int i = 0; i < row.length; i += stride, pixel++) {
                int id = Cell.material(row[i]);
                float temperature = id == Material.EMPTY ? 0 : value.reading(id, heat[i]);
                if (temperature > FIRST_GLOW && materials.get(id).kind() != Kind.GAS) {
                    pixels[pixel] = colorOf(materials.get(id), temperature, pixels[pixel]);
                }
            }
        }
    }

    /** Returns the colour of a body, which glows as its material would. {@code shown} is the value that colours the world, if any. */
    public static int colorOf(BodyState body, Automaton automaton, Optional<ValueColors> shown) {
        int usual = body.spec().color();
        Material material = body.spec().materialIn(automaton.materials()).orElse(null);
        if (material == null || automaton.heat().isEmpty()) {
            return usual;
        }
        float temperature =
                automaton.heat().get().temperature(material.id(), (float) body.heat() / BodyState.cellsIn(body.spec()));
        return shown.filter(colors -> colors.value().isTemperature())
                .map(colors -> colors.map().at(colors.shareOf(temperature)))
                .orElseGet(() -> temperature > FIRST_GLOW ? colorOf(material, temperature, usual) : usual);
    }

    private static int colorOf(Material material, float temperature, int usual) {
        Thermal thermal = material.thermal();
        if (material.glows()
                && thermal.temperature().isPresent()
                && thermal.below().isPresent()) {
            double fresh = thermal.temperature().getAsDouble();
            return Palette.mixed(usual, CRUST, (int) (0.4
                    * Palette.FULL
                    * Math.max(
                            0,
                            (fresh - temperature)
                                    / Math.max(1, fresh - thermal.below().get().temperature()))));
        }
        float share = Math.min(1, (temperature - FIRST_GLOW) / (FULL_GLOW - FIRST_GLOW));
        return material.glows()
                ? usual
                : Palette.mixed(usual, ColorMap.of(CellValue.Colors.FIRE).at(0.3f + 0.6f * share), (int)
                        (Palette.FULL * Math.min(0.8, 2 * share)));
    }
}
