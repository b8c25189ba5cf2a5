package sandlab.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import sandlab.sim.Simulation;

/** The latest samples of one pane. Both their number and their memory use are limited. */
public final class RecentSamples {
    public static final int MAX_STEPS = 300;

    private static final int WARM_UP_STEPS = 30;
    private static final int MAX_VISITS = 1_500_000; // chunk visits, summed over all samples

    private final Deque<StepSample> samples = new ArrayDeque<>();
    private long taken;
    private long visits;

    void take(Simulation run) {
        var sample = StepSample.of(run, taken++ < WARM_UP_STEPS);
        samples.addLast(sample);
        visits += sample.visits();
        while (samples.size() > MAX_STEPS || (visits > MAX_VISITS && samples.size() > 1)) {
            visits -= samples.removeFirst().visits();
        }
    }

    /** After a jump to a step, keeps only the samples that lead up to that step without a gap. */
    void resumeAt(int step) {
        boolean leavesGap = !samples.isEmpty() && samples.getLast().step() < step;
        samples.removeIf(sample -> leavesGap || sample.step() > step);
        visits = samples.stream().mapToLong(StepSample::visits).sum();
    }

    List<StepSample> samples() {
        return List.copyOf(samples);
    }
}
