package sandlab.experiment;

import sandlab.sim.Simulation;

/** The work and time of one run, added up step by step. */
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

    /** The share of the world that a step visited, on average. */
    public double visitedShare() {
        return (double) cellsVisited
                / Math.max(1, steps)
                / (double) run.cells().bounds().area();
    }

    public long cellsVisited() {
        return cellsVisited;
    }
}
