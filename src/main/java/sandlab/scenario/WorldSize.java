package sandlab.scenario;

import sandlab.grid.CellStore;
import sandlab.grid.Rect;

/** The size of a world, in cells. */
public record WorldSize(int width, int height) {
    public static final int MAX_SIDE = CellStore.MAX_SIDE;

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }
}
