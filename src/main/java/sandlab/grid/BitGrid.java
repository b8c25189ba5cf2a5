package sandlab.grid;

/**
 * One bit for each cell of a world, stored as one long for each {@linkplain Strips strip}. The strips of one strip column
 * follow each other in memory. There is a border of one strip around the world, which starts empty.
 */
public final class BitGrid {
    private final int stripsInRow;
    private final int height;
    private final long[] strips;

    /** The index of the first strip of row 0, and the number to add to go to the next row. */
    private final int origin;

    private final int rowStep;

    public BitGrid(int width, int height) {
        this(Strips.count(width), height, new long[(Strips.count(width) + 2) * (height + 2)], height + 3, 1);
    }

    private BitGrid(int stripsInRow, int height, long[] strips, int origin, int rowStep) {
        this.stripsInRow = stripsInRow;
        this.height = height;
        this.strips = strips;
        this.origin = origin;
        this.rowStep = rowStep;
    }

    /** A view of these bits in which the last row is the first. A change to the view changes this grid too. */
    public BitGrid upsideDown() {
        return new BitGrid(stripsInRow, height, strips, index(0, height - 1), -rowStep);
    }

    /** The place of a strip in {@link #strips}. It is the same in all grids of one size that are the same way up. */
    public int index(int column, int y) {
        return origin + column * columnStep() + y * rowStep;
    }

    /** The number to add to an index to go one row down. */
    public int rowStep() {
        return rowStep;
    }

    /** The number to add to an index to go one strip to the right. */
    public int columnStep() {
        return height + 2;
    }

    /** All the strips, for loops that must be quick. */
    public long[] strips() {
        return strips;
    }

    /** The bits of one strip. {@code column} counts strips from the left, not cells. */
    public long strip(int column, int y) {
        return strips[index(column, y)];
    }

    public void setStrip(int column, int y, long set) {
        strips[index(column, y)] = set;
    }

    /** Copies strips from an array to some rows of a strip column. The grid must not be upside down. */
    public void setStrips(int column, int top, int bottom, long[] source, int first) {
        System.arraycopy(source, first, strips, index(column, top), bottom - top);
    }

    public boolean get(int x, int y) {
        return Strips.bit(strip(x >> 6, y), x) == 1;
    }

    /** The bits of the 64 cells that start at (x, y), for any x and y. Cells outside the world are 0. */
    public long bitsFrom(int x, int y) {
        return stripOrNone(x >> 6, y) >>> x | stripOrNone((x >> 6) + 1, y) << 1 << (63 - (x & 63));
    }

    private long stripOrNone(int column, int y) {
        return column >= 0 && column < stripsInRow && y >= 0 && y < height ? strip(column, y) : 0;
    }

    public void set(int x, int y, boolean value) {
        if (get(x, y) != value) {
            flip(x, y);
        }
    }

    /** Sets the cells of row y from {@code left} to {@code right - 1}. */
    public void setRun(int left, int right, int y, boolean value) {
        for (int start = Strips.start(left); start < right; start += Strips.LENGTH) {
            long run = Strips.span(start, left, right);
            setStrip(start >> 6, y, value ? strip(start >> 6, y) | run : strip(start >> 6, y) & ~run);
        }
    }

    public void flip(int x, int y) {
        strips[index(x >> 6, y)] ^= 1L << x;
    }
}
