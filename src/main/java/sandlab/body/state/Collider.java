package sandlab.body.state;

import sandlab.grid.Vec;

/**
 * One straight piece of the terrain's surface, with the ground to its right on screen. It knows its neighbours' far
 * ends, so that a body does not catch on the joints.
 */
public record Collider(Vec before, Vec from, Vec to, Vec after, Surface surface) {
    /** A heap that rides on a body is ground to the others, but must not be in the way of the one that carries it. */
    public enum Surface {
        SOLID,
        /** Packed powder, where there is no such heap. */
        PACKED,
        /** The same with the heaps, for a body that carries none. */
        OVER_HEAPS,
        /** The same without them, for a body that does. */
        UNDER_HEAPS
    }

    /** Whether it is powder, which a forceful body breaks through. */
    public boolean packed() {
        return surface != Surface.SOLID;
    }
}
