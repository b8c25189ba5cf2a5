package sandlab.engine.bitwise;

import java.util.stream.Stream;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.BoundingBox;
import sandlab.grid.Heading;
import sandlab.grid.Rect;
import sandlab.grid.Topology;

/**
 * Makes the winning moves: it swaps each winner with its target, one plane at a time. To swap two bits, it flips both
 * if they differ. No two swaps share a cell, so their order does not matter. Each thread has its own committer.
 *
 * <p>It does not matter which of the two cells wanted a swap. For example, a fall of the upper cell and a rise of the
 * lower cell are the same swap. So the eight moves are only four kinds of swap, each between a cell A and a cell B:
 *
 * <pre>
 *   upright    rightDown    leftDown    level
 *      A         A .          . A
 *      B         . B          B .        A B
 * </pre>
 *
 * Each kind has a mask. In it, the bit of a swap has the x of cell A, and is in the row of cell B. The few moves that
 * leave the strip column are made by {@link CrossingMoves}.
 */
final class BitCommitter {
    /** Moves are reported for this many rows at a time, so that the rows which nobody watches can be left out. */
    private static final int REPORTED_ROWS = 16;

    final CrossingMoves crossings;

    private final BitPlanes cells;
    private final IntentPlanes intents;
    private final BitResolver winners;
    private final MoveReports reports;
    private final Span sources = new Span();

    /** The rows in which cell B of a swap can lie. */
    private final Span rows = new Span();

    private final Span some = new Span();
    private final Span above = new Span();

    private long[] upright = Span.NONE;
    private long[] rightDown = Span.NONE;
    private long[] leftDown = Span.NONE;
    private long[] level = Span.NONE;

    /** Room for the four masks of swaps. */
    private final long[][] storage;

    private final long[] scratch;

    BitCommitter(BitPlanes cells, IntentPlanes intents, Topology topology, MoveReports reports) {
        this.cells = cells;
        this.intents = intents;
        this.reports = reports;
        winners = new BitResolver(cells, intents);
        crossings = new CrossingMoves(cells, topology, winners);
        storage = Stream.generate(cells::newMask).limit(4).toArray(long[][]::new);
        scratch = cells.newMask();
    }

    /** Picks the winners among the moves of a stack's restless cells, and makes their moves. */
    void commit(TileStack stack) {
        winners.resolve(stack, stack.restlessRows(sources));
        for (int top = stack.restless.top; reports.isWatched() && top < stack.restless.bottom; top += REPORTED_ROWS) {
            int bottom = Math.min(top + REPORTED_ROWS, stack.restless.bottom);
            report(Rect.between(stack.restless.left, top, stack.restless.right, bottom));
        }
        if ((intents.usedBy(stack) & IntentPlanes.Plane.GETS_HEADING.bit()) != 0) {
            setHeadings();
        }
        crossings.commit(stack.restless);
        findSwaps();
        long[][] planes = cells.planesOf(rows.column);
        for (int plane = 0, used = cells.planesIn(rows.column); plane < used; plane++) {
            // Solids never move. And where a plane is empty, swapping changes nothing.
            if (plane != cells.rankPlanes() - 1
                    && some.set(winners.targets, 0, 0).trim(planes[plane])) {
                some.from = Math.max(some.from, rows.from);
                some.until = Math.min(some.until + 1, rows.until);
                swap(planes[plane]);
            }
        }
    }

    private void report(Rect area) {
        if (reports.isWatched(BoundingBox.of(area))) {
            for (BitResolver.Winners moves : winners.all) {
                some.set(area.x(), area.y() + moves.dy, area.bottom() + moves.dy)
                        .forEachCell(moves.mask, (x, y) -> reports.beforeSwap(x, y - moves.dy, moves.dx, moves.dy));
            }
        }
    }

    /** Gives each fluid that is about to move its new heading. The swap then carries the heading to the target. */
    private void setHeadings() {
        long[] downwards = uniteAtSource(winners.fall, winners.slideLeft, winners.slideRight, storage[0]);
        long[] upwards = uniteAtSource(winners.rise, winners.climbLeft, winners.climbRight, storage[1]);
        long[] moves = sources.union(
                sources.union(downwards, upwards, scratch), winners.flowLeft.mask, winners.flowRight.mask, scratch);
        long[] getsHeading = intents.of(IntentPlanes.Plane.GETS_HEADING, sources.column);
        long[] toLeft = intents.of(IntentPlanes.Plane.HEADS_LEFT, sources.column);
        long[] headsLeft = cells.heading(Heading.LEFT, sources.column);
        long[] headsRight = cells.heading(Heading.RIGHT, sources.column);
        for (int i = sources.from; i < sources.until; i++) {
            long gets = moves[i] & getsHeading[i];
            long getsLeft = gets & toLeft[i];
            long stays = ~moves[i];
            headsLeft[i] = (headsLeft[i] & stays) | getsLeft;
            headsRight[i] = (headsRight[i] & stays) | (gets ^ getsLeft);
        }
    }

    /** Returns the cells that win any of three moves, with each bit in the row where its move starts. */
    private long[] uniteAtSource(
            BitResolver.Winners straight, BitResolver.Winners left, BitResolver.Winners right, long[] into) {
        return sources.shifted(winners.targets.union(straight.mask, left.mask, right.mask, into), straight.dy, into);
    }

    /** Turns the eight masks of winners into the four masks of swaps. */
    private void findSwaps() {
        rows.set(sources, 0, 0).until++;
        // A gas is cell B of its swaps, so its moves are shifted from the row of the target to its own.
        upright = rows.union(winners.fall.mask, rows.shifted(winners.rise.mask, -1, storage[0]), storage[0]);
        rightDown =
                addMoved(winners.slideRight.mask, rows.shifted(winners.climbLeft.mask, -1, storage[1]), -1, storage[1]);
        leftDown =
                addMoved(winners.slideLeft.mask, rows.shifted(winners.climbRight.mask, -1, storage[2]), 1, storage[2]);
        level = addMoved(winners.flowRight.mask, winners.flowLeft.mask, -1, storage[3]);
        storage[3][rows.from - 1] = 0;
    }

    /**
     * Unites the swaps that cell A wants with those that cell B wants. The bits of {@code wantedByB} have the x of cell
     * B, so they are first moved {@code dx} cells, to the x of cell A.
     */
    private long[] addMoved(long[] wantedByA, long[] wantedByB, int dx, long[] into) {
        if (wantedByB == Span.NONE) {
            return wantedByA;
        }
        // No move leaves the strip, so the rotation loses no bit and brings none in.
        for (int i = rows.from; i < rows.until; i++) {
            into[i] = wantedByA[i] | Span.between(wantedByB[i], wantedByB[i], -dx);
        }
        return into;
    }

    /** Makes all four kinds of swap in one plane. */
    private void swap(long[] plane) {
        flipLowerCells(plane, some.shift(plane, -1, scratch));
        scratch[some.until] = 0;
        above.set(some, 0, 0).from--;
        long[] flipsFromBelow = above.shift(scratch, 1, scratch);
        if (level == Span.NONE) {
            above.xor(plane, flipsFromBelow, plane);
        } else {
            flipUpperAndLevelCells(plane, flipsFromBelow);
        }
    }

    /**
     * Flips cell B of each swap between two rows, if its bit differs from that of cell A. {@code upper} starts as a
     * copy of the row above, and ends as the bits that must still be flipped in that row.
     */
    private void flipLowerCells(long[] plane, long[] upper) {
        for (int i = some.from; i < some.until; i++) {
            long a = upper[i];
            long b = plane[i];
            long flipsUpright = upright[i] & (a ^ b);
            long flipsRightDown = rightDown[i] & (a ^ b >>> 1);
            long flipsLeftDown = leftDown[i] & (a ^ b << 1);
            plane[i] = b ^ flipsUpright ^ flipsRightDown << 1 ^ flipsLeftDown >>> 1;
            upper[i] = flipsUpright ^ flipsRightDown ^ flipsLeftDown;
        }
    }

    private void flipUpperAndLevelCells(long[] plane, long[] flipsFromBelow) {
        for (int i = above.from; i < above.until; i++) {
            long flipsLevel = level[i] & (plane[i] ^ plane[i] >>> 1);
            plane[i] ^= flipsFromBelow[i] ^ flipsLevel ^ flipsLevel << 1;
        }
    }
}
