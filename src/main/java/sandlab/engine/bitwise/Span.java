package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Strips;

/**
 * A range of rows in one strip column, with the basic operations on masks. A <em>mask</em> holds a yes or no for each
 * cell of a strip column: it is an array with one long for each row. An operation writes only the span's rows. Most
 * operations put their result in the mask {@code into}, and also return it.
 *
 * <p>The loops over a span's rows have few operations, and use one index for all their arrays. Java's just-in-time
 * compiler can then turn them into vector instructions, which compute several rows at once. To read the row above or
 * below, {@link #shift} it into a mask first.
 */
final class Span {
    /** The mask that contains no cell. It must never be written to. */
    static final long[] NONE = new long[BitPlanes.rowCount(CellStore.MAX_SIDE)];

    /** The mask that contains every cell. It must never be written to. */
    static final long[] ALL = NONE.clone();

    static {
        Arrays.fill(ALL, -1L);
    }

    /**
     * The number of rows in a <em>block</em>. Most spans start and end at a multiple of it. A compiled loop has a slow
     * part for the last rows, which do not fill a vector. If that part always has the same length, the processor
     * predicts its end. That saves more time than the extra rows cost.
     */
    private static final int BLOCK_ROWS = 16;

    /** The index of the strip column, as {@link BitPlanes#column} gives it. */
    int column;

    /**
     * The index in a mask of the span's first row. It is not a y, because the guard rows come first. See {@link #y}.
     */
    int from;
    /** The index in a mask just after the span's last row. */
    int until;

    /** Sets this span to the rows from {@code top} to {@code bottom - 1}, in the strip column that contains x. */
    Span set(int x, int top, int bottom) {
        column = BitPlanes.column(x);
        from = BitPlanes.row(top);
        until = BitPlanes.row(bottom);
        return this;
    }

    /** Sets this span to another, moved down by {@code dy} rows and with {@code margin} more rows at each end. */
    Span set(Span other, int dy, int margin) {
        column = other.column;
        from = other.from + dy - margin;
        until = other.until + dy + margin;
        return this;
    }

    /** Sets this span to all the rows of a strip column, with its guards. */
    Span setWhole(int wholeColumn, int worldHeight) {
        column = wholeColumn;
        from = 0;
        until = BitPlanes.rowCount(worldHeight);
        return this;
    }

    /** Grows this span to include the rows of another, which must not be empty. */
    void include(Span other) {
        boolean wasEmpty = isEmpty();
        from = wasEmpty ? other.from : Math.min(from, other.from);
        until = wasEmpty ? other.until : Math.max(until, other.until);
    }

    /** Sets this span to no rows, in the strip column of another. */
    Span setEmpty(Span other) {
        set(other, 0, 0).until = from;
        return this;
    }

    /** Removes the rows that are not in an area. */
    Span keepInside(Rect area) {
        from = Math.max(from, BitPlanes.row(area.y()));
        until = Math.max(from, Math.min(until, BitPlanes.row(area.bottom())));
        return this;
    }

    boolean isEmpty() {
        return from >= until;
    }

    /** Returns the x of the first cell in the span's strips. */
    int x() {
        return (column - BitPlanes.column(0)) * Strips.LENGTH;
    }

    /** Returns the y in the world of a row's index in a mask. */
    static int y(int row) {
        return row - BitPlanes.row(0);
    }

    /**
     * Returns a strip in which each cell has the bit of its left neighbour. The first cell gets the last bit of
     * {@code west}, which is the strip on the left. With strips of four cells:
     *
     * <pre>
     *   west       own        result
     *   a b c d    e f g h    d e f g
     * </pre>
     */
    static long left(long west, long own) {
        return own << 1 | west >>> 63;
    }

    /**
     * Returns a strip in which each cell has the bit of its right neighbour. The last cell gets the first bit of
     * {@code east}, which is the strip on the right.
     */
    static long right(long own, long east) {
        return own >>> 1 | east << 63;
    }

    /**
     * Returns 64 neighbouring cells from two strips that lie side by side. With strips of four cells:
     *
     * <pre>
     *   left       right      dx = 1     dx = -1
     *   a b c d    e f g h    b c d e    d e f g
     * </pre>
     *
     * If {@code dx} is positive, the result starts {@code dx} cells after the start of the left strip. If it is
     * negative, the result starts that far before the start of the right strip. For two different strips, it must not
     * be 0.
     */
    static long between(long left, long right, int dx) {
        return left >>> dx | right << -dx;
    }

    long[] between(long[] left, long[] right, int dx, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = between(left[i], right[i], dx);
        }
        return into;
    }

    /** The bits that are 1 in at least two of three strips. In binary addition, this is the carry. */
    static long majority(long one, long other, long third) {
        return (one & other) | (third & (one | other));
    }

    /** Copies to each row what the source has {@code dy} rows further down. */
    long[] shift(long[] source, int dy, long[] into) {
        System.arraycopy(source, from + dy, into, from, until - from);
        return into;
    }

    /**
     * Returns a mask in which each row has what the source has {@code dy} rows further down. If there is nothing to
     * move, the result is the source itself, and not {@code into}.
     */
    long[] shifted(long[] source, int dy, long[] into) {
        return source == NONE || dy == 0 ? source : shift(source, dy, into);
    }

    long[] copy(long[] source, long[] into) {
        return shift(source, 0, into);
    }

    long[] clear(long[] mask) {
        return copy(NONE, mask);
    }

    /** Clears the rows of this span that are not in another. */
    void clearOutside(Span kept, long[] mask) {
        clearRows(mask, from, Math.min(until, kept.from));
        clearRows(mask, Math.max(from, kept.until), until);
    }

    static void clearRows(long[] mask, int from, int until) {
        if (from < until) {
            System.arraycopy(NONE, 0, mask, from, until - from);
        }
    }

    long[] and(long[] one, long[] other, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = one[i] & other[i];
        }
        return into;
    }

    long[] and(long[] mask, long strip, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = mask[i] & strip;
        }
        return into;
    }

    long[] andNot(long[] one, long[] other, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = one[i] & ~other[i];
        }
        return into;
    }

    long[] or(long[] one, long[] other, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = one[i] | other[i];
        }
        return into;
    }

    /**
     * Returns the cells that are in either of two masks. It does no work if a mask is {@link #NONE}, so the result may
     * be one of the two masks, and not {@code into}.
     */
    long[] union(long[] one, long[] other, long[] into) {
        return one == NONE ? other : other == NONE ? one : or(one, other, into);
    }

    /**
     * Returns the cells that are in any of three masks. It skips masks that are {@link #NONE}, so the result may be one
     * of the three masks, and not {@code into}.
     */
    long[] union(long[] one, long[] other, long[] third, long[] into) {
        if (one == NONE || other == NONE || third == NONE) {
            return union(union(one, other, into), third, into);
        }
        for (int i = from; i < until; i++) {
            into[i] = one[i] | other[i] | third[i];
        }
        return into;
    }

    /**
     * Returns the cells that are in both masks. It does no work if a mask is {@link #NONE} or {@link #ALL}, so the
     * result may be one of the two masks, and not {@code into}.
     */
    long[] intersection(long[] one, long[] other, long[] into) {
        return one == NONE || other == ALL ? one : other == NONE || one == ALL ? other : and(one, other, into);
    }

    /**
     * Returns the cells of the first mask that are not in the second. It does no work if the answer follows from
     * {@link #NONE} or {@link #ALL}, so the result may be the first mask or {@link #NONE}, and not {@code into}.
     */
    long[] difference(long[] one, long[] other, long[] into) {
        return one == NONE || other == NONE ? one : other == ALL ? NONE : andNot(one, other, into);
    }

    long[] xor(long[] one, long[] other, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = one[i] ^ other[i];
        }
        return into;
    }

    /**
     * Returns the cells whose number is equal to {@code number}. The cells' numbers are given by the first
     * {@code bitCount} masks, one for each bit, lowest first.
     */
    long[] withNumber(int number, long[][] bits, int bitCount, long[] into) {
        long[] cells = ALL;
        for (int bit = 0; bit < bitCount; bit++) {
            cells = ((number >> bit) & 1) == 1
                    ? intersection(cells, bits[bit], into)
                    : difference(cells, bits[bit], into);
        }
        return cells;
    }

    /** Copies the bits of {@code source} into {@code mask}, but only at the given cells. */
    void replace(long[] mask, long[] cells, long[] source) {
        for (int i = from; i < until; i++) {
            mask[i] ^= (mask[i] ^ source[i]) & cells[i];
        }
    }

    void orIntersection(long[] one, long[] other, long[] to) {
        for (int i = from; i < until; i++) {
            to[i] |= one[i] & other[i];
        }
    }

    /** How many cells a mask has. */
    int count(long[] mask) {
        int count = 0;
        for (int i = from; i < until; i++) {
            count += Long.bitCount(mask[i]);
        }
        return count;
    }

    /** Grows the span to whole {@linkplain #BLOCK_ROWS blocks}, but not beyond the bottom of an area. */
    Span roundUp(Rect area) {
        from = blockStart(from);
        until = Math.min(blockStart(until - 1) + BLOCK_ROWS, BitPlanes.row(area.bottom()));
        return this;
    }

    private static int blockStart(int row) {
        return BitPlanes.row(y(row) & -BLOCK_ROWS);
    }

    /**
     * Shrinks this span to the part in which a mask has cells. It removes empty {@linkplain #BLOCK_ROWS blocks} from
     * both ends, so a few empty rows may stay. Returns whether any row is left.
     */
    boolean trim(long[] mask) {
        int first = mask == NONE ? until : from;
        int end = until;
        while (first < end && unionOfRows(mask, first, Math.min(end, blockStart(first) + BLOCK_ROWS)) == 0) {
            first = Math.min(end, blockStart(first) + BLOCK_ROWS);
        }
        while (first < end && unionOfRows(mask, Math.max(first, blockStart(end - 1)), end) == 0) {
            end = Math.max(first, blockStart(end - 1));
        }
        from = first;
        until = end;
        return first < end;
    }

    /** Returns the OR of some rows of a mask: a bit is 1 if it is 1 in any of those rows. */
    static long unionOfRows(long[] mask, int from, int until) {
        long union = 0;
        int row = from;
        for (; row + 8 <= until; row += 8) {
            union |= unionOfEight(mask, row);
        }
        for (; row < until; row++) {
            union |= mask[row];
        }
        return union;
    }

    private static long unionOfEight(long[] mask, int row) {
        return mask[row]
                | mask[row + 1]
                | mask[row + 2]
                | mask[row + 3]
                | mask[row + 4]
                | mask[row + 5]
                | mask[row + 6]
                | mask[row + 7];
    }

    /** Trims the span to a mask, and grows the box to include the mask's cells. */
    void includeIn(long[] mask, BoundingBox box) {
        if (!trim(mask)) {
            return;
        }
        int first = from;
        int last = until - 1;
        while (mask[first] == 0) {
            first++;
        }
        while (mask[last] == 0) {
            last--;
        }
        long any = 0;
        // When the first and last cells of the strip have both been seen, no other row can widen the box.
        for (int row = from; row < until && (any & any >>> 63) == 0; row += 32) {
            any |= unionOfRows(mask, row, Math.min(row + 32, until));
        }
        box.includeStrip(x(), y(first), any);
        box.includeStrip(x(), y(last), any);
    }

    /** Visits the cells of a mask in the span's rows. */
    void forEachCell(long[] mask, Region.CellAction action) {
        for (int row = from; row < until; row++) {
            for (long rest = mask[row]; rest != 0; rest &= rest - 1) {
                action.at(x() + Strips.first(rest), y(row));
            }
        }
    }
}
