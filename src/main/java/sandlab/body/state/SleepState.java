package sandlab.body.state;

/**
 * Tracks how close a body is to falling asleep. dyn4j would judge by speed, but a body that floats or is stuck in sand
 * keeps shaking in one place. So this class measures how far the body has drifted from an anchor pose.
 *
 * @param steps how many steps the body has stayed near the anchor
 * @param surroundings a hash of the cells around a sleeping body. The body wakes when this hash changes. For an
 *     awake body it is 0, or 1 if the body {@linkplain #isCreeping creeps}
 */
public record SleepState(Pose anchor, int steps, long surroundings) {
    private static final int STEPS_TO_SLEEP = 40;
    private static final double MAX_DRIFT = 0.15; // cells
    private static final double WAKE_SPEED = 0.1; // cells per step
    private static final long CREEPING = 1;

    public static SleepState awakeAt(Pose pose) {
        return new SleepState(pose, 0, 0);
    }

    public static SleepState creepingAt(Pose pose) {
        return new SleepState(pose, 0, CREEPING);
    }

    /** Returns whether the body was slow enough to fall asleep, but was kept awake because a force still moves it. */
    public boolean isCreeping() {
        return !isAsleep() && surroundings == CREEPING;
    }

    public boolean isAsleep() {
        return steps >= STEPS_TO_SLEEP;
    }

    /** Returns the state after a step that ended with the given pose and speed. */
    public SleepState after(Pose pose, double radius, double speed) {
        if (speed > WAKE_SPEED) {
            return awakeAt(pose);
        } else if (pose.distanceTo(anchor, radius) > MAX_DRIFT) {
            return isCreeping() ? creepingAt(pose) : awakeAt(pose);
        }
        return isAsleep() ? this : new SleepState(anchor, steps + 1, surroundings);
    }

    public SleepState withSurroundings(long newSurroundings) {
        return new SleepState(anchor, steps, newSurroundings);
    }
}
