package sandlab.engine.levelling;

import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.LongList;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;

/**
 * Decides how many cells move from the tops of a pool to its outlets, and which ones. It works on each group of
 * {@link Rims} alone. The lowest outlet gets the highest top, and so on.
 *
 * <p>An outlet's <em>head</em> is the number of rows by which its level lies below that of the highest top. Its
 * <em>flow</em> is the mean number of cells that it gets in a step, and depends on the head. For example, if the flow
 * makes 2.3 cells in a {@linkplain Levelling#PERIOD period}, the outlet gets two cells, and a coin with a chance of 0.3
 * gives it a third.
 */
final class Pressure {

    /**
     * An outlet's flow is √head times this number. Real water also leaves a hole at a speed proportional to √head.
     * With a larger number, liquid would come out faster than it can fall.
     */
    private static final double FLOW_PER_ROOT_OF_HEAD = 1.0 / 18;

    /**
     * The smallest flow from the whole side of a shallow pool, in cells per step. The outlets of that side share it, up
     * to {@link #MAX_SHALLOW_OUTLET_FLOW} each. Without it, a shallow pool would drain slowly.
     */
    private static final double SHALLOW_FLOW = 6;

    private static final double MAX_SHALLOW_OUTLET_FLOW = 0.7;

    /**
     * The head, in rows, above which all flows of a group are scaled down. Otherwise the liquid that comes out would
     * pile up in the air.
     */
    private static final double LARGE_HEAD = 200;

    /** The flow of an outlet above a pool, as a share of the flow of an outlet beside it with the same head. */
    private static final double UPWARD_SHARE = 0.15;

    private final Rims rims;
    private final Transfers transfers;
    private final HighestTops highestTops = new HighestTops();
    private final LongList flowing = new LongList();

    Pressure(Rims rims, Transfers transfers) {
        this.rims = rims;
        this.transfers = transfers;
    }

    /** Levels the pools a little. Returns whether any pool is not level, whatever the coins said. */
    boolean level(FluidMap map, Pools pools, Dice dice, BatchWriter writer, MoveListener listener) {
        rims.find(map, pools);
        boolean uneven = false;
        for (int group = 0; group < rims.groupCount(); group++) {
            if (rims.tops.highestLevel(group) < rims.outlets.lowestLevel(group)) {
                uneven = true;
                pairUp(map, group, dice, writer, listener);
            }
        }
        return uneven;
    }

    /** Moves cells from the highest tops of one group to its lowest outlets. */
    private void pairUp(FluidMap map, int group, Dice dice, BatchWriter writer, MoveListener listener) {

        int deepest = rims.outlets.lowestLevel(group);
        long salt = dice.rollForStep(Purpose.LEVEL, 0);
        findFlowingOutlets(map, group, map.placedSalt(salt, dice));
        LongList tops = highestTops.find(
                map.filled, rims.tops, group, deepest, Math.max(1, flowing.size()), map.placedSalt(~salt, dice));
        writer.keepAwake(RimCell.x(tops.get(0)), map.flip(RimCell.y(tops.get(0))));
        int nextTop = 0;
        for (int rank = 0; rank < flowing.size() && nextTop < tops.size(); rank++) {
            long top = tops.get(nextTop);
            long outlet = RimCell.inverted(flowing.get(rank));
            double head = head(RimCell.level(top), RimCell.level(outlet));
            if (head <= 0) {
                return;
            }
            boolean outletHadRoom;
            if (rims.isBoundary(group)) {
                outletHadRoom =
                        transfers.exchange(map, top, outlet, followersOf(rank), rims.mediumOf(group), writer, listener);
            } else {
                int flight = Math.floorMod(
                        Dice.mix(salt + rank, RimCell.x(top) + dice.origin().x()), (int) (2 * Math.sqrt(head)) + 1);
                outletHadRoom = transfers.carry(map, top, outlet, flight + followersOf(rank), writer, listener);
            }
            nextTop += outletHadRoom ? 1 : 0;
        }
    }

    /** Returns by how many rows an outlet's level lies below a top's level. */
    private static double head(int topLevel, int outletLevel) {
        return (double) (outletLevel - topLevel) / RimCell.LEVELS_PER_ROW;
    }

    /**
     * Fills {@link #flowing} with the outlets of a group, lowest first. An outlet is listed once for each cell that it
     * gets. The levels are {@linkplain RimCell#inverted inverted}, so that sorting gives this order.
     */
    private void findFlowingOutlets(FluidMap map, int group, long salt) {
        RimPieces outlets = rims.outlets;
        int surface = rims.tops.highestLevel(group);
        double greatestHead = head(surface, outlets.lowestLevel(group));
        double leastFlow = Math.min(MAX_SHALLOW_OUTLET_FLOW, SHALLOW_FLOW / greatestHead);
        double share = Math.min(1, LARGE_HEAD / greatestHead) * map.fluid.flow();
        flowing.clear();
        for (int piece = outlets.first(group); piece != RimPieces.END; piece = outlets.next(piece)) {
            long origin = outlets.origin(piece);
            double head = head(surface, RimCell.level(origin));
            if (head > 0) {
                Heading side = RimCell.side(origin);
                double expected = Math.max(leastFlow, Math.sqrt(head) * FLOW_PER_ROOT_OF_HEAD)
                        * (side == Heading.NONE ? UPWARD_SHARE : 1)
                        * share
                        * Levelling.PERIOD;
                for (long rest = outlets.cells(piece); rest != 0; rest &= rest - 1) {
                    long place = origin + Strips.first(rest);
                    long random = RimCell.randomFor(place, salt);
                    // A random fraction rounds the number up or down, so that its mean is right.
                    for (int cell = (int) (expected + (random & 0xffffffffL) * 0x1.0p-32); cell > 0; cell--) {
                        flowing.add(RimCell.inverted(RimCell.withRandomBits(place, random)));
                    }
                }
            }
        }
        flowing.sort(0, flowing.size());
    }

    /**
     * Returns how many later entries of {@link #flowing} name the same outlet as this one. A cell may fly that much
     * further from the outlet, to leave room for the cells that follow it.
     */
    private int followersOf(int rank) {
        int last = rank;
        while (last + 1 < flowing.size() && flowing.get(last + 1) == flowing.get(rank)) {
            last++;
        }
        return last - rank;
    }
}
