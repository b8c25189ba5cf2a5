package sandlab.experiment;

import java.util.List;
import java.util.function.IntConsumer;
import sandlab.sim.Simulation;

/** Gives several runs the same time, so that the faster pulls ahead. Each stops at its scenario's last step. */
public final class Race {
    private final List<Simulation> runs;
    private final long[] spent;
    private long clock;

    public Race(List<Simulation> runs) {
        this.runs = runs;
        spent = new long[runs.size()];
    }

    /** A step that overruns is paid for out of later turns. {@code afterStep} hears which run has stepped. */
    public void giveEach(long nanos, IntConsumer afterStep) {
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

    /** The time that a run's steps have taken so far. */
    public long nanosSpent(int run) {
        return spent[run];
    }
}
