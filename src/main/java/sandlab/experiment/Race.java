package sandlab.experiment;

import java.util.List;
import java.util.function.IntConsumer;
import sandlab.sim.Simulation;

/** Gives several runs equal computing time, so that a faster run gets further. Each run stops when it is finished. */
public final class Race {
    private final List<Simulation> runs;
    private final long[] spent;
    private long clock;

    public Race(List<Simulation> runs) {
        this.runs = runs;
        spent = new long[runs.size()];
    }

    /**
     * Gives each run {@code nanos} more time. If a step takes longer than the time left, the excess is taken from that
     * run's later turns. {@code afterStep} is called with the run's index after each step.
     */
    public void runEachFor(long nanos, IntConsumer afterStep) {
        clock += nanos;
        for (int i = 0; i < runs.size(); i++) {
            Simulation run = runs.get(i);
            while (spent[i] < clock && !run.isFinished()) {
                run.advance();
                spent[i] += run.stepNanos();
                afterStep.accept(i);
            }
        }
    }

    /** Returns the total time that a run's steps have taken so far. */
    public long nanosSpent(int run) {
        return spent[run];
    }
}
