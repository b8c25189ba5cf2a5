package sandlab.grid;

import java.util.Arrays;
import java.util.Optional;
import sandlab.material.Materials;

/** Functions that read every cell of a world. Their results do not depend on how the cells are stored. */
public final class Cells {
    private Cells() {}

    /** Counts the cells of each material. The index is the material's id. */
    public static long[] census(CellStore cells, Materials materials) {
        long[] counts = new long[materials.count()];
        int[] row = new int[cells.width()];
        for (int y = 0; y < cells.height(); y++) {
            cells.readRow(0, y, row.length, row);
            for (int cell : row) {
                counts[Cell.material(cell)]++;
            }
        }
        return counts;
    }

    /** The first cell, in reading order, that differs between two worlds of one size. */
    public static Optional<Point> firstDifference(CellStore one, CellStore other) {
        int[] row = new int[one.width()];
        int[] otherRow = new int[one.width()];
        for (int y = 0; y < one.height(); y++) {
            one.readRow(0, y, row.length, row);
            other.readRow(0, y, row.length, otherRow);
            int x = Arrays.mismatch(row, otherRow);
            if (x >= 0) {
                return Optional.of(new Point(x, y));
            }
        }
        return Optional.empty();
    }

    /** Hashes all cells. It uses each material's name and not its id, so adding a material changes no stored hash. */
    public static long hash(CellStore cells, Materials materials) {
        long[] names = materials.all().stream()
                .mapToLong(material -> Dice.mix(0, material.nameHash()))
                .toArray();
        long hash = Dice.mix(Dice.mix(0, cells.width()), cells.height());
        int[] row = new int[cells.width()];
        for (int y = 0; y < cells.height(); y++) {
            cells.readRow(0, y, row.length, row);
            for (int cell : row) {
                int material = Cell.material(cell);
                hash = Dice.mix(hash, names[material] + (cell - material));
            }
        }
        return hash;
    }
}
