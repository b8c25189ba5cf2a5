package sandlab.body.state;

import sandlab.grid.Point;
import sandlab.grid.Vec;

/**
 * A cell that a body or a blast has thrown off the grid.
 *
 * @param waiting whether the particle has come down but cannot reach an empty cell yet
 */
public record Particle(Vec at, Vec velocity, LooseGrain grain, boolean waiting) {
    public static Particle waitingAt(Point place, LooseGrain grain) {
        return new Particle(Vec.centreOf(place.x(), place.y()), Vec.ZERO, grain, true);
    }

    /** The grain's material, heading and lifetime, packed as {@link sandlab.grid.Cell} describes. */
    public int cell() {
        return grain.cell();
    }
}
