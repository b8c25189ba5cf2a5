package sandlab.scenario;

import sandlab.grid.Rect;

/** The size of a world, in cells. */
public record WorldSize(int width, int height) {
    public static final int MAX_SIDE = 16_384;

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }
}
