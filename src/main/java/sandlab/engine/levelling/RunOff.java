package sandlab.engine.levelling;

import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.Cell;
import sandlab.grid.CellReader;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.LongList;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;

/**
 * Drains the last sheet of liquid from a ledge. That sheet is one cell deep, so it has no pressure.
 *
 * <pre>
 *   # f f f e . . .      e  the end of the sheet
 *   # # # # # # # d      f  its followers
 *                        d  the drop
 * </pre>
 *
 * <p>A <em>drop</em> is a place where liquid can fall, or leave by an open edge. If an end of the sheet can flow to a
 * drop, that cell gets a heading towards it. One cell in a {@linkplain Levelling#PERIOD period} would be too few. So up
 * to three cells behind it, its <em>followers</em>, are carried straight to the drop.
 */
final class RunOff {
    private static final int NO_DROP = Integer.MAX_VALUE;

    private final FluidMap map;
    private final CellReader cells;

    private final Transfers transfers;

    /** Two {@link RimCell}s for each follower: the follower itself, and the drop to which it is carried. */
    private final LongList followers = new LongList();

    RunOff(FluidMap map, CellReader cells, Transfers transfers) {
        this.transfers = transfers;
        this.map = map;
        this.cells = cells;
    }

    /**
     * Gives a heading to each top that has none and can flow to a drop, and notes its followers. Returns whether any
     * cell got a heading.
     */
    boolean start(Pools pools, Dice dice, BatchWriter writer) {
        followers.clear();
        boolean started = false;
        for (int strip = 0; strip < pools.topStripCount(); strip++) {
            int start = Place.x(pools.topStripPlace(strip));
            int y = Place.y(pools.topStripPlace(strip));
            long canGoLeft = pools.topsIn(strip) & map.withOpenSide(start >> 6, y, Heading.LEFT);
            long canGoRight = pools.topsIn(strip) & map.withOpenSide(start >> 6, y, Heading.RIGHT);
            for (long rest = cells.withoutHeading(start, map.flip(y), canGoLeft | canGoRight);
                    rest != 0;
                    rest &= rest - 1) {
                int x = start + Strips.first(rest);

                int toLeft = Strips.bit(canGoLeft, x) == 1 ? distanceToDrop(x, y, Heading.LEFT) : NO_DROP;
                int toRight = Strips.bit(canGoRight, x) == 1 ? distanceToDrop(x, y, Heading.RIGHT) : NO_DROP;
                if (Math.min(toLeft, toRight) != NO_DROP) {
                    boolean goesRight =
                            toRight < toLeft || (toRight == toLeft && dice.fairCoin(Purpose.LEVEL, x, map.flip(y)));
                    int cell = cells.get(x, map.flip(y));
                    Heading side = goesRight ? Heading.RIGHT : Heading.LEFT;
                    writer.set(x, map.flip(y), Cell.withHeading(cell, side));
                    findFollowers(x, y, side, Math.min(toLeft, toRight));
                    started = true;
                }
            }
        }
        return started;
    }

    boolean hasFollowers() {
        return followers.size() > 0;
    }

    /**
     * Carries the followers that {@link #start} has found to their drops. The maps of all fluids must be up to date.
     */
    void carryFollowers(BatchWriter writer, MoveListener listener) {
        for (int i = 0; i < followers.size(); i += 2) {
            transfers.carry(map, followers.get(i), followers.get(i + 1), Levelling.PERIOD, writer, listener);
        }
    }

    private void findFollowers(int end, int y, Heading side, int distance) {
        int drop = end + distance * side.dx();
        long outlet = map.isInside(drop) ? RimCell.of(drop, y + 1, side, 0) : RimCell.of(drop - side.dx(), y, side, 0);
        int x = end - side.dx();
        for (int left = Levelling.PERIOD - 1; left > 0 && isInLastLayer(x, y); left--, x -= side.dx()) {
            followers.add(RimCell.of(x, y, Heading.NONE, 0));
            followers.add(outlet);
        }
    }

    private boolean isInLastLayer(int x, int y) {
        return map.filled.get(x, y) && map.open.get(x, y - 1) && !map.filled.get(x, y + 1) && !map.open.get(x, y + 1);
    }

    /**
     * Returns how many cells a top must flow to one side before it can fall or leave by an open edge. Returns
     * {@link #NO_DROP} if its way is blocked.
     */
    private int distanceToDrop(int from, int y, Heading side) {
        int x = from + side.dx();
        boolean left = side == Heading.LEFT;
        while (map.isInside(x)) {
            int start = Strips.start(x);
            long ahead = left ? Strips.span(start, 0, x + 1) : Strips.span(start, x, map.width);
            // A cell of the same liquid does not block the way, because it flows to the same drop. But a cell with no
            // open cell above it is never drained, so it does block. Otherwise a cell could flow back and forth
            // between two such cells for ever.
            long flowing = map.filled.strip(x >> 6, y) & map.openAbove(x >> 6, y);
            long passable = map.open.strip(x >> 6, y) | flowing;
            long endsOfFloor = ahead & (~passable | map.openBelow(x >> 6, y));
            if (endsOfFloor != 0) {
                int end = start + (left ? Strips.last(endsOfFloor) : Strips.first(endsOfFloor));
                return Strips.bit(passable, end) == 1 ? Math.abs(end - from) : NO_DROP;
            }
            x = left ? start - 1 : Math.min(map.width, start + Strips.LENGTH);
        }
        return map.isBeyondOpenEdge(x) ? Math.abs(x - from) : NO_DROP;
    }
}
