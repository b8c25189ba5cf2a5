package sandlab.grid;

/**
 * A strip is 64 cells of one row, starting at a multiple of 64. The strips that lie above each other form a <em>strip
 * column</em>. A set of a strip's cells is stored in a long, where cell x is the bit {@code 1L << x}. (Java shifts by
 * {@code x & 63}.) This loop visits the cells of a set:
 *
 * <pre>for (long rest = set; rest != 0; rest &amp;= rest - 1) { int x = start + Strips.first(rest); ... }</pre>
 */
public final class Strips {
    public static final int LENGTH = Long.SIZE;

    private Strips() {}

    /** The x of the first cell of the strip that contains x. */
    public static int start(int x) {
        return x & -LENGTH;
    }

    /** The number of strips in a row of the given width. */
    public static int count(int width) {
        return (width + LENGTH - 1) / LENGTH;
    }

    /** The set of a strip's cells from {@code left} to {@code right - 1}. That range must overlap the strip. */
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
