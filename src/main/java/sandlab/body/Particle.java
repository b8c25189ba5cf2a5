package sandlab.body;

import sandlab.grid.Point;

/**
 * A {@link Cell} that a body has thrown off the grid.
 *
 * @param waiting whether it has come down, and found no free cell that it can reach
 */
public record Particle(Vec at, Vec velocity, int cell, boolean waiting) {
    static Particle waitingAt(Point place, int cell) {
        return new Particle(Vec.centreOf(place.x(), place.y()), Vec.ZERO, cell, true);
    }
}
