package sandlab.body.state;

import java.util.List;
import sandlab.grid.Cell;
import sandlab.material.CellValue;

/**
 * A grain that has been taken off the grid.
 *
 * @param cell packed as {@link sandlab.grid.Cell} describes
 * @param values the number of each value that moves, in the scenario's order
 */
public record LooseGrain(int cell, List<Float> values) {
    public int material() {
        return Cell.material(cell);
    }

    /** Counts down the lifetime, but not below 1, because a grain can decay only on the grid. */
    public LooseGrain aged() {
        return Cell.lifetime(cell) > 1
                ? new LooseGrain(Cell.withLifetime(cell, Cell.lifetime(cell) - 1), values)
                : this;
    }

    /** The number of one of a scenario's values, as formulas and users see it. The value must be one that moves. */
    public float numberOf(CellValue value, List<CellValue> all) {
        return value.reading(material(), stored(value, all));
    }

    /** What the grain stores for a value that moves. */
    public float stored(CellValue value, List<CellValue> all) {
        return values.get(
                (int) all.stream().limit(value.id()).filter(CellValue::moves).count());
    }
}
