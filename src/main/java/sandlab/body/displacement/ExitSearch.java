package sandlab.body.displacement;

import static sandlab.body.displacement.EmptyCellSearch.DX;
import static sandlab.body.displacement.EmptyCellSearch.DY;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import sandlab.body.physics.GridAccess;
import sandlab.grid.BitGrid;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.material.MaterialSet;

/**
 * Finds the <em>exit</em> of a particle that is buried by a body, a landslide or new paint. That is the nearest cell
 * that is not a barrier. Of equally near cells, it is the first that a breadth-first search meets.
 *
 * <p>One search is quick, but a body in a full tank buries a particle in each of its cells. So when the searches have
 * cost as much as it would to map all the barrier cells around, this class maps them, and then looks the exits up.
 */
final class ExitSearch {
    /** How many cells the searches may visit before the first attempt to make a map. */
    private static final int FIRST_BUDGET = 4096;

    /** The exit from one cell, if it has one, and the number of moves to it. */
    private record Route(Optional<Point> exit, int length) {
        static final Route NONE = new Route(Optional.empty(), Integer.MAX_VALUE);
    }

    private final GridAccess grid;
    private final MaterialSet barriers;
    private final BitGrid seen;
    private Map<Point, Route> known = new HashMap<>();
    private long budget = FIRST_BUDGET;
    private long spent; // the cells that single searches have visited since the last map
    private long cellsVisited;

    /** {@code seen} is scratch space. It must be clear before each search, and is clear after it. */
    ExitSearch(GridAccess grid, MaterialSet barriers, BitGrid seen) {
        this.grid = grid;
        this.barriers = barriers;
        this.seen = seen;
    }

    /** Returns the exit. Between two calls of {@link #forget}, the grid may change only by filling empty cells. */
    Optional<Point> find(Point start) {
        if (isOpen(start)) {
            return Optional.of(start);
        }
        Route route = known.get(start);
        if (route != null && route.exit.map(this::isOpen).orElse(true)) {
            return route.exit;
        }
        List<Point> visited = spread(start, (cell, count) -> isOpen(cell));
        spent += visited.size();
        if (spent > budget) {
            tryToMap(start);
        }
        return visited.stream().filter(this::isOpen).findFirst();
    }

    void forget() {
        known = new HashMap<>();
        budget = FIRST_BUDGET;
        spent = 0;
    }

    /** Returns how many cells have been visited so far, as a measure of the work done. */
    long cellsVisited() {
        return cellsVisited;
    }

    /** Maps the barrier cells that are joined to a cell, unless they are more than the searches have visited. */
    private void tryToMap(Point start) {
        List<Point> area = spread(start, (cell, count) -> count > spent);
        if (area.size() > spent) {
            budget = 2 * spent;
            return;
        }
        Map<Point, Route> routes = routesIn(area);
        for (Point cell : area) {
            // A search may cross a wall only if it starts in that wall, so the other cells have other routes.
            if (grid.isWall(cell.x(), cell.y()) == grid.isWall(start.x(), start.y())) {
                known.put(cell, routes.getOrDefault(cell, Route.NONE));
            }
        }
        budget = FIRST_BUDGET;
        spent = 0;
    }

    /**
     * Works inwards from the open cells. Each cell takes the exit of its first neighbour that is nearest to one. A
     * search from the cell tries the neighbours in the same order, so it would find the same exit.
     */
    private Map<Point, Route> routesIn(List<Point> area) {
        Set<Point> unreached = new HashSet<>(area);
        Map<Point, Route> routes = new HashMap<>();
        List<Point> queue = new ArrayList<>(area.stream().filter(this::isOpen).toList());
        queue.forEach(unreached::remove);
        for (int i = 0; i < queue.size(); i++) {
            Point cell = queue.get(i);
            Route best = Route.NONE;
            for (int side = 0; side < DX.length; side++) {
                var neighbour = new Point(cell.x() + DX[side], cell.y() + DY[side]);
                Route route = routes.getOrDefault(neighbour, Route.NONE);
                best = route.length < best.length ? route : best;
                if (unreached.remove(neighbour)) {
                    queue.add(neighbour);
                }
            }
            routes.put(cell, isOpen(cell) ? new Route(Optional.of(cell), 0) : new Route(best.exit, best.length + 1));
        }
        return routes;
    }

    /**
     * Lists the barrier cells that are joined to {@code start} and the open cells beside them, nearest first. It stops
     * when {@code isEnough} accepts the cell whose turn it is and the number of cells listed.
     */
    private List<Point> spread(Point start, BiPredicate<Point, Integer> isEnough) {
        Material around = grid.materialAt(start.x(), start.y());
        List<Point> queue = new ArrayList<>(List.of(start));
        seen.set(start.x(), start.y(), true);
        for (int i = 0; i < queue.size() && !isEnough.test(queue.get(i), queue.size()); i++) {
            Point cell = queue.get(i);
            for (int side = 0; side < DX.length && !isOpen(cell); side++) {
                int x = cell.x() + DX[side];
                int y = cell.y() + DY[side];
                if (grid.bounds().contains(x, y)
                        && !seen.get(x, y)
                        && (!grid.isWall(x, y) || grid.materialAt(x, y).id() == around.id())) {
                    seen.set(x, y, true);
                    queue.add(new Point(x, y));
                }
            }
        }
        queue.forEach(cell -> seen.set(cell.x(), cell.y(), false));
        cellsVisited += queue.size();
        return queue;
    }

    private boolean isOpen(Point cell) {
        return !barriers.contains(grid.materialAt(cell.x(), cell.y()).id());
    }
}
