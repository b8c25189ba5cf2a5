package sandlab.experiment;

import sandlab.sim.Simulation;

/** Adds up the time and the visited cells of one run, step by step. */
public final class RunTotals {
    private final Simulation run;
    private int steps;
    private long nanos;
    private long cellsVisited;

    public RunTotals(Simulation run) {
        this.run = run;
    }

    public void addLastStep() {
        steps++;
        nanos += run.stepNanos();
        cellsVisited += run.activity().cellsVisited();
    }

    public Simulation run() {
        return run;
    }

    public double meanStepMillis() {
        return nanos / 1e6 / Math.max(1, steps);
    }

    /** Returns the mean fraction of the world's cells that a step visited, from 0 to 1. */
    public double visitedShare() {
        return (double) cellsVisited
                / Math.max(1, steps)
                / (double) run.cells().bounds().area();
    }

    public long cellsVisited() {
        return cellsVisited;
    }
}
