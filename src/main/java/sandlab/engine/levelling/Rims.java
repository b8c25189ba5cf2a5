package sandlab.engine.levelling;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import sandlab.grid.Heading;
import sandlab.grid.Strips;
import sandlab.material.Kind;

/**
 * Finds the tops and outlets of one fluid's pools: the places from which fluid can be taken, and those to which it can
 * go. A <em>top</em> is a cell of a pool with an open cell above it. An <em>outlet</em> is an open cell above or beside
 * a pool. Together they form the pool's <em>rim</em>.
 *
 * <pre>
 *   # x x # . .      t  top
 *   # t t # . .      x  outlet
 *   # w w x . .      w  other cells of the pool
 *   # # # # # #
 * </pre>
 *
 * <p>Fluid moves only between the tops and outlets of one <em>group</em>. The rim of each pool is a group. So is each
 * <em>boundary</em>: the part of a rim that lies under one {@linkplain Blobs blob} of a lighter fluid. That fluid is
 * called the <em>medium</em>.
 *
 * <p>In a boundary, the medium that leaves an outlet fills the room that a top leaves, so no empty cell is needed. That
 * is how a pool is levelled in a sealed pocket, or under a gas that fills the world.
 */
final class Rims {
    /** How many cells of falling fluid may lie between a pool and an outlet beside it. */
    private static final int MAX_FALLING_WIDTH = 16;

    final RimPieces tops = new RimPieces();
    final RimPieces outlets = new RimPieces();

    private final Route route;
    private final IntFunction<Optional<Blobs>> blobsOf;
    private final Runnable beforeFirstRoute;
    private final Boundaries boundaries = new Boundaries();
    private int poolCount;

    /** The number of each pool's group. The index is the number of the pool's first stretch. */
    private int[] groups = {};

    // The next tops to add: the number of their top strip in Pools, the tops that are left in that strip, and the
    // stretch of the leftmost one.
    private int topStrip;
    private long topsLeft;
    private int topStretch;

    /** Whether any stretch so far has had a top or an outlet. */
    private boolean touchesOpenCell;

    private boolean anyCovered;

    Rims(Route route, IntFunction<Optional<Blobs>> blobsOf, Runnable beforeFirstRoute) {
        this.beforeFirstRoute = beforeFirstRoute;

        this.route = route;
        this.blobsOf = blobsOf;
    }

    /** Finds the tops and outlets of a fluid's pools, and leaves them in {@link #tops} and {@link #outlets}. */
    void find(FluidMap map, Pools pools) {
        tops.clear();
        outlets.clear();

        anyCovered = false;
        Stretches stretches = pools.stretches;
        numberPools(stretches);
        BitSet copies = PoolCopies.find(map, stretches);
        boundaries.clear(poolCount);
        topStrip = -1;
        goToTops(pools, 0);
        int sealed = pools.sealedStretches();
        touchesOpenCell = false;
        for (int stretch = sealed; stretch < stretches.count(); stretch++) {
            int pool = groups[stretches.poolOf(stretch)];
            int y = stretches.y(stretch);
            if (copies.get(stretches.poolOf(stretch))) {
                touchesOpenCell = true;
                while (topStretch == stretch) {
                    goToTops(pools, topsLeft ^ pools.inFirstStretch(topStrip, topsLeft));
                }
                continue;
            }
            while (topStretch == stretch) {
                addTops(map, pools, pool, y);
            }
            findOutletBeside(map, pool, stretches.left(stretch) - 1, y, Heading.LEFT);
            findOutletBeside(map, pool, stretches.right(stretch), y, Heading.RIGHT);
            sealed += touchesOpenCell ? 0 : 1;
        }
        pools.setSealedStretches(sealed);
    }

    private void numberPools(Stretches stretches) {
        if (groups.length < stretches.count()) {
            groups = new int[2 * stretches.count()];
        }
        poolCount = 0;
        for (int stretch = 0; stretch < stretches.count(); stretch++) {
            if (stretches.poolOf(stretch) == stretch) {
                groups[stretch] = startGroup(poolCount++);
            }
        }
    }

    private int startGroup(int group) {
        tops.clearGroup(group);
        outlets.clearGroup(group);
        return group;
    }

    /** Returns the number of groups. The groups of the pools have the first numbers, and the boundaries follow. */
    int groupCount() {
        return poolCount + boundaries.count();
    }

    boolean isBoundary(int group) {
        return group >= poolCount;
    }

    /** The id of the medium of a group that is a boundary. */
    int mediumOf(int group) {
        return boundaries.materialOf(group - poolCount);
    }

    /**
     * Whether the last {@link #find} met an outlet that is not empty, and so followed a {@link Route}. If it did, its
     * result depends on cells that may be far above the fluid.
     */
    boolean anyCovered() {
        return anyCovered;
    }

    /**
     * Chooses the next tops to add: {@code rest}, which is what is left in the current strip, or the tops of the next
     * strip if nothing is left.
     */
    private void goToTops(Pools pools, long rest) {
        topsLeft = rest == 0 && ++topStrip < pools.topStripCount() ? pools.topsIn(topStrip) : rest;
        topStretch = topsLeft == 0 ? Stretches.NONE : pools.firstStretch(topStrip, topsLeft);
    }

    /** Adds the next tops that share one strip and one stretch, and the outlets above them. */
    private void addTops(FluidMap map, Pools pools, int pool, int y) {
        touchesOpenCell = true;
        int start = Place.x(pools.topStripPlace(topStrip));
        long own = pools.inFirstStretch(topStrip, topsLeft);
        if (y > 0) {
            addOutlets(map, pool, start, y - 1, own, Heading.NONE);
        } else {
            tops.add(pool, start, y, own, Heading.NONE, 0);
        }
        goToTops(pools, topsLeft ^ own);
    }

    /**
     * Adds the outlet at one end of a stretch, if there is one. {@code beside} is the x just beyond that end. The
     * search passes through falling cells of the same fluid.
     */
    private void findOutletBeside(FluidMap map, int pool, int beside, int y, Heading side) {
        int x = beside;
        int index = map.open.index(x >> 6, y);
        for (int passed = 0; Strips.bit(map.filled.strips()[index], x) == 1 && passed < MAX_FALLING_WIDTH; passed++) {
            x += side.dx();
            index = map.open.index(x >> 6, y);
        }
        if (Strips.bit(map.open.strips()[index], x) == 1) {
            touchesOpenCell = true;
            addOutlets(map, pool, Strips.start(x), y, 1L << x, side);
        } else if (map.isBeyondOpenEdge(x)) {
            touchesOpenCell = true;
            // A rim cell must be inside the world, so the last cell before the edge represents this outlet.
            int last = x - side.dx();
            outlets.add(pool, Strips.start(last), y, 1L << last, side, y * RimCell.LEVELS_PER_ROW);
        }
    }

    private void addOutlets(FluidMap map, int pool, int start, int y, long set, Heading side) {
        long covered = set & ~map.empty.strip(start >> 6, y);
        if (covered != 0 && !anyCovered) {
            anyCovered = true;
            beforeFirstRoute.run();
        }
        for (long rest = covered; rest != 0; rest &= rest - 1) {
            addWithRoute(map, pool, start + Strips.first(rest), y, side);
        }
        if (covered != set) {
            add(pool, start, y, set ^ covered, side, y * RimCell.LEVELS_PER_ROW, y * RimCell.LEVELS_PER_ROW, true);
        }
    }

    /**
     * Adds an outlet that holds something lighter than the pool. Its {@link Route} gives the weight on it, and the
     * boundaries that it belongs to.
     */
    private void addWithRoute(FluidMap map, int pool, int x, int y, Heading side) {
        boolean isOpen = route.follow(x, map.flip(y), map.displaced);
        add(pool, x, y, side, route.weight() == 0 ? 0 : route.weight() / map.fluid.density(), isOpen);
        if (route.layerCount() > 0) {
            addToBoundary(map, pool, x, y, side, 0);
            if (!isOpen && map.fluid.kind() == Kind.LIQUID && route.atmosphere() > 0) {
                addToBoundary(map, pool, x, y, side, route.atmosphere());
            }
        }
    }

    /**
     * Adds the outlet at which the current route starts to a boundary. The medium of that boundary is the given layer
     * of the route. Nothing is added unless that layer is a fluid that finds its level.
     */
    private void addToBoundary(FluidMap map, int pool, int x, int y, Heading side, int layer) {
        int medium = route.materialOf(layer).id();
        Optional<Blobs> blobs = blobsOf.apply(medium);
        if (blobs.isPresent()) {
            long entry = route.firstCell(layer);
            int group = groupOf(pool, medium, blobs.get().blobAt(Place.x(entry), Place.y(entry)));
            add(group, x, y, side, layer == 0 ? 0 : route.loadBelow(layer, map.fluid), true);
        }
    }

    private int groupOf(int pool, int material, int blob) {
        int firstUnused = groupCount();
        int group = poolCount + boundaries.numberOf(pool, material, blob);
        return group == firstUnused ? startGroup(group) : group;
    }

    /**
     * Adds an outlet to a group. For an outlet above the pool, it also adds the top below it. Both levels are rounded
     * so that the head is never too large.
     *
     * @param load the weight on the outlet, as a number of rows of the pool's own fluid
     * @param isOpen whether the outlet's content can be pushed away. If not, only the top is added
     */
    private void add(int group, int x, int y, Heading side, double load, boolean isOpen) {
        int row = y * RimCell.LEVELS_PER_ROW;
        double lift = load * RimCell.LEVELS_PER_ROW;
        add(
                group,
                Strips.start(x),
                y,
                1L << x,
                side,
                row - (int) Math.ceil(lift),
                row - (int) Math.floor(lift),
                isOpen);
    }

    private void add(int group, int start, int y, long set, Heading side, int levelDown, int levelUp, boolean isOpen) {
        if (side == Heading.NONE) {
            tops.add(group, start, y + 1, set, side, levelUp + RimCell.LEVELS_PER_ROW);
        }
        if (isOpen) {
            outlets.add(group, start, y, set, side, levelDown);
        }
    }
}
