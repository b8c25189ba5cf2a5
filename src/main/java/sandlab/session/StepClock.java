package sandlab.session;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import sandlab.grid.Rect;
import sandlab.sim.Simulation;

/** The clock with which the window times steps. */
public enum StepClock {
    /** Counts only while a thread runs, so other threads and programs do not add to a step's time. */
    PROCESSOR("processor time"),

    /** Counts all the time. It is used where the processor clock is too coarse: on Windows it ticks every 16 ms. */
    WALL("wall-clock time");

    private static final long MAX_TICK_NANOS = 50_000;
    private static final int TICKS_TO_TRY = 3;

    /** More cells than this would not stay in the cache, in the window or in {@code bench}. */
    private static final int MAX_CACHED_CELLS = 1 << 18;

    public final String title;

    StepClock(String title) {
        this.title = title;
    }

    /** Returns the better clock of this computer. */
    public static StepClock best() {
        return Holder.BEST;
    }

    /** Runs one step of a run, and returns its time. That is never more than the step's wall-clock time. */
    long time(Simulation run, Runnable step) {
        loadIntoCache(run);
        if (this == WALL) {
            step.run();
            return run.stepNanos();
        }
        long nanos = run.engine().time(step, Holder.THREADS::getCurrentThreadCpuTime);
        return Math.max(1, Math.min(nanos, run.stepNanos()));
    }

    /**
     * Reads the cells that the next step will visit. Between two steps, the other panes and the drawing push them out of
     * the processor's cache. Fetching them again would be a large part of a short step, and {@code bench} does not pay it.
     */
    private static void loadIntoCache(Simulation run) {
        List<Rect> areas = new ArrayList<>();
        run.activity().forEachDirtyRect(areas::add);
        if (areas.stream().mapToLong(Rect::area).sum() <= MAX_CACHED_CELLS) {
            Rect world = run.cells().bounds();
            int[] row = new int[world.width()];
            for (Rect area : areas) {
                Rect read = area.grown(run.pipeline().reach()).intersection(world);
                for (int y = read.y(); y < read.bottom(); y++) {
                    run.cells().readRow(read.x(), y, read.width(), row);
                }
            }
        }
    }

    /** Returns whether a clock ticks often enough to time a step. */
    static boolean isFine(LongSupplier clock) {
        for (int attempt = 0; attempt < TICKS_TO_TRY; attempt++) {
            long start = clock.getAsLong();
            long now = start;
            while (now == start) {
                now = clock.getAsLong();
            }
            if (now - start <= MAX_TICK_NANOS) {
                return true;
            }
        }
        return false;
    }

    /** Delays the test of the clock until a step is timed. */
    private static final class Holder {
        static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
        static final StepClock BEST = THREADS.isCurrentThreadCpuTimeSupported()
                        && THREADS.isThreadCpuTimeEnabled()
                        && isFine(THREADS::getCurrentThreadCpuTime)
                ? PROCESSOR
                : WALL;
    }
}
