package sandlab.body.state;

import sandlab.grid.Point;
import sandlab.grid.Vec;

/**
 * A cell that a body has thrown off the grid. {@code cell} is packed as {@link sandlab.grid.Cell} describes.
 *
 * @param waiting whether the particle has come down but cannot reach an empty cell yet
 */
public record Particle(Vec at, Vec velocity, int cell, boolean waiting) {
    public static Particle waitingAt(Point place, int cell) {
        return new Particle(Vec.centreOf(place.x(), place.y()), Vec.ZERO, cell, true);
    }
}
