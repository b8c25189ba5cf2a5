package sandlab.engine.kernel;

import sandlab.grid.LongList;

/** Packs a cell's position and a number into one long, so that a {@link LongList} can hold them. */
public final class PlacedNumber {
    private PlacedNumber() {}

    public static long pack(int x, int y, int number) {
        return (long) number << Integer.SIZE | y << Character.SIZE | x;
    }

    public static int x(long packed) {
        return (char) packed;
    }

    public static int y(long packed) {
        return (char) (packed >> Character.SIZE);
    }

    public static int number(long packed) {
        return (int) (packed >> Integer.SIZE);
    }
}
