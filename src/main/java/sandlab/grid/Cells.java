package sandlab.grid;

import java.util.Arrays;
import java.util.Optional;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;

/** Functions that read every cell of a world. Their results do not depend on how the cells are stored. */
public final class Cells {
    private Cells() {}

    /** Counts the stored cells of each material. The index is the material's id. */
    public static long[] census(CellStore cells, Materials materials) {
        long[] counts = new long[materials.count()];
        int[] row = new int[cells.width()];
        counts[Material.EMPTY] = cells.bounds().area();
        for (Rect area : cells.filledAreas()) {
            counts[Material.EMPTY] -= area.area();
            for (int y = area.y(); y < area.bottom(); y++) {
                cells.readRow(area.x(), y, area.width(), row);
                for (int i = 0; i < area.width(); i++) {
                    counts[Cell.material(row[i])]++;
                }
            }
        }
        return counts;
    }

    /** Returns the smallest and the largest number that a value has in an area. */
    public static CellValue.Range rangeOf(CellStore cells, CellValue value, Rect area) {
        float[] row = new float[area.width()];
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int y = area.y(); y < area.bottom(); y++) {
            cells.readNumbers(value, area.x(), y, row.length, row);
            for (float number : row) {
                low = number < low ? number : low;
                high = number > high ? number : high;
            }
        }
        return new CellValue.Range(low, high);
    }

    /** The first cell, in reading order, that differs between two runs of one world. */
    public static Optional<Point> firstDifference(CellStore one, CellStore other) {
        Rect area = one.bounds().union(other.bounds());
        int[] row = new int[area.width()];
        int[] otherRow = new int[area.width()];
        for (int y = area.y(); y < area.bottom(); y++) {
            readRow(one, area, y, row);
            readRow(other, area, y, otherRow);
            markDifferentValues(one.values(), other.values(), area, y, otherRow);
            int i = Arrays.mismatch(row, otherRow);
            if (i >= 0) {
                return Optional.of(new Point(area.x() + i, y));
            }
        }
        return Optional.empty();
    }

    /** Where two runs have different numbers in a row of an area, puts something into {@code row} that equals no cell. */
    public static void markDifferentValues(ValueGrid one, ValueGrid other, Rect area, int y, int[] row) {
        for (CellValue value : one.all()) {
            CellValue.named(other.all(), value.name()).ifPresent(same -> {
                float[] numbers = new float[row.length];
                float[] otherNumbers = new float[row.length];
                one.readRow(value, area.x(), y, row.length, numbers);
                other.readRow(same, area.x(), y, row.length, otherNumbers);
                for (int i = Arrays.equals(numbers, otherNumbers) ? row.length : 0; i < row.length; i++) {
                    row[i] |= numbers[i] == otherNumbers[i] ? 0 : Cell.STATES;
                }
            });
        }
    }

    /** Reads one row of an area. If two panes have different edges, the area can reach beyond the world of one. */
    public static void readRow(CellStore cells, Rect area, int y, int[] row) {
        if (cells.space().encloses(area)) {
            cells.readRow(area.x(), y, row.length, row);
        } else {
            Arrays.setAll(
                    row, i -> cells.space().contains(area.x() + i, y) ? cells.get(area.x() + i, y) : Material.EMPTY);
        }
    }

    /** Hashes all cells, with their values. It uses each material's name and not its id, so adding a material changes no stored hash. */
    public static long hash(CellStore cells, Materials materials) {
        long[] names = materials.all().stream()
                .mapToLong(material -> Dice.mix(0, material.nameHash()))
                .toArray();
        Rect area = cells.extent();
        long hash = Dice.mix(
                Dice.mix(0, (long) area.x() << Integer.SIZE | area.width()),
                (long) area.y() << Integer.SIZE | area.height());
        int[] row = new int[area.width()];
        for (int y = area.y(); y < area.bottom(); y++) {
            cells.readRow(area.x(), y, row.length, row);
            for (int cell : row) {
                int material = Cell.material(cell);
                hash = Dice.mix(hash, names[material] + (cell - material));
            }
        }
        for (CellValue value : cells.values().all()) {
            hash += hashOf(value, cells.values(), area);
        }
        return hash;
    }

    /** The hashes of the values are added, so their order in the file does not matter. */
    private static long hashOf(CellValue value, ValueGrid values, Rect area) {
        long hash = Dice.mix(0, value.name().hashCode());
        float[] row = new float[area.width()];
        for (int y = area.y(); y < area.bottom(); y++) {
            values.readRow(value, area.x(), y, row.length, row);
            for (float number : row) {
                hash = Dice.mix(hash, Float.floatToIntBits(number));
            }
        }
        return hash;
    }
}
