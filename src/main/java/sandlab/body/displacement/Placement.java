package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import sandlab.body.state.LooseGrain;
import sandlab.grid.Point;

/**
 * Finds empty cells for groups of grains that are off the grid. Usually each group has a search of its own, which soon
 * ends. But if many groups are deep in one pool, each search would cross that pool again. So when long searches have
 * cost as much as it would to find the whole pool, all the groups in it share one search for each material.
 */
final class Placement {
    /** A search is long if it visits more cells than this, and more than {@link #VISITS_PER_GRAIN} for each grain. */
    private static final int LONG_SEARCH = 256;

    private static final int VISITS_PER_GRAIN = 16;

    /** How many cells the long searches may visit before the first attempt to find a pool. */
    private static final int FIRST_BUDGET = 16_384;

    /** A grain that needs an empty cell near {@code from}. {@code put} is called with that cell. */
    record Grain(Point from, LooseGrain content, Consumer<Point> put) {}

    /**
     * Grains of one material that lie together.
     *
     * @param layerByLayer whether to fill each layer before the one above, so that a cup with room does not overflow
     */
    record Group(List<Grain> grains, boolean layerByLayer) {
        Grain first() {
            return grains.get(0);
        }
    }

    private final EmptyCellSearch search;
    private final List<Group> groups;
    private final BitSet done = new BitSet();
    private final Map<Point, List<Integer>> groupsByStart = new HashMap<>();
    private final List<Grain> leftOver = new ArrayList<>();
    private long budget = FIRST_BUDGET;
    private long spent; // the cells that long searches have visited, less those that were visited to find pools

    private Placement(EmptyCellSearch search, List<Group> groups) {
        this.search = search;
        this.groups = groups;
    }

    /** Puts the grains in the nearest empty cells, and returns those for which there is no room. */
    static List<Grain> placeAll(EmptyCellSearch search, List<Group> groups) {
        var placement = new Placement(search, groups);
        for (int i = 0; i < groups.size(); i = placement.done.nextClearBit(i + 1)) {
            Optional<List<Point>> pool = placement.poolAround(i);
            if (pool.isPresent()) {
                placement.placeTogether(pool.get());
            } else {
                placement.placeAlone(i);
            }
        }
        search.forget();
        return placement.leftOver;
    }

    private void placeAlone(int number) {
        Group group = groups.get(number);
        long before = search.cellsVisited();
        done.set(number);
        place(group.grains, group.layerByLayer);
        long visited = search.cellsVisited() - before;
        spent += visited > Math.max(LONG_SEARCH, (long) VISITS_PER_GRAIN * group.grains.size()) ? visited : 0;
    }

    /** Returns the cells of the pool that holds a group, if the searches so far have cost more than finding them. */
    private Optional<List<Point>> poolAround(int number) {
        if (spent <= budget) {
            return Optional.empty();
        }
        Optional<List<Point>> pool = search.findPool(groups.get(number).first().from, spent);
        if (pool.isPresent()) {
            spent -= pool.get().size();
        } else {
            budget = 2 * spent;
        }
        return pool;
    }

    private void placeTogether(List<Point> pool) {
        if (groupsByStart.isEmpty()) {
            for (int i = 0; i < groups.size(); i++) {
                groupsByStart
                        .computeIfAbsent(groups.get(i).first().from, any -> new ArrayList<>())
                        .add(i);
            }
        }
        Map<Integer, List<Grain>> byMaterial = new LinkedHashMap<>();
        boolean layerByLayer = false;
        for (Point cell : pool) {
            for (int number : groupsByStart.getOrDefault(cell, List.of())) {
                Group group = groups.get(number);
                if (!done.get(number)) {
                    done.set(number);
                    layerByLayer |= group.layerByLayer;
                    byMaterial
                            .computeIfAbsent(group.first().content.material(), any -> new ArrayList<>())
                            .addAll(group.grains);
                }
            }
        }
        for (List<Grain> grains : byMaterial.values()) {
            place(grains, layerByLayer);
        }
    }

    private void place(List<Grain> grains, boolean layerByLayer) {
        List<Point> places = search.findNearest(grains.stream().map(Grain::from).toList(), layerByLayer);
        for (int i = 0; i < places.size(); i++) {
            grains.get(i).put.accept(places.get(i));
        }
        leftOver.addAll(grains.subList(places.size(), grains.size()));
    }
}
