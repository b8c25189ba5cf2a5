package sandlab.material;

import sandlab.math.PortableMath;

/**
 * A powder's <em>angle of repose</em>: the steepest slope on which its grains rest.
 *
 * <p>On a grid, a slope is a staircase. Its steps have whole sizes, but their mean can be any number. For 34°, a step is
 * on average 1.48 cells wide, so the rows take turns to have steps of 1 and 2 cells. Each row always has the same width,
 * so no coin decides whether a grain rests.
 *
 * <pre>
 *   34°: steps are 1 cell high,     56°: steps are 1 cell wide,
 *   and 1 or 2 cells wide           and 1 or 2 cells high
 *
 *   s . . . . .                     s . .
 *   s s s . . .                     s . .
 *   s s s s . .                     s s .
 *   s s s s s s                     s s s
 * </pre>
 *
 * @param meanHeight the mean height of a step, in 65,536ths of a cell. A whole number is the same on every platform
 * @param meanWidth the mean width of a step, in the same unit
 * @param originX with {@code originY}, the place in the world of the cell that the caller calls (0, 0)
 */
public record Repose(double degrees, int meanHeight, int meanWidth, int originX, int originY) {
    public static final int MIN_DEGREES = 12;
    public static final int MAX_DEGREES = 78;
    private static final int ONE_CELL = 1 << 16;

    /** The angle that the grid gives by itself. Every step is one cell high and one cell wide. */
    public static final Repose DIAGONAL = of(45);

    public static Repose of(double degrees) {
        double slope = PortableMath.tan(PortableMath.toRadians(degrees));
        return new Repose(degrees, atLeastOneCell(slope), atLeastOneCell(1 / slope), 0, 0);
    }

    /** Returns the same staircases, for a caller that counts its places from another cell. */
    public Repose countedFrom(int x, int y) {
        return isSteep() || isShallow() ? new Repose(degrees, meanHeight, meanWidth, x, y) : this;
    }

    private static int atLeastOneCell(double cells) {
        return (int) PortableMath.round(Math.max(1, cells) * ONE_CELL);
    }

    /** Whether the angle is over 45°. */
    public boolean isSteep() {
        return meanHeight > ONE_CELL;
    }

    /** Whether the angle is under 45°. */
    public boolean isShallow() {
        return meanWidth > ONE_CELL;
    }

    /** How deep the drop must be for a grain in column x to slide to one side. {@code dx} is -1 or 1. */
    public int dropNeeded(int x, int dx) {
        // The two grains beside one boundary between columns need the same drop, so both sides of a heap are alike.
        return stepSize(originX + (dx < 0 ? x : x + 1), meanHeight);
    }

    /** How many cells a grain in row y looks along its row, to find a drop that it can roll to. */
    public int lookAhead(int y) {
        return stepSize(originY + y, meanWidth);
    }

    /** The largest value of {@link #dropNeeded} and {@link #lookAhead}. It is at most 5. */
    public int reach() {
        return (Math.max(meanHeight, meanWidth) + ONE_CELL - 1) / ONE_CELL;
    }

    /** Computes floor((i + 1) · mean) − floor(i · mean). Only the fraction of i · mean matters, so it may overflow. */
    private static int stepSize(int i, int mean) {
        return ((i * mean & ONE_CELL - 1) + mean) / ONE_CELL;
    }
}
