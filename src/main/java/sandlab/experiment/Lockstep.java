package sandlab.experiment;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sandlab.grid.Cells;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Several runs in one size of world, stepped one after another so that their timings do not disturb each other. */
public final class Lockstep implements AutoCloseable {
    private final List<Simulation> runs;

    /** For each run, the first one that it must agree with. That is itself if it has rules of its own. */
    private final int[] references;

    private Optional<Difference> firstDifference;
    private Optional<Difference> firstExpectedDifference;

    /** Takes over runs that are all at the same step. */
    public Lockstep(List<Simulation> runs) {
        this(runs, referencesOf(runs), Optional.empty(), Optional.empty());
    }

    private Lockstep(
            List<Simulation> runs, int[] references, Optional<Difference> known, Optional<Difference> knownExpected) {
        firstDifference = known;
        firstExpectedDifference = knownExpected;
        this.runs = List.copyOf(runs);
        this.references = references;
        check();
    }

    private static int[] referencesOf(List<Simulation> runs) {
        return runs.stream()
                .mapToInt(run -> IntStream.range(0, runs.size())
                        .filter(other -> runs.get(other).scenario().isSameRunAs(run.scenario()))
                        .findFirst()
                        .orElseThrow())
                .toArray();
    }

    public static Lockstep start(List<Scenario> variants) {
        return new Lockstep(variants.stream().map(Simulation::new).toList());
    }

    /** Carries on with the same runs restored to another step, and forgets the differences that lie after it. */
    public Lockstep resumedWith(List<Simulation> restored) {
        Predicate<Difference> past =
                difference -> difference.step() <= restored.get(0).step();
        return new Lockstep(restored, references, firstDifference.filter(past), firstExpectedDifference.filter(past));
    }

    /** Steps every run, and compares every cell. */
    public void advance() {
        advance(run -> runs.get(run).advance());
    }

    /** The same, where {@code stepper} steps the run of the given number. */
    public void advance(IntConsumer stepper) {
        IntStream.range(0, runs.size()).forEach(stepper);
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
