package sandlab.engine.levelling;

import java.util.List;
import java.util.stream.IntStream;
import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.Cell;
import sandlab.grid.CellReader;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.LongList;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Automaton;

/**
 * Moves a cell of fluid from a top to an outlet. Other cells may have to move too, so a <em>transfer</em> is a
 * <em>cycle</em> of places. The content of each place goes to the next place, and that of the last goes to the first.
 * So no cell is lost, unless it leaves by an open edge. For water (w) with oil (o) on it, in both arms of a U-tube, the
 * cycle is:
 *
 * <pre>
 *   1 . . .     1  the surface of the oil over the top. Its oil goes to 2
 *   o # # 4     2  the top. Its water goes to 3
 *   2 # # o     3  the outlet. Its oil goes to 4
 *   w # # 3     4  the empty cell over the oil at the outlet. So 1 ends empty
 *   w w w w
 * </pre>
 */
final class Transfers {
    /**
     * The least energy that a transfer of liquid must set free, as a share of what one cell sets free by sinking one
     * row. A smaller gain could be a rounding error.
     */
    private static final double LEAST_GAIN = 1.0 / (2 * RimCell.LEVELS_PER_ROW);

    private final CellReader cells;
    private final Topology topology;
    private final Automaton automaton;
    private final Ledger ledger;
    private final Route route;
    private final MoveReports reports;
    private final LongList cycle = new LongList();

    Transfers(
            CellReader cells, Topology topology, Automaton automaton, Ledger ledger, Route route, MoveReports reports) {
        this.reports = reports;
        this.cells = cells;
        this.topology = topology;
        this.automaton = automaton;
        this.ledger = ledger;
        this.route = route;
    }

    /**
     * Moves the cell at a top to an outlet of the same boundary, and the boundary's medium the other way. The top and
     * the outlet are {@link RimCell}s. From an outlet beside the pool, the cell goes on through the medium for at most
     * {@code maxFlight} cells.
     *
     * @return false if the outlet has no room left, so that the caller can offer the top to another outlet. True does
     * not mean that a cell has moved
     */
    boolean exchange(
            FluidMap map, long top, long outlet, int maxFlight, int medium, BatchWriter writer, MoveListener listener) {
        long from = placeOf(map, top);
        long to = placeOf(map, outlet);
        if (!map.displaced.contains(materialAt(to))) {
            return false;
        }
        if (!isStillTop(map, top)) {
            return true;
        }
        for (int flown = 0; flown < maxFlight && materialAt(to) == medium; flown++) {
            long next = Place.of(Place.x(to) + RimCell.side(outlet).dx(), Place.y(to));
            to = materialAt(next) == medium ? next : to;
        }
        cycle.clear();
        if (materialAt(to) == medium && materialAt(placeOf(map, RimCell.above(top))) == medium) {
            cycle.add(from);
            cycle.add(to);
            rotate(from, to, RimCell.side(outlet), writer, listener);
        } else if (map.fluid.kind() == Kind.LIQUID) {
            addLayersOnTop(map, from, medium);
            boolean isUnderMedium = route.layerOf(medium) >= 0;
            cycle.add(from);
            cycle.add(to);
            double lightening = Route.weightOf(automaton.materials().get(medium));
            if (isUnderMedium
                    && addWayOut(map, to, medium)
                    && fallInWeight() > LEAST_GAIN * (map.fluid.density() - lightening)) {
                rotate(from, to, RimCell.side(outlet), writer, listener);
            }
        }
        return true;
    }

    /**
     * Moves the cell at a top to an outlet, and pushes what lay there towards an empty cell. The top and the outlet are
     * {@link RimCell}s. From an outlet beside the pool, the cell flies on to an empty cell at most {@code maxFlight}
     * cells away.
     *
     * @return false if the outlet has no room left, so that the caller can offer the top to another outlet. True does
     * not mean that a cell has moved
     */
    boolean carry(FluidMap map, long top, long outlet, int maxFlight, BatchWriter writer, MoveListener listener) {
        long from = placeOf(map, top);
        long to = landingPlace(map, outlet, maxFlight);

        int displaced = materialAt(to);
        // An earlier transfer may have used the top or the outlet. Two pools can even share an outlet.
        if (!map.displaced.contains(displaced)) {
            return false;
        }
        if (!isStillTop(map, top)) {
            return true;
        }
        // A gas is too light for the weight of its layers to matter.
        boolean weighs = map.fluid.kind() == Kind.LIQUID;
        cycle.clear();
        if (weighs) {
            addLayersOnTop(map, from, Material.EMPTY);
        }
        cycle.add(from);
        cycle.add(to);
        if ((displaced == Material.EMPTY || addWayOut(map, to, Material.EMPTY))
                && (!weighs || !isInWorld(to) || fallInWeight() > LEAST_GAIN * map.fluid.density())) {
            rotate(from, to, RimCell.side(outlet), writer, listener);
        }
        return true;
    }

    private boolean isStillTop(FluidMap map, long top) {
        return materialAt(placeOf(map, top)) == map.fluid.id()
                && (RimCell.y(top) == 0 || map.displaced.contains(materialAt(placeOf(map, RimCell.above(top)))));
    }

    private long landingPlace(FluidMap map, long outlet, int maxFlight) {
        long place = placeOf(map, outlet);
        Heading side = RimCell.side(outlet);
        int x = Place.x(place);
        int y = Place.y(place);
        if (map.isBeyondOpenEdge(x + side.dx())) {
            return Place.of(x + side.dx(), y);
        }
        int flown = side == Heading.NONE ? 0 : Math.min(maxFlight, map.openCellsBeside(x, RimCell.y(outlet), side));

        while (flown > 0 && cells.materialAt(x + flown * side.dx(), y) != Material.EMPTY) {
            flown--;
        }
        return Place.of(x + flown * side.dx(), y);
    }

    /**
     * Adds places to the cycle so that the layers between a top and the medium sink by one row. It is enough to move
     * the highest cell of each layer to the bottom of that layer.
     */
    private void addLayersOnTop(FluidMap map, long top, int medium) {
        route.follow(Place.x(top), Place.y(top) - 1, map.displaced);
        for (int layer = (medium == Material.EMPTY ? route.layerCount() : route.layerOf(medium)) - 1;
                layer >= 0;
                layer--) {
            if (weightAt(route.lastCell(layer)) > 0) {
                cycle.add(route.lastCell(layer));
            }
        }
    }

    /**
     * Adds to the cycle the places to which the content of an outlet is pushed. They follow the outlet's route as far
     * as the medium, or as far as an empty cell if the medium is {@link Material#EMPTY}. Returns false if the route
     * does not get there.
     */
    private boolean addWayOut(FluidMap map, long outlet, int medium) {
        boolean isOpen = route.follow(Place.x(outlet), Place.y(outlet), map.displaced);
        int lastLayer = medium != Material.EMPTY ? route.layerOf(medium) : isOpen ? route.layerCount() : -1;
        for (int layer = 1; layer <= lastLayer; layer++) {
            long place = layer < route.layerCount() ? route.firstCell(layer) : route.end();
            // If the routes of the top and the outlet meet, the cycle closes there.
            if (cycle.removeBefore(place)) {
                return true;
            }
            cycle.add(place);
        }
        return lastLayer >= 0;
    }

    /**
     * Returns the potential energy that the cycle would set free: the sum of each cell's weight times the rows that it
     * sinks. Callers refuse a cycle that gains too little, so the world comes to rest.
     */
    private double fallInWeight() {
        double sum = 0;
        for (int i = 0; i < cycle.size(); i++) {
            sum += weightAt(cycle.get(i)) * (Place.y(cycle.get((i + 1) % cycle.size())) - Place.y(cycle.get(i)));
        }
        return sum;
    }

    /** Makes the transfer: the content of each place of the cycle goes to the next place. */
    private void rotate(long top, long outlet, Heading side, BatchWriter writer, MoveListener listener) {
        if (topology.edges().wraps() && hasCellTwice()) {
            return;
        }
        for (int i = 0; reports.isWatched() && i < cycle.size(); i++) {
            long from = cycle.get(i);
            long to = cycle.get((i + 1) % cycle.size());
            reports.beforeMove(Place.x(from), Place.y(from), Place.x(to) - Place.x(from), Place.y(to) - Place.y(from));
        }
        for (int i = cycle.size() - 1; reports.values().exist() && i > 0; i--) {
            reports.values()
                    .swap(
                            Place.x(cycle.get(i)),
                            Place.y(cycle.get(i)),
                            Place.x(cycle.get(i - 1)),
                            Place.y(cycle.get(i - 1)));
        }
        int carried = cellAt(cycle.get(cycle.size() - 1));
        for (int i = 0; i < cycle.size(); i++) {
            long place = cycle.get(i);
            int next = i + 1 < cycle.size() ? cellAt(place) : Material.EMPTY;
            if (!isInWorld(place)) {
                ledger.recordEdit(Cell.material(carried), Material.EMPTY);
            } else {
                writer.set(
                        Place.x(place),
                        Place.y(place),
                        place == outlet
                                ? Cell.withHeading(carried, automaton.rules().memory() ? side : Heading.NONE)
                                : carried);
            }
            carried = next;
        }
        if (!listener.equals(MoveListener.NONE)) {
            List<Point> places = IntStream.range(0, cycle.size())
                    .mapToObj(i -> pointOf(cycle.get(i)))
                    .toList();
            listener.afterTransfer(
                    new MoveListener.Transfer(pointOf(top), pointOf(outlet), Place.y(outlet) - Place.y(top), places));
        }
    }

    /** Whether two places of the cycle are copies of one cell, which can happen in an unrolled world. */
    private boolean hasCellTwice() {
        for (int i = 0; i < cycle.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (pointOf(cycle.get(i)).equals(pointOf(cycle.get(j)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Point pointOf(long place) {
        return topology.wrap(Place.toPoint(place));
    }

    private static long placeOf(FluidMap map, long rimCell) {
        return Place.of(RimCell.x(rimCell), map.flip(RimCell.y(rimCell)));
    }

    private double weightAt(long place) {
        return Route.weightOf(automaton.materials().get(materialAt(place)));
    }

    /** Returns the material at a place. A place outside the world lies beyond an open side, and counts as empty. */
    private int materialAt(long place) {
        return isInWorld(place) ? cells.materialAt(Place.x(place), Place.y(place)) : Material.EMPTY;
    }

    private int cellAt(long place) {
        return isInWorld(place) ? cells.get(Place.x(place), Place.y(place)) : Material.EMPTY;
    }

    private boolean isInWorld(long place) {
        return Place.x(place) >= 0 && Place.x(place) < cells.width();
    }
}
