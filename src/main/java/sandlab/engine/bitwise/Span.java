package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.BoundingBox;
import sandlab.grid.Strips;

/**
 * Some rows of one column, and the plain operations on masks over them. A <em>mask</em> is an array with a long for
 * each row of the world, like a column of a plane; only the span's rows of it mean anything.
 *
 * <p>Every loop in this package is short and uses one index for all its arrays, because that is the form which the
 * compiler turns into vector instructions. A neighbour above or below is therefore fetched by a {@link #shift}.
 */
public final class Span {
    /** Which column of the planes. */
    int column;

    int from;
    int until;

    /** Moves to the rows from top up to bottom of the strips that start at x. */
    public Span set(int x, int top, int bottom) {
        column = BitPlanes.column(x);
        from = BitPlanes.row(top);
        until = BitPlanes.row(bottom);
        return this;
    }

    /** Moves to another span's column, with its rows moved by {@code dy} and so many more at each end. */
    Span set(Span other, int dy, int margin) {
        column = other.column;
        from = other.from + dy - margin;
        until = other.until + dy + margin;
        return this;
    }

    int x() {
        return (column - BitPlanes.column(0)) * Strips.LENGTH;
    }

    static int y(int row) {
        return row - BitPlanes.row(0);
    }

    /** Each cell's left neighbour, given the strip to the west and the cell's own. */
    static long left(long west, long own) {
        return own << 1 | west >>> 63;
    }

    static long right(long own, long east) {
        return own >>> 1 | east << 63;
    }

    /** Gives each row what the source has {@code dy} rows further down. */
    long[] shift(long[] source, int dy, long[] into) {
        System.arraycopy(source, from + dy, into, from, until - from);
        return into;
    }

    long[] fill(long[] into, long strip) {
        Arrays.fill(into, from, until, strip);
        return into;
    }

    long[] and(long[] one, long[] other, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = one[i] & other[i];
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

    long[] xor(long[] one, long[] other, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = one[i] ^ other[i];
        }
        return into;
    }

    void orIntersection(long[] one, long[] other, long[] to) {
        for (int i = from; i < until; i++) {
            to[i] |= one[i] & other[i];
        }
    }

    /** The cells of a mask whose left neighbour is not in another, which is given for this column and the next. */
    long[] unlessOnLeft(long[] mask, long[] west, long[] own, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = mask[i] & ~left(west[i], own[i]);
        }
        return into;
    }

    long[] unlessOnRight(long[] mask, long[] own, long[] east, long[] into) {
        for (int i = from; i < until; i++) {
            into[i] = mask[i] & ~right(own[i], east[i]);
        }
        return into;
    }

    /** Drops the rows at either end in which the mask is empty, and says whether any are left. */
    boolean trim(long[] mask) {
        while (from < until && mask[from] == 0) {
            from++;
        }
        while (from < until && mask[until - 1] == 0) {
            until--;
        }
        return from < until;
    }

    /** Trims the span to a mask, and grows the box round the cells in it. */
    void includeIn(long[] mask, BoundingBox box) {
        if (!trim(mask)) {
            return;
        }
        long any = 0;
        // Once both ends of the strip are in, no further row can widen the box.
        for (int i = from; i < until && (any & Long.rotateRight(any, 63) & 1) == 0; i++) {
            any |= mask[i];
        }
        box.includeStrip(x(), y(from), any);
        box.includeStrip(x(), y(until - 1), any);
    }
}
