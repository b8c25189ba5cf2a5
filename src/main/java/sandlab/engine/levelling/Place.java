package sandlab.engine.levelling;

import sandlab.grid.Point;

/**
 * Packs the x and y of a cell into one long, which is called a <em>place</em>. Levelling handles many places in each
 * step, and an object for each would keep the garbage collector busy.
 */
final class Place {
    static final long NONE = Long.MIN_VALUE;

    private Place() {}

    static long of(int x, int y) {
        return (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
    }

    static int x(long place) {
        return (int) place;
    }

    static int y(long place) {
        return (int) (place >> Integer.SIZE);
    }

    static Point toPoint(long place) {
        return new Point(x(place), y(place));
    }
}
