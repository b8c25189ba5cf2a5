package sandlab.scenario;

import sandlab.grid.CellStore;
import sandlab.grid.Rect;

/** The size of a world, in cells. */
public record WorldSize(int width, int height) {
    public static final int MAX_SIDE = CellStore.MAX_SIDE;

    /** A larger world would use up the memory of a browser's tab, which then closes with no message. */
    public static final int MAX_CELLS_IN_BROWSER = 4096 * 4096;

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }
}
