package sandlab.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sandlab.formula.Assignment;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.material.Material;
import sandlab.material.Materials;

/** Materials and values to put on some cells. */
public sealed interface Paint extends EditAction {
    /** In place of a material: leave the cell unchanged. */
    int NOTHING = -1;

    Rect bounds();

    /** The chance that the paint covers each of its cells. Every cell has its own coin. */
    double fill();

    /** The id of the material for a cell inside the bounds, or {@link #NOTHING}. */
    int materialAt(int x, int y);

    /** The values to give the cells that the paint covers, once they have their material. */
    List<Assignment> set();

    /** Returns a copy with another {@link #set}. */
    Paint withSet(List<Assignment> other);

    /** Asks for exactly this many of a shape's cells, chosen at random among those in the world. */
    record Exactly(int cells, Rect world) {}

    /** A shape in one material. If that is {@link #NOTHING}, it paints only values. */
    record Patch(int material, Shape shape, double fill, Optional<Exactly> exactly, List<Assignment> set)
            implements Paint {
        public Patch(int material, Shape shape, double fill) {
            this(material, shape, fill, Optional.empty(), List.of());
        }

        @Override
        public Paint withSet(List<Assignment> other) {
            return new Patch(material, shape, fill, exactly, other);
        }

        @Override
        public Rect bounds() {
            return shape.bounds();
        }

        @Override
        public int materialAt(int x, int y) {
            return shape.contains(x, y) ? material : NOTHING;
        }
    }

    /** Rows of symbols, one for each cell. A symbol that is not in the legend leaves its cell unchanged. */
    record Picture(Point at, List<String> rows, Map<Character, Integer> legend, double fill, List<Assignment> set)
            implements Paint {
        /** The most cells that one image or pattern may have. */
        public static final long MAX_CELLS = 8192L * 8192;

        /** In the rows of {@link #ofIds}, the symbol that leaves its cell unchanged. No material has this id. */
        public static final char UNPAINTED = Material.WALL;

        public Picture(Point at, List<String> rows, Map<Character, Integer> legend, double fill) {
            this(at, rows, legend, fill, List.of());
        }

        @Override
        public Paint withSet(List<Assignment> other) {
            return new Picture(at, rows, legend, fill, other);
        }

        /** Makes a picture whose symbols are the ids of materials. */
        public static Picture ofIds(Point at, List<String> rows, Materials materials, double fill) {
            return new Picture(
                    at,
                    rows,
                    materials.paintable().stream()
                            .collect(Collectors.toMap(material -> (char) material.id(), Material::id)),
                    fill);
        }

        @Override
        public Rect bounds() {
            return new Rect(
                    at.x(), at.y(), rows.stream().mapToInt(String::length).max().orElse(0), rows.size());
        }

        @Override
        public int materialAt(int x, int y) {
            String row = rows.get(y - at.y());
            return x - at.x() < row.length() ? legend.getOrDefault(row.charAt(x - at.x()), NOTHING) : NOTHING;
        }
    }
}
