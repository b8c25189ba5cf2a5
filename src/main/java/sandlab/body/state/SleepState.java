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
    private static final double MAX_DRIFT = 0.15;
    private static final double WAKE_SPEED = 0.1;

    public static SleepState awakeAt(Pose pose) {
        return new SleepState(pose, 0, 0);
    }

    public boolean isAsleep() {
        return steps >= STEPS_TO_SLEEP;
    }

    public SleepState after(Pose pose, double radius, double speed) {
        if (speed > WAKE_SPEED || pose.distanceTo(anchor, radius) > MAX_DRIFT) {
            return awakeAt(pose);
        }
        return isAsleep() ? this : new SleepState(anchor, steps + 1, 0);
    }

    public SleepState withSurroundings(long newSurroundings) {
        return new SleepState(anchor, steps, newSurroundings);
    }
}
