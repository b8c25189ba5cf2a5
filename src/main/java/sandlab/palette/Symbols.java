package sandlab.palette;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.material.Materials;

/** Converts cells to lines of text, with one material symbol for each cell. */
public final class Symbols {
    private Symbols() {}

    public static Stream<String> rows(CellStore cells, Materials materials) {
        Rect area = cells.extent();
        return IntStream.range(area.y(), area.bottom()).mapToObj(y -> {
            var row = new StringBuilder(area.width());
            for (int x = area.x(); x < area.right(); x++) {
                row.append(materials.get(cells.materialAt(x, y)).symbol());
            }
            return row.toString();
        });
    }
}
