package sandlab.engine.bitwise;

import sandlab.grid.Dice;
import sandlab.grid.Heading;
import static sandlab.engine.bitwise.BitPlanes.left;
import static sandlab.engine.bitwise.BitPlanes.right;

/**
 * Swaps the winners with their targets, plane by plane. The swaps are disjoint, so they can be done in place, in any
 * order. They write to the columns on both sides, so two threads must keep two columns apart.
 */
public final class BitCommitter {
    private final BitPlanes cells;
    private final IntentPlanes intents;
    private final BitResolver resolver;
    private final IntentPlanes.Moves won =
            new IntentPlanes.Moves(0, new long[Window.MAX_ROWS], new long[Window.MAX_ROWS], new long[Window.MAX_ROWS]);

    public BitCommitter(BitPlanes cells, IntentPlanes intents) {
        this.cells = cells;
        this.intents = intents;
        resolver = new BitResolver(cells, intents);
    }

    /** Resolves and commits some rows of the column that starts at x. */
    public void commit(int x, int top, int rows, Dice dice) {
        commit(intents.down, x, top, rows, dice);
        if (intents.cast().hasGases()) {
            commit(intents.up, x, top, rows, dice);
        }
        if (intents.cast().hasFluids()) {
            commit(intents.level, x, top, rows, dice);
        }
    }

    private void commit(IntentPlanes.Moves moves, int x, int top, int rows, Dice dice) {
        if (!resolver.resolve(moves, x, top, rows, dice, won)) {
            return;
        }
        int first = cells.index(x, top);
        if (cells.hasHeadings()) {
            turn(cells.headingPlane(Heading.LEFT), intents.willHeadLeft, first, rows);
            turn(cells.headingPlane(Heading.RIGHT), intents.willHeadRight, first, rows);
        }
        for (long[] plane : cells.planes()) {
            swap(plane, first, rows, moves.dy());
        }
    }

    private void turn(long[] heading, long[] newHeading, int first, int rows) {
        for (int row = 0; row < rows; row++) {
            long winners = won.straight()[row] | won.left()[row] | won.right()[row];
            heading[first + row] ^= winners & (heading[first + row] ^ newHeading[first + row]);
        }
    }

    /** Two bits are swapped by flipping both where they differ. */
    private void swap(long[] plane, int first, int rows, int dy) {
        int pitch = cells.pitch;
        for (int row = 0; row < rows; row++) {
            int index = first + row;
            int target = index + dy;
            long own = plane[index];
            long straight = won.straight()[row] & (own ^ plane[target]);
            long leftward = won.left()[row] & (own ^ left(plane, target, pitch));
            long rightward = won.right()[row] & (own ^ right(plane, target, pitch));
            plane[index] = own ^ straight ^ leftward ^ rightward;
            plane[target] ^= straight ^ leftward >>> 1 ^ rightward << 1;
            plane[target - pitch] ^= leftward << 63;
            plane[target + pitch] ^= rightward >>> 63;
        }
    }
}
