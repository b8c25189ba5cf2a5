package sandlab.body.state;

/**
 * How near a body is to sleep. It goes by distance from an anchor, not by speed as dyn4j would, because a body that
 * floats or is wedged in sand keeps trembling without getting anywhere.
 *
 * @param steps how long it has stayed at the anchor
 * @param surroundings once asleep, a hash of the cells around it. It wakes when that changes
 */
public record SleepState(Pose anchor, int steps, long surroundings) {
    private static final int STEPS_TO_SLEEP = 40;
    private static final double STRAY = 0.15;
    private static final double JOLT = 0.1;

    public static SleepState awakeAt(Pose pose) {
        return new SleepState(pose, 0, 0);
    }

    public boolean isAsleep() {
        return steps >= STEPS_TO_SLEEP;
    }

    public SleepState after(Pose pose, double radius, double speed) {
        if (speed > JOLT || pose.distanceTo(anchor, radius) > STRAY) {
            return awakeAt(pose);
        }
        return isAsleep() ? this : new SleepState(anchor, steps + 1, 0);
    }

    public SleepState among(long newSurroundings) {
        return new SleepState(anchor, steps, newSurroundings);
    }
}
