package sandlab.experiment;

import sandlab.grid.Point;

/**
 * Where two runs first part.
 *
 * @param step how many steps were done when they did: {@code run --steps} with this number shows it
 */
public record Difference(int step, int x, int y) {
    public Point cell() {
        return new Point(x, y);
    }
}
