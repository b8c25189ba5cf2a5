package sandlab.grid;

/** A bit for each cell of a world, a long for each of its {@link Strips}. */
public final class BitGrid {
    private final int stripsInRow;
    private final long[] strips;

    public BitGrid(int width, int height) {
        stripsInRow = Strips.count(width);
        strips = new long[stripsInRow * height];
    }

    /** The strip with the given number, counted from the left. */
    public long strip(int column, int y) {
        return strips[y * stripsInRow + column];
    }

    public void setStrip(int column, int y, long set) {
        strips[y * stripsInRow + column] = set;
    }

    public boolean isRowEmpty(int y) {
        for (int column = 0; column < stripsInRow; column++) {
            if (strip(column, y) != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean get(int x, int y) {
        return Strips.bit(strip(x >> 6, y), x) == 1;
    }

    public void flip(int x, int y) {
        strips[y * stripsInRow + (x >> 6)] ^= 1L << x;
    }
}
