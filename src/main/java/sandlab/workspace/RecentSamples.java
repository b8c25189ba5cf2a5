package sandlab.workspace;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sandlab.grid.ChunkLayout;
import sandlab.sim.Simulation;

/** The latest samples of one pane. Both their number and their memory use are limited. */
public final class RecentSamples {
    public static final int MAX_STEPS = 300;

    private static final int WARM_UP_STEPS = 30;
    private static final int MAX_VISITS = 1_500_000; // chunk visits, summed over all samples

    private static final int STEPS_FOR_CORRECTION = 2;

    /** A step whose wall-clock time exceeds its processor time by more than this has been interrupted. */
    private static final long MAX_LOST_NANOS = 20_000;

    private final Deque<ChunkTimes> lastMeasured = new ArrayDeque<>();
    private final Deque<StepSample> samples = new ArrayDeque<>();
    private BreakEven breakEven = new BreakEven();
    private @Nullable ChunkLayout layout;
    private long taken;
    private long visits;

    /** Runs one step of a run, keeps its sample, and returns its time. */
    long measure(Simulation run, Runnable step) {
        long nanos = StepClock.best().time(run, step);
        ChunkTimes measured = ChunkTimes.of(run.activity());
        // The wall clock cannot tell whether a step was interrupted, so then every step is corrected.
        boolean interrupted = StepClock.best() == StepClock.WALL || run.stepNanos() - nanos > MAX_LOST_NANOS;
        add(StepSample.of(
                run,
                taken++ < WARM_UP_STEPS,
                nanos,
                interrupted ? measured.withoutInterruptions(lastMeasured, nanos) : measured));
        lastMeasured.addLast(measured);
        if (lastMeasured.size() > STEPS_FOR_CORRECTION) {
            lastMeasured.removeFirst();
        }
        return nanos;
    }

    private void add(StepSample sample) {
        samples.addLast(sample);
        visits += sample.visits();
        while (samples.size() > MAX_STEPS || (visits > MAX_VISITS && samples.size() > 1)) {
            visits -= samples.removeFirst().visits();
        }
    }

    /** After a jump to a step, keeps only the samples that lead up to that step without a gap. */
    void resumeAt(int step) {
        boolean leavesGap = !samples.isEmpty() && samples.getLast().step() < step;
        // In a browser, removeIf damages an ArrayDeque that has wrapped round.
        while (!samples.isEmpty() && (leavesGap || samples.getLast().step() > step)) {
            samples.removeLast();
        }
        visits = samples.stream().mapToLong(StepSample::visits).sum();
    }

    /** Gives the chunks of all samples the numbers that they have in a layout. Those change when an endless world grows. */
    void renumberFor(ChunkLayout next) {
        ChunkLayout old = layout;
        layout = next;
        if (old != null && !old.equals(next)) {
            List<StepSample> earlier = samples();
            samples.clear();
            lastMeasured.clear();
            visits = 0;
            earlier.forEach(sample -> add(sample.renumbered(old, next)));
        }
    }

    /** Compares the latest steps with those of the first pane, one step for each of the {@code panes}. */
    void compareWith(RecentSamples first, int panes, long cellsInWorld) {
        breakEven.add(latest(panes), first.latest(panes), cellsInWorld);
    }

    private List<StepSample> latest(int count) {
        return samples.stream().skip(Math.max(0, samples.size() - count)).toList();
    }

    List<SpeedUp> speedUps() {
        return breakEven.curve();
    }

    /** Forgets the speed-ups, because another pane has become the first. */
    void forgetSpeedUps() {
        breakEven = new BreakEven();
    }

    List<StepSample> samples() {
        return List.copyOf(samples);
    }
}
