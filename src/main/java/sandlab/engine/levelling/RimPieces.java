package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.grid.Heading;

/**
 * Stores either the tops or the outlets that {@link Rims} has found, with a linked list of pieces for each group. A
 * <em>piece</em> is a set of {@link RimCell}s in one strip that have the same level and side. So a flat surface needs
 * only one piece for 64 cells.
 */
final class RimPieces {
    static final int END = -1;

    /** Three longs for each piece: its {@link #origin}, its cells, and the piece that its group got before it. */
    private long[] pieces = new long[64];

    private int size;

    /** Three ints for each group: its newest piece, its highest level and its lowest level. */
    private int[] groups = {};

    void clear() {
        size = 0;
    }

    /** Starts a group with no pieces. */
    void clearGroup(int group) {
        if (3 * group >= groups.length) {
            groups = Arrays.copyOf(groups, 6 * (group + 1));
        }
        groups[3 * group] = END;
        groups[3 * group + 1] = Integer.MAX_VALUE;
        groups[3 * group + 2] = Integer.MIN_VALUE;
    }

    /** Adds a piece to a group. {@code set} holds its cells, in the strip that starts at (start, y). */
    void add(int group, int start, int y, long set, Heading side, int level) {
        if (size + 3 > pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * pieces.length);
        }
        long origin = RimCell.of(start, y, side, level);
        pieces[size] = origin;
        pieces[size + 1] = set;
        pieces[size + 2] = first(group);
        groups[3 * group] = size;
        groups[3 * group + 1] = Math.min(highestLevel(group), RimCell.level(origin));
        groups[3 * group + 2] = Math.max(lowestLevel(group), RimCell.level(origin));
        size += 3;
    }

    /** The level of a group's highest cell, or {@code MAX_VALUE} if it has none. */
    int highestLevel(int group) {
        return groups[3 * group + 1];
    }

    /** The level of a group's lowest cell, or {@code MIN_VALUE} if it has none. */
    int lowestLevel(int group) {
        return groups[3 * group + 2];
    }

    /** The first piece of a group's list, or {@link #END}. The list goes roughly from the top row down. */
    int first(int group) {
        return groups[3 * group];
    }

    /** Returns the piece that follows this one in its group's list, or {@link #END}. */
    int next(int piece) {
        return (int) pieces[piece + 2];
    }

    /**
     * Returns the <em>origin</em> of a piece: a {@link RimCell} with the piece's level and side, at the first cell of
     * its strip. Adding n to it gives the rim cell for bit n of {@link #cells}.
     */
    long origin(int piece) {
        return pieces[piece];
    }

    long cells(int piece) {
        return pieces[piece + 1];
    }
}
