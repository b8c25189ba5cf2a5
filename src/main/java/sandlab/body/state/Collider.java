package sandlab.body.state;

import sandlab.grid.Vec;

/**
 * One straight segment of the terrain's surface, with the ground on its right as seen on screen. {@code before} and
 * {@code after} are the far ends of the neighbouring segments. They stop a body from catching on the joints.
 */
public record Collider(Vec before, Vec from, Vec to, Vec after, Surface surface) {
    /** The kind of ground. A <em>heap</em> is powder that a body carries. It is ground only for the other bodies. */
    public enum Surface {
        SOLID,
        /** Packed powder that all bodies collide with. It is used where there is no heap. */
        PACKED,
        /** Packed powder including the carried heaps. All bodies collide with this, except at their own heap. */
        OVER_HEAPS,
        /** Packed powder without the carried heaps. Only bodies that carry a heap need this. */
        UNDER_HEAPS
    }

    /** Returns whether this surface is packed powder, which a body with enough energy can break through. */
    public boolean packed() {
        return surface != Surface.SOLID;
    }
}
