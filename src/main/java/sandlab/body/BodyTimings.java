package sandlab.body;

/**
 * The time that the bodies and particles took in one step.
 *
 * @param physicsNanos the time spent on forces and in dyn4j
 * @param particleNanos the time spent on covering cells, displacing cells and moving particles
 */
public record BodyTimings(long colliderNanos, long physicsNanos, long particleNanos, int tilesTraced) {
    public static final BodyTimings NONE = new BodyTimings(0, 0, 0, 0);

    public long nanos() {
        return colliderNanos + physicsNanos + particleNanos;
    }

    /** Returns these times multiplied by a factor. */
    public BodyTimings times(double factor) {
        return new BodyTimings(
                (long) (colliderNanos * factor),
                (long) (physicsNanos * factor),
                (long) (particleNanos * factor),
                tilesTraced);
    }
}
