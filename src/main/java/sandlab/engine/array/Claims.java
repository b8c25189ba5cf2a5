package sandlab.engine.array;

import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.rule.Intent;

/**
 * Stores the move that each cell wants to make in this step, and chooses the winner if several claim one place.
 *
 * <p>A cell that wants to move accepts no claim, and any other cell accepts at most one. So no two winning swaps share
 * a cell: no grain is lost or doubled, and the order of the swaps does not matter.
 *
 * <p>Each of the eight moves is one bit of a byte, in the order of {@link Intent}. All the claims on one cell therefore
 * fit in a byte too, and its lowest bit is the strongest claim.
 */
final class Claims {

    private static final int FIRST_MOVE = Intent.FALL.ordinal();

    // The moves that end on a target, for the three cells above it, beside it and below it, from left to right.
    private static final int FROM_ABOVE = row(Intent.SLIDE_RIGHT, Intent.FALL, Intent.SLIDE_LEFT);
    private static final int FROM_BESIDE = row(Intent.FLOW_RIGHT, Intent.REST, Intent.FLOW_LEFT);
    private static final int FROM_BELOW = row(Intent.CLIMB_RIGHT, Intent.RISE, Intent.CLIMB_LEFT);

    private static final int LEFTWARD = bit(Intent.SLIDE_LEFT) | bit(Intent.CLIMB_LEFT) | bit(Intent.FLOW_LEFT);

    private final Topology topology;
    private final int stride;
    private final byte[] moves;
    private final int[] offsets = new int[256];

    Claims(CellArrays cells, Topology topology) {
        this.topology = topology;
        stride = cells.stride();
        moves = new byte[cells.indexCount() + Integer.BYTES];
        for (Intent intent : Intent.values()) {
            offsets[bit(intent)] = intent.dy() * stride + intent.dx();
        }
    }

    /** The bit of a move. */
    static int bit(Intent intent) {
        return bit(intent.ordinal());
    }

    private static int bit(int intent) {
        return 1 << intent >> FIRST_MOVE;
    }

    private static int row(Intent left, Intent middle, Intent right) {
        return bit(left) | bit(middle) << 8 | bit(right) << 16;
    }

    void withdraw(int index) {
        moves[index] = 0;
    }

    void declare(int index, int intent) {
        moves[index] = (byte) bit(intent);
    }

    void copy(int from, int to) {
        moves[to] = moves[from];
    }

    /** The bit of the move that a cell declared, or 0. */
    int moveAt(int index) {
        return moves[index] & 0xff;
    }

    /** The number to add to a cell's index to get the index of the move's target. */
    int offset(int move) {
        return offsets[move];
    }

    /** The intent of a move's bit. If several bits are set, the lowest counts. */
    static Intent intent(int move) {
        return Intent.of(FIRST_MOVE + Integer.numberOfTrailingZeros(move));
    }

    /**
     * The cells of a set that win their claims. The set's strip starts at (start, y), which has index {@code origin}.
     */
    long winners(int origin, int start, int y, long set, Dice dice) {
        long winners = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int x = Strips.first(rest);
            int move = moveAt(origin + x);
            int claims = acceptableClaimsOn(origin + x + offsets[move]);
            int best = Integer.lowestOneBit(claims);
            int rightwardTwin = (best & LEFTWARD) << 1;
            if ((claims & rightwardTwin) != 0 && (move & (best | rightwardTwin)) != 0) {
                // A tie is decided by the coin of the cell that moves left. It is two cells to the right of its rival.
                boolean leftward =
                        dice.fairCoin(Purpose.CLAIM, topology.x(start + x + (move == best ? 0 : 2)), topology.y(y));
                best = leftward ? best : rightwardTwin;
            }
            winners |= (long) Integer.bitCount(move & best) << x;
        }
        return winners;
    }

    /** The same for cells that want to fall. No claim is stronger, so they win unless their target wants to move too. */
    long winningFalls(int origin, long set) {
        long winners = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            winners |= rest & -rest & (moveAt(origin + stride + Strips.first(rest)) - 1) >> 31;
        }
        return winners;
    }

    private int acceptableClaimsOn(int target) {
        int claims = (FourBytes.read(moves, target - stride - 1) & FROM_ABOVE)
                | (FourBytes.read(moves, target - 1) & FROM_BESIDE)
                | (FourBytes.read(moves, target + stride - 1) & FROM_BELOW);
        int allIfTargetStays = (moveAt(target) - 1) >> 31;
        return (claims | claims >> 8 | claims >> 16) & 0xff & allIfTargetStays;
    }
}
