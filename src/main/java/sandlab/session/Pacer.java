package sandlab.session;

/** A fixed timestep: time passing earns steps, and a machine that falls behind is forgiven instead of buried. */
final class Pacer {
    private static final long MAX_BACKLOG_NANOS = 100_000_000;

    private long interval;
    private long due;

    /** @param stepsPerSecond infinite for as fast as possible */
    void restart(double stepsPerSecond, long now) {
        interval = (long) (1e9 / stepsPerSecond);
        due = now;
    }

    /** 0 if a step is due. */
    long nanosUntilStep(long now) {
        return Math.max(0, due - now);
    }

    void stepTaken(long now) {
        due = now - Math.min(now - (due + interval), MAX_BACKLOG_NANOS);
    }
}
