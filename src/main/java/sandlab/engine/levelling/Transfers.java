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
 * Carries a cell of fluid from a top to an outlet. Other cells may have to move too, so a transfer is a <em>cycle</em> of places.
 * The content of each place goes to the next one, and that of the last goes to the first. So no cell is ever lost. For
 * water with oil on it, in both arms of a U-tube, the cycle is:
 *
 * <pre>
 *   1 . . .     1  the surface of the oil over the top. It ends empty
 *   o # # 4     2  the top
 *   2 # # o     3  the outlet
 *   w # # 3     4  the empty cell over the oil at the outlet
 *   w w w w
 * </pre>
 */
final class Transfers {
    /** A transfer must lower the weight by at least this share of a row. A smaller gain could be a rounding error. */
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
     * Moves a top to an outlet, and the medium of their boundary the other way. The top and the outlet are {@link RimCell}s. From a side outlet,
     * the cell goes on through the medium for at most {@code maxFlight} cells. Returns false if the outlet has no room left.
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

    /** Moves a top to an outlet. From a side outlet, it flies on to an empty cell at most {@code maxFlight} away. Returns false if the outlet has no room left. */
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

    /** Lets the layers between a top and the medium sink by one row. It is enough to move the last cell of each layer. */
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

    /** Adds the places to which the content of an outlet is pushed, as far as the medium, which may be empty. Returns false if there is no way to it. */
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

    /** The potential energy that the cycle would set free. Only such cycles are allowed, so the world comes to rest. */
    private double fallInWeight() {
        double sum = 0;
        for (int i = 0; i < cycle.size(); i++) {
            sum += weightAt(cycle.get(i)) * (Place.y(cycle.get((i + 1) % cycle.size())) - Place.y(cycle.get(i)));
        }
        return sum;
    }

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

    /** In an unrolled world, two places of the cycle can be copies of one cell. */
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

    /** The only places outside the world are those beyond an open side, and they are empty. */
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
