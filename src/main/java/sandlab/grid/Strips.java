package sandlab.grid;

/**
 * A strip is 64 cells of one row, starting at a multiple of 64. A set of its cells is a long in which cell x has bit
 * {@code x & 63}; that is also the bit that Java's {@code 1L << x} picks. The usual loop over such a set is
 *
 * <pre>for (long rest = set; rest != 0; rest &amp;= rest - 1) { int x = start + Strips.first(rest); ... }</pre>
 */
public final class Strips {
    public static final int LENGTH = Long.SIZE;

    private Strips() {}

    /** Where the strip that holds x starts. */
    public static int start(int x) {
        return x & -LENGTH;
    }

    /** How many strips a row of so many cells has. */
    public static int count(int width) {
        return (width + LENGTH - 1) / LENGTH;
    }

    /** The cells from left up to right, which must overlap the strip, that lie in the strip that starts there. */
    public static long span(int start, int left, int right) {
        return (-1L << Math.max(left, start)) & (-1L >>> -Math.min(right, start + LENGTH));
    }

    public static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    public static int last(long set) {
        return LENGTH - 1 - Long.numberOfLeadingZeros(set);
    }

    /** 1 if the set holds cell x, and 0 if not. */
    public static int bit(long set, int x) {
        return (int) (set >>> x) & 1;
    }
}
