package sandlab.body.state;

import sandlab.grid.Vec;

/**
 * One straight segment of the terrain's surface, with the ground on its right as seen on screen. {@code before} and
 * {@code after} are the far ends of the neighbouring segments. They stop a body from catching on the joints.
 */
public record Collider(Vec before, Vec from, Vec to, Vec after, Surface surface) {
    /** The kind of ground. A heap of powder on a body is ground for other bodies, but not for its carrier. */
    public enum Surface {
        SOLID,
        /** Packed powder in a tile where no carried heap changes the surface. */
        PACKED,
        /** Packed powder including the carried heaps. Bodies that carry no heap collide with this. */
        OVER_HEAPS,
        /** Packed powder without the carried heaps. Bodies that carry a heap collide with this. */
        UNDER_HEAPS
    }

    /** Returns whether this surface is packed powder, which a body with enough energy can break through. */
    public boolean packed() {
        return surface != Surface.SOLID;
    }
}
