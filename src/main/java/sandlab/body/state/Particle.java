package sandlab.body.state;

import sandlab.grid.Point;
import sandlab.grid.Vec;

/**
 * A {@link Cell} that a body has thrown off the grid.
 *
 * @param waiting whether it has come down, and found no free cell that it can reach
 */
public record Particle(Vec at, Vec velocity, int cell, boolean waiting) {
    public static Particle waitingAt(Point place, int cell) {
        return new Particle(Vec.centreOf(place.x(), place.y()), Vec.ZERO, cell, true);
    }
}
