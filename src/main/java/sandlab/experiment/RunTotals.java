package sandlab.experiment;

import sandlab.sim.Simulation;

/** Adds up the time and the visited cells of one run, step by step. */
public final class RunTotals {
    /** Java needs about this long to compile the code of a step. Until then, steps are slower than they will be. */
    private static final long WARM_UP_NANOS = 1_000_000_000;

    private final Simulation run;
    private int steps;
    private long nanos;
    private long cellsVisited;
    private double sumOfShares;

    public RunTotals(Simulation run) {
        this.run = run;
    }

    public void addLastStep() {
        steps++;
        nanos += run.stepNanos();
        cellsVisited += run.activity().cellsVisited();
        sumOfShares +=
                (double) run.activity().cellsVisited() / run.cells().bounds().area();
    }

    public Simulation run() {
        return run;
    }

    /** Whether the last step began before the steps had run long enough for their times to be typical. */
    public boolean isWarmingUp() {
        return nanos - run.stepNanos() < WARM_UP_NANOS;
    }

    public double meanStepMillis() {
        return nanos / 1e6 / Math.max(1, steps);
    }

    /** Returns the mean fraction of the world's cells that a step visited, from 0 to 1. */
    public double visitedShare() {
        return sumOfShares / Math.max(1, steps);
    }

    public long cellsVisited() {
        return cellsVisited;
    }
}
