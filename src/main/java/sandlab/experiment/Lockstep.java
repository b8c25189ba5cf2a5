package sandlab.experiment;

import java.util.List;
import java.util.Optional;
import sandlab.grid.Cells;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Several runs of one world, stepped one after another so that their timings do not disturb each other. */
public final class Lockstep implements AutoCloseable {
    private final List<Simulation> runs;
    private Optional<Difference> firstDifference = Optional.empty();

    /** Takes over runs that are all at the same step. */
    public Lockstep(List<Simulation> runs) {
        this.runs = List.copyOf(runs);
        check();
    }

    public static Lockstep start(List<Scenario> variants) {
        return new Lockstep(variants.stream().map(Simulation::new).toList());
    }

    /** Steps every run, and compares every cell with the first run's. */
    public void advance() {
        runs.forEach(Simulation::advance);
        check();
    }

    private void check() {
        for (Simulation other : runs.subList(1, runs.size())) {
            if (firstDifference.isEmpty()) {
                firstDifference = Cells.firstDifference(leader().cells(), other.cells())
                        .map(cell -> new Difference(step(), cell.x(), cell.y()));
            }
        }
    }

    public List<Simulation> runs() {
        return runs;
    }

    public Simulation leader() {
        return runs.get(0);
    }

    public int step() {
        return leader().step();
    }

    public boolean isFinished() {
        return runs.stream().allMatch(Simulation::isFinished);
    }

    public Optional<Difference> firstDifference() {
        return firstDifference;
    }

    @Override
    public void close() {
        runs.forEach(Simulation::close);
    }
}
