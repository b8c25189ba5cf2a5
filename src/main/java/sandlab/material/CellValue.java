package sandlab.material;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sandlab.text.NumberFormats;

/**
 * A named number that each cell has, such as the amount of dye. The manual calls it a <em>value</em>.
 *
 * @param id its position among the scenario's values
 * @param moves whether the number belongs to the grain, and travels with it. A cell with no grain then holds {@code initial}
 * @param heat is present only in the temperature. Its grains store their heat, from which {@link #reading} finds the temperature
 */
public record CellValue(
        int id,
        String name,
        float initial,
        boolean moves,
        Look look,
        @Nullable Heat heat) {
    public CellValue(int id, String name, float initial, boolean moves, Look look) {
        this(id, name, initial, moves, look, null);
    }

    /** The largest number of values in one world. */
    public static final int MAX_COUNT = 16;

    /** In place of the name of the value that is shown: the cells have the colours of their materials. */
    public static final String NOT_SHOWN = "materials";

    /** The colour maps. In {@link #SIGNED}, the middle of the range is dark. The others go from dark to light. */
    public enum Colors {
        LEAF,
        FIRE,
        OCEAN,
        SIGNED
    }

    /** The numbers from {@code low} to {@code high}. */
    public record Range(double low, double high) {
        /** Holds no number. Its union with any range is that range. */
        public static final Range EMPTY = new Range(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

        public Range union(Range other) {
            return new Range(Math.min(low, other.low), Math.max(high, other.high));
        }
    }

    /**
     * How a value is drawn. This changes no cell.
     *
     * @param range the numbers at the ends of the colour map. If it is empty, they are chosen to fit the cells
     * @param on the ids of the materials that are drawn in the value's colours. If it is empty, those are the usual ones
     */
    public record Look(Colors colors, Optional<Range> range, Optional<Set<Integer>> on) {
        public static final Look USUAL = new Look(Colors.LEAF, Optional.empty(), Optional.empty());
    }

    public static CellValue temperature(int id, Heat heat) {
        return new CellValue(id, Heat.NAME, 0, true, new Look(Colors.FIRE, Optional.empty(), Optional.empty()), heat);
    }

    public boolean isTemperature() {
        return heat != null;
    }

    /** Returns the number that formulas and users see in a cell that stores another. */
    public float reading(int material, float stored) {
        return heat == null ? stored : heat.temperature(material, stored);
    }

    /** Writes a {@link #reading} for the user. */
    public String describe(float reading) {
        return isTemperature()
                ? NumberFormats.plain(Math.floor(10.0 * reading + 0.5) / 10) + " °C"
                : NumberFormats.brief(reading);
    }

    /** Returns what a cell must store to have a {@link #reading}. */
    public float storedFor(int material, float reading) {
        return heat == null ? flushed(reading) : heat.at(material, reading);
    }

    /** Returns what a new cell of a material stores. */
    public float freshIn(int material) {
        return heat == null ? initial : heat.fresh(material);
    }

    public static Optional<CellValue> named(List<CellValue> values, String name) {
        return values.stream().filter(value -> value.name.equals(name)).findFirst();
    }

    /** Returns a number as a cell stores it. One that is too small for a normal float becomes 0, so that a fading value ends. */
    public static float flushed(float number) {
        return Math.abs(number) < Float.MIN_NORMAL ? 0 : number;
    }
}
