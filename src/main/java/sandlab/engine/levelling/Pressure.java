package sandlab.engine.levelling;

import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.material.Chance;
import sandlab.material.Material;
import sandlab.rule.Automaton;

/**
 * Moves liquid from the tops of each pool to its outlets. A <em>top</em> is a cell of the pool with an open cell above
 * it. An <em>outlet</em> is an open cell above or beside the pool. Its <em>head</em> is the number of rows that it lies
 * below the highest top.
 *
 * <p>A coin decides whether each outlet flows. The lowest outlet that flows gets the highest top, and so on.
 */
final class Pressure {
    /** An outlet is still found behind this many cells of falling liquid. */
    private static final int MAX_FALLING_WIDTH = 16;

    /**
     * An outlet's chance is √head times this number. Real water also leaves a hole at a speed proportional to √head.
     * With a larger number, liquid would come out faster than it can fall.
     */
    private static final double CHANCE_PER_ROOT_OF_HEAD = 1.0 / 18;

    /**
     * The smallest flow from the side of a shallow pool, in cells per step. Without it, the pool would drain slowly.
     */
    private static final double SHALLOW_FLOW = 6;

    private static final double MAX_SHALLOW_CHANCE = 0.7;

    /** Above this head, the chances are scaled down. Otherwise the liquid that comes out would pile up in the air. */
    private static final double LARGE_HEAD = 200;

    private static final double UPWARD_SHARE = 0.15;

    private final CellStore cells;
    private final Automaton automaton;
    private final Ledger ledger;
    private final RimCells tops = new RimCells(true);
    private final RimCells outlets = new RimCells(false);

    Pressure(CellStore cells, Automaton automaton, Ledger ledger) {
        this.ledger = ledger;
        this.cells = cells;
        this.automaton = automaton;
    }

    /** Levels the pools a little. Returns whether any pool is not level, whatever the coins said. */
    boolean level(LiquidMap map, Pools pools, Dice dice, CellWriter writer, MoveListener listener) {
        tops.clear(pools.runCount());
        outlets.clear(pools.runCount());
        for (int run = 0; run < pools.runCount(); run++) {
            int pool = pools.poolOf(run);
            findTops(map, pool, pools.left(run), pools.right(run), pools.y(run));
            findOutletBeside(map, pool, pools.left(run), pools.y(run), Heading.LEFT);
            findOutletBeside(map, pool, pools.right(run) - 1, pools.y(run), Heading.RIGHT);
        }
        tops.group(pools.runCount());
        outlets.group(pools.runCount());
        boolean uneven = false;
        for (int pool = 0; pool < pools.runCount(); pool++) {
            if (tops.extremeRow(pool) < outlets.extremeRow(pool)) {
                uneven = true;
                pairUp(map, pool, dice, writer, listener);
            }
        }
        return uneven;
    }

    private void findTops(LiquidMap map, int pool, int left, int right, int y) {
        for (int start = Strips.start(left); start < right; start += Strips.LENGTH) {
            long open = map.openAbove(start >> 6, y);
            for (long rest = open == 0 ? 0 : open & Strips.span(start, left, right); rest != 0; rest &= rest - 1) {
                int x = start + Strips.first(rest);
                tops.add(pool, x, y, Heading.NONE);
                if (y > 0) {
                    outlets.add(pool, x, y - 1, Heading.NONE);
                }
            }
        }
    }

    private void findOutletBeside(LiquidMap map, int pool, int end, int y, Heading side) {
        int x = end + side.dx();
        for (int passed = 0; passed < MAX_FALLING_WIDTH && map.isInside(x) && map.filled.get(x, y); passed++) {
            x += side.dx();
        }
        if (map.isInside(x) && map.open.get(x, y)) {
            outlets.add(pool, x, y, side);
        } else if (isBeyondOpenEdge(x)) {
            // A rim cell must be inside the world, so the last cell before the edge represents this outlet.
            outlets.add(pool, x - side.dx(), y, side);
        }
    }

    private void pairUp(LiquidMap map, int pool, Dice dice, CellWriter writer, MoveListener listener) {
        Material liquid = map.liquid;
        int surface = tops.extremeRow(pool);
        int deepest = outlets.extremeRow(pool);
        long salt = dice.roll(Purpose.LEVEL, 0, 0, 0);
        double leastChance = Math.min(MAX_SHALLOW_CHANCE, SHALLOW_FLOW / (deepest - surface));
        double share = Math.min(1, LARGE_HEAD / (deepest - surface)) * liquid.flow() / Chance.ALWAYS;
        int outletCount = outlets.rank(
                pool, salt, outlet -> flows(outlet, RimCells.y(outlet) - surface, leastChance, share, dice));
        int topCount = tops.rank(pool, ~salt, top -> RimCells.y(top) < deepest);
        writer.keepAwake(RimCells.x(tops.get(pool, 0)), surface);
        for (int rank = 0; rank < Math.min(topCount, outletCount); rank++) {
            long top = tops.get(pool, rank);
            long outlet = outlets.get(pool, rank);
            int head = RimCells.y(outlet) - RimCells.y(top);
            if (head >= 1) {
                int maxFlight = Math.floorMod(Dice.mix(salt, RimCells.x(top)), (int) (2 * Math.sqrt(head)) + 1);
                move(map, top, outlet, maxFlight, writer, listener);
            }
        }
    }

    private static boolean flows(long outlet, int head, double leastChance, double share, Dice dice) {
        if (head < 1) {
            return false;
        }
        Heading side = RimCells.side(outlet);
        double chance = Math.max(leastChance, Math.sqrt(head) * CHANCE_PER_ROOT_OF_HEAD)
                * (side == Heading.NONE ? UPWARD_SHARE : 1)
                * share;
        return dice.happens(Purpose.LEVEL, chance, 1 + side.ordinal(), RimCells.x(outlet), RimCells.y(outlet));
    }

    /** Moves a top to an outlet. From a side outlet, it flies on to an empty cell at most {@code maxFlight} away. */
    private void move(LiquidMap map, long top, long outlet, int maxFlight, CellWriter writer, MoveListener listener) {
        Material liquid = map.liquid;
        int mover = cells.get(RimCells.x(top), RimCells.y(top));
        int x = RimCells.x(outlet);
        int y = RimCells.y(outlet);
        Heading side = RimCells.side(outlet);
        if (side != Heading.NONE && isBeyondOpenEdge(x + side.dx())) {
            ledger.recordEdit(liquid.id(), Material.EMPTY);
            writer.set(RimCells.x(top), RimCells.y(top), Material.EMPTY);
            reportTransfer(listener, top, outlet, x + side.dx(), y);
            return;
        }
        // Two pools can share an outlet, and the other pool may have filled it already.
        if (!isOpen(liquid, x, y)) {
            return;
        }
        int flown = side == Heading.NONE ? 0 : Math.min(maxFlight, map.openCellsBeside(x, y, side));
        while (flown > 0 && !isEmpty(x + flown * side.dx(), y)) {
            flown--;
        }
        x += flown * side.dx();
        int displaced = cells.get(x, y);
        int surface = y;
        while (surface > 0 && !isEmpty(x, surface) && isOpen(liquid, x, surface)) {
            surface--;
        }
        // A lighter fluid at the outlet moves up to its own surface, if it has one. If it always swapped with the top,
        // oil would jump across the pool.
        boolean lifted = surface < y && isEmpty(x, surface);
        if (lifted) {
            writer.set(x, surface, displaced);
        }
        writer.set(RimCells.x(top), RimCells.y(top), lifted ? Material.EMPTY : displaced);
        writer.set(x, y, Cell.withHeading(mover, automaton.rules().memory() ? side : Heading.NONE));
        reportTransfer(listener, top, outlet, x, lifted ? surface : y);
    }

    /** Tells the listener of a move. If {@code surface} is the outlet's row, the outlet and the top were swapped. */
    private static void reportTransfer(MoveListener listener, long top, long outlet, int x, int surface) {
        if (!listener.equals(MoveListener.NONE)) {
            var from = new Point(RimCells.x(top), RimCells.y(top));
            int y = RimCells.y(outlet);
            listener.afterTransfer(new MoveListener.Transfer(
                    from, new Point(x, y), surface < y ? new Point(x, surface) : from, y - from.y()));
        }
    }

    private boolean isBeyondOpenEdge(int x) {
        return x < 0
                ? automaton.edges().left()
                : x >= cells.width() && automaton.edges().right();
    }

    private boolean isOpen(Material liquid, int x, int y) {
        return liquid.displaces(automaton.materials().get(cells.materialAt(x, y)));
    }

    private boolean isEmpty(int x, int y) {
        return cells.materialAt(x, y) == Material.EMPTY;
    }
}
