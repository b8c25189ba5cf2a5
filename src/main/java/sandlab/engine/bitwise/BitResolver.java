package sandlab.engine.bitwise;

import sandlab.grid.Dice;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import static sandlab.engine.bitwise.BitPlanes.left;
import static sandlab.engine.bitwise.BitPlanes.right;

/**
 * {@link Claims} for 64 cells at once. Every mask here is seen from the cells that claim, so {@code left(plane, i + 1)}
 * says something about the target of a slide to the left.
 */
final class BitResolver {
    private final BitPlanes cells;
    private final IntentPlanes intents;

    BitResolver(BitPlanes cells, IntentPlanes intents) {
        this.cells = cells;
        this.intents = intents;
    }

    /** Puts into {@code won}, by row of the span, those of the moves that win. Says whether any do. */
    boolean resolve(IntentPlanes.Moves moves, int x, int top, int rows, Dice dice, IntentPlanes.Moves won) {
        int pitch = cells.pitch;
        int dy = moves.dy();
        int first = cells.index(x, top);
        boolean fluids = intents.cast().hasFluids();
        boolean gases = intents.cast().hasGases();
        long[] falls = intents.down.straight();
        long any = 0;
        for (int row = 0; row < rows; row++) {
            int index = first + row;
            int target = index + dy;
            long straight = moves.straight()[index];
            long leftward = moves.left()[index];
            long rightward = moves.right()[index];
            if (fluids) {
                straight &= ~(intents.moving[target] | (dy < 0 ? falls[target - 1] : 0));
            }
            if ((leftward | rightward) != 0) {
                long takenLeft = left(falls, target - 1, pitch);
                long takenRight = right(falls, target - 1, pitch);
                if (fluids) {
                    takenLeft |= left(intents.moving, target, pitch);
                    takenRight |= right(intents.moving, target, pitch);
                }
                if (gases) {
                    takenLeft |= left(intents.up.straight(), target + 1, pitch);
                    takenRight |= right(intents.up.straight(), target + 1, pitch);
                }
                if (dy <= 0) {
                    takenLeft |= diagonalsOntoLeft(intents.down, target - 1, pitch);
                    takenRight |= diagonalsOntoRight(intents.down, target - 1, pitch);
                }
                if (dy == 0 && gases) {
                    takenLeft |= diagonalsOntoLeft(intents.up, target + 1, pitch);
                    takenRight |= diagonalsOntoRight(intents.up, target + 1, pitch);
                }
                leftward &= ~takenLeft;
                rightward &= ~takenRight;
                long tiedLeftward = leftward & twoLeft(moves.right(), index, pitch);
                long tiedRightward = rightward & twoRight(moves.left(), index, pitch);
                if ((tiedLeftward | tiedRightward) != 0) {
                    int y = top + row + dy;
                    long favoursLeftward = claimCoins(dice, x, y);
                    long coinOnLeft = favoursLeftward << 1 | ((tiedLeftward & 1) == 0 ? 0 : claimCoins(dice, x - 1, y) >>> 63);
                    long coinOnRight = favoursLeftward >>> 1 | (tiedRightward >= 0 ? 0 : claimCoins(dice, x + Strips.LENGTH, y) << 63);
                    leftward &= ~tiedLeftward | coinOnLeft;
                    rightward &= ~(tiedRightward & coinOnRight);
                }
            }
            won.straight()[row] = straight;
            won.left()[row] = leftward;
            won.right()[row] = rightward;
            any |= straight | leftward | rightward;
        }
        return any != 0;
    }

    private static long claimCoins(Dice dice, int x, int y) {
        return Dice.fairCoins(dice.strip(x, y), Purpose.CLAIM);
    }

    /** The cells one column to whose left a diagonal move from the given row ends. */
    private static long diagonalsOntoLeft(IntentPlanes.Moves from, int index, int pitch) {
        return from.left()[index] | twoLeft(from.right(), index, pitch);
    }

    private static long diagonalsOntoRight(IntentPlanes.Moves from, int index, int pitch) {
        return from.right()[index] | twoRight(from.left(), index, pitch);
    }

    private static long twoLeft(long[] plane, int index, int pitch) {
        return plane[index] << 2 | plane[index - pitch] >>> 62;
    }

    private static long twoRight(long[] plane, int index, int pitch) {
        return plane[index] >>> 2 | plane[index + pitch] << 62;
    }
}
