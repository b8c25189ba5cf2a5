package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sandlab.body.physics.GridAccess;
import sandlab.grid.BitGrid;
import sandlab.grid.LongList;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.material.MaterialSet;

/**
 * A breadth-first search for the nearest empty cells that can be reached without crossing certain materials. The search
 * never moves diagonally, so it cannot pass through a diagonal wall.
 */
final class EmptyCellSearch {
    static final int[] DX = {0, -1, 1, 0};
    static final int[] DY = {1, 0, 0, -1};
    private static final int UP = 3; // the index of "up" in DX and DY

    private final GridAccess grid;
    private final SweptCells sweptCells;
    private final MaterialSet barriers;
    private final BitGrid seen;
    private final BitGrid full;
    private final ExitSearch exits;
    private final LongList queue = new LongList();
    private final LongList nextLayer = new LongList();
    private final LongList fullCells = new LongList();
    private long cellsVisited;

    EmptyCellSearch(GridAccess grid, SweptCells sweptCells, Predicate<Material> isBarrier) {
        this.grid = grid;
        this.sweptCells = sweptCells;
        barriers = new MaterialSet(grid.materials(), isBarrier);
        seen = grid.newBitGrid();
        full = grid.newBitGrid();
        exits = new ExitSearch(grid, barriers, seen);
    }

    /**
     * Returns an empty cell for each start, nearest first, or as many as there are. A space that is found to be full is
     * skipped until {@link #forget}.
     *
     * @param layerByLayer whether to fill each layer before the one above, so that a cup with room does not overflow
     */
    List<Point> findNearest(List<Point> starts, boolean layerByLayer) {
        List<Point> found = new ArrayList<>();
        queue.clear();
        nextLayer.clear();
        starts.stream().filter(start -> !full.get(start.x(), start.y())).forEach(start -> visit(start.x(), start.y()));
        for (int i = 0; i < queue.size() && found.size() < starts.size(); i++) {
            int x = x(queue.get(i));
            int y = y(queue.get(i));
            boolean vacant = isVacant(x, y);
            if (vacant) {
                found.add(new Point(x, y));
            }
            visitNeighbours(x, y, layerByLayer && vacant && !sweptCells.isVacated(x, y));
            if (i == queue.size() - 1) {
                for (int j = 0; j < nextLayer.size(); j++) {
                    visit(x(nextLayer.get(j)), y(nextLayer.get(j)));
                }
                nextLayer.clear();
            }
        }
        endSearch();
        if (found.isEmpty()) {
            mark(full, queue, true);
            queue.drainTo(fullCells);
        }
        return found;
    }

    /** Returns all cells that a search can reach without crossing an empty cell, unless they are more than {@code limit}. */
    Optional<List<Point>> findPool(Point start, long limit) {
        queue.clear();
        visit(start.x(), start.y());
        for (int i = 0; i < queue.size() && queue.size() <= limit; i++) {
            if (!isVacant(x(queue.get(i)), y(queue.get(i)))) {
                visitNeighbours(x(queue.get(i)), y(queue.get(i)), false);
            }
        }
        endSearch();
        return queue.size() > limit
                ? Optional.empty()
                : Optional.of(IntStream.range(0, queue.size())
                        .mapToObj(i -> new Point(x(queue.get(i)), y(queue.get(i))))
                        .toList());
    }

    /** Returns how many cells have been visited so far, as a measure of the work done. */
    long cellsVisited() {
        return cellsVisited;
    }

    /** Forgets what the searches have learnt. Call this before any cell of the grid is emptied or replaced. */
    void forget() {
        exits.forget();
        mark(full, fullCells, false);
        fullCells.clear();
    }

    /** Returns the nearest cell that is not a barrier. See {@link ExitSearch}. */
    Optional<Point> findExit(Point start) {
        return exits.find(start);
    }

    private boolean isVacant(int x, int y) {
        return !sweptCells.isSwept(x, y) && grid.materialAt(x, y).isEmpty();
    }

    private void endSearch() {
        mark(seen, queue, false);
        cellsVisited += queue.size();
    }

    private void visitNeighbours(int x, int y, boolean upwardsLater) {
        for (int turn = 0; turn < DX.length; turn++) {
            // Left and right take turns to go first. Otherwise heaps would lean to one side.
            int side = turn % UP == 0 || ((x ^ y) & 1) == 0 ? turn : UP - turn;
            int toX = x + DX[side];
            int toY = y + DY[side];
            if (!grid.bounds().contains(toX, toY) || seen.get(toX, toY) || !canPass(x, y, toX, toY)) {
                continue;
            }
            if (side == UP && upwardsLater) {
                nextLayer.add(pack(toX, toY));
            } else {
                visit(toX, toY);
            }
        }
    }

    /** Returns whether the search may move from a cell to its neighbour. See {@link SweptCells}. */
    private boolean canPass(int x, int y, int toX, int toY) {
        if (sweptCells.isSwept(toX, toY)) {
            return !sweptCells.isVacated(x, y);
        }
        return !blocks(grid.materialAt(toX, toY)) && !(sweptCells.isVacated(toX, toY) && sweptCells.isSwept(x, y));
    }

    private boolean blocks(Material material) {
        return barriers.contains(material.id());
    }

    private void visit(int x, int y) {
        if (!seen.get(x, y)) {
            seen.set(x, y, true);
            queue.add(pack(x, y));
        }
    }

    private static void mark(BitGrid marks, LongList cells, boolean value) {
        for (int i = 0; i < cells.size(); i++) {
            marks.set(x(cells.get(i)), y(cells.get(i)), value);
        }
    }

    private static long pack(int x, int y) {
        return (long) y << Integer.SIZE | x;
    }

    private static int x(long packed) {
        return (int) packed;
    }

    private static int y(long packed) {
        return (int) (packed >> Integer.SIZE);
    }
}
