package sandlab.experiment;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sandlab.grid.Cells;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Several runs in one size of world, stepped one after another so that their timings do not disturb each other. */
public final class Lockstep implements AutoCloseable {
    private final List<Simulation> runs;

    /** For each run, the first one that it must agree with. That is itself if it has rules of its own. */
    private final int[] references;

    private Optional<Difference> firstDifference = Optional.empty();
    private Optional<Difference> firstExpectedDifference = Optional.empty();

    /** Takes over runs that are all at the same step. */
    public Lockstep(List<Simulation> runs) {
        this.runs = List.copyOf(runs);
        references = runs.stream()
                .mapToInt(run -> IntStream.range(0, runs.size())
                        .filter(other -> runs.get(other).scenario().isSameRunAs(run.scenario()))
                        .findFirst()
                        .orElseThrow())
                .toArray();
        check();
    }

    public static Lockstep start(List<Scenario> variants) {
        return new Lockstep(variants.stream().map(Simulation::new).toList());
    }

    /** Steps every run, and compares every cell. */
    public void advance() {
        runs.forEach(Simulation::advance);
        check();
    }

    private void check() {
        for (int i = 1; i < runs.size(); i++) {
            int run = i;
            if (references[run] == run) {
                firstExpectedDifference = firstExpectedDifference.or(() -> difference(0, run));
            } else {
                firstDifference = firstDifference.or(() -> difference(references[run], run));
            }
        }
    }

    private Optional<Difference> difference(int one, int other) {
        return Cells.firstDifference(runs.get(one).cells(), runs.get(other).cells())
                .map(cell -> new Difference(step(), cell.x(), cell.y()));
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

    /** Between runs that differ only in how they are computed. Any is a fault. */
    public Optional<Difference> firstDifference() {
        return firstDifference;
    }

    /** Between the first run and one with other rules. */
    public Optional<Difference> firstExpectedDifference() {
        return firstExpectedDifference;
    }

    @Override
    public void close() {
        runs.forEach(Simulation::close);
    }
}
