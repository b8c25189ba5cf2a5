package sandlab.palette;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sandlab.body.state.LooseGrain;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/**
 * Colours cells by one of their values.
 *
 * @param range the numbers at the two ends of the colour map
 */
public record ValueColors(CellValue value, CellValue.Range range, Materials materials) {

    // A value that stays in its place only tints matter, so that walls and the surface of water can still be seen.
    private static final int ON_FLUIDS = 200;
    private static final int ON_SOLIDS = 64;

    /** {@code found} gives the smallest and the largest number on show. It is called only if the value has no range of its own. */
    public static ValueColors of(CellValue value, Materials materials, Supplier<CellValue.Range> found) {
        return new ValueColors(value, value.look().range().orElseGet(() -> roundRange(value, found.get())), materials);
    }

    /** Returns the colours for the cells that a run has now, or empty if it has no value with this name. */
    public static Optional<ValueColors> of(Simulation run, String name) {
        return CellValue.named(run.scenario().automaton().values(), name)
                .map(value -> of(
                        value,
                        run.scenario().materials(),
                        () -> Cells.rangeOf(run.cells(), value, run.cells().bounds())));
    }

    /** Returns a range with round ends, which holds the numbers. It changes seldom while they do, so that the picture does not flicker. */
    private static CellValue.Range roundRange(CellValue value, CellValue.Range found) {
        double below = found.low() < 0 ? NumberFormats.roundUp(-found.low()) : 0;
        double above = found.high() > 0 ? NumberFormats.roundUp(found.high()) : below == 0 ? 1 : 0;
        double width = found.high() - found.low();
        if (value.isTemperature()) {
            return new CellValue.Range(
                    -Math.max(50, below), Math.max(100, found.high() > 1000 && found.high() <= 1500 ? 1500 : above));
        } else if (value.look().colors() == CellValue.Colors.SIGNED) {
            return new CellValue.Range(-Math.max(below, above), Math.max(below, above));
        } else if (width > 0 && 2 * width < Math.min(Math.abs(found.low()), Math.abs(found.high()))) {
            // The numbers are close together and far from 0.
            double tick = NumberFormats.roundUp(width / 2);
            return new CellValue.Range(Math.floor(found.low() / tick) * tick, Math.ceil(found.high() / tick) * tick);
        }
        return new CellValue.Range(0 - below, above);
    }

    /** Returns the same range for the value with this name in another scenario, or empty if that has no such value. */
    public Optional<ValueColors> forScenario(Scenario scenario) {
        return CellValue.named(scenario.automaton().values(), value.name())
                .map(own -> new ValueColors(own, range, scenario.materials()));
    }

    /** Says what the ends of the colour map stand for. */
    public String describe() {
        return value.name() + " from " + NumberFormats.brief(range.low()) + " to " + NumberFormats.brief(range.high());
    }

    public ColorMap map() {
        return ColorMap.of(value.look().colors());
    }

    /** Returns where a number lies in the range: 0 at its low end, and 1 at its high end. */
    public float shareOf(float number) {
        return (float) ((onScale(number) - onScale(range.low())) / (onScale(range.high()) - onScale(range.low())));
    }

    /** Returns the number in the middle of the colour map. */
    public double middle() {
        double place = (onScale(range.low()) + onScale(range.high())) / 2;
        return value.isTemperature() ? place * Math.abs(place) : place;
    }

    /** Temperatures are coloured by their square roots. Otherwise ice and boiling water would look the same beside a fire. */
    private double onScale(double number) {
        return value.isTemperature() ? Math.signum(number) * Math.sqrt(Math.abs(number)) : number;
    }

    /** Recolours the pixels that {@link Palette#render} has made for the same area and stride. */
    public void addTo(CellStore cells, Rect area, int stride, int[] pixels) {
        int[] weights = materials.all().stream().mapToInt(this::weightOn).toArray();
        int[] row = new int[area.width()];
        float[] numbers = new float[area.width()];
        ColorMap map = map();
        double low = onScale(range.low());
        double scale = 1 / (onScale(range.high()) - low);
        int pixel = 0;
        for (int y = area.y(); y < area.bottom(); y += stride) {
            cells.readRow(area.x(), y, row.length, row);
            cells.readNumbers(value, area.x(), y, row.length, numbers);
            for (int i = 0; i < row.length; i += stride, pixel++) {
                pixels[pixel] = Palette.mixed(
                        pixels[pixel],
                        map.at((float) ((onScale(numbers[i]) - low) * scale)),
                        weights[Cell.material(row[i])]);
            }
        }
    }

    /** Returns the colour of a flying grain. {@code usual} is the colour of its material, and {@code all} are the scenario's values. */
    public int colorOf(LooseGrain grain, int usual, List<CellValue> all) {
        return value.moves()
                ? Palette.mixed(
                        usual, map().at(shareOf(grain.numberOf(value, all))), weightOn(materials.get(grain.material())))
                : usual;
    }

    /** Returns the colour of an empty cell that has the initial number. {@code usual} is the colour of an empty cell. */
    public int ofEmptySpace(int usual) {
        return Palette.mixed(
                usual,
                map().at(shareOf(value.reading(Material.EMPTY, value.initial()))),
                weightOn(materials.get(Material.EMPTY)));
    }

    private int weightOn(Material material) {
        if (value.look().on().isPresent()) {
            return value.look().on().get().contains(material.id()) ? Palette.FULL : 0;
        } else if (material.isEmpty()) {
            return value.moves() ? 0 : Palette.FULL;
        } else if (material.kind() == Kind.SOLID && !value.moves()) {
            return ON_SOLIDS;
        }
        return value.moves() ? Palette.FULL : material.kind() == Kind.POWDER ? ON_SOLIDS : ON_FLUIDS;
    }
}
