package sandlab.body;

/**
 * What the bodies cost in one step.
 *
 * @param physicsNanos forces and dyn4j
 * @param particleNanos covering cells, displacing them, and their flight
 */
public record BodyTimings(long colliderNanos, long physicsNanos, long particleNanos, int tilesTraced) {
    public static final BodyTimings NONE = new BodyTimings(0, 0, 0, 0);

    public long nanos() {
        return colliderNanos + physicsNanos + particleNanos;
    }
}
