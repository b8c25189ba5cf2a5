package sandlab.rule.stage;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.grid.Topology;

/**
 * The cells around an anchor that a count looks at, and the materials that it counts there.
 *
 * @param materials the ids of the materials that count
 * @param offsets the places of the neighbours, relative to the anchor. They are kept in reading order
 */
public record Neighbours(BitSet materials, List<Point> offsets) {
    /** The four cells that share a side with the anchor. */
    public static final List<Point> FOUR =
            List.of(new Point(0, -1), new Point(-1, 0), new Point(1, 0), new Point(0, 1));

    /** All eight cells that touch the anchor. */
    public static final List<Point> EIGHT = inReadingOrder(Stream.concat(
            FOUR.stream(), Stream.of(new Point(-1, -1), new Point(1, -1), new Point(-1, 1), new Point(1, 1))));

    public Neighbours {
        offsets = inReadingOrder(offsets.stream());
    }

    private static List<Point> inReadingOrder(Stream<Point> places) {
        return places.sorted(Comparator.comparingInt(Point::y).thenComparingInt(Point::x))
                .toList();
    }

    public int size() {
        return offsets.size();
    }

    /** Whether the neighbours are neither the usual four nor the usual eight, so that they can only be given as a picture. */
    public boolean isDrawn() {
        return !offsets.equals(FOUR) && !offsets.equals(EIGHT);
    }

    /** Counts the neighbours of (x, y) that have one of the materials. */
    public int countAt(Topology topology, CellStore cells, int x, int y) {
        int found = 0;
        for (int i = 0; i < offsets.size(); i++) {
            Point offset = offsets.get(i);
            found += materials.get(topology.materialAt(cells, x + offset.x(), y + offset.y())) ? 1 : 0;
        }
        return found;
    }

    Neighbours transformed(UnaryOperator<Point> transform) {
        return new Neighbours(materials, offsets.stream().map(transform).toList());
    }
}
