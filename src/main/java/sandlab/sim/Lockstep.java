package sandlab.sim;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sandlab.grid.Cells;
import sandlab.scenario.Scenario;

/** Steps and compares runs of the same world size. The runs take turns, so they do not disturb each other's times. */
public final class Lockstep implements AutoCloseable {
    private final List<Simulation> runs;

    /** For each run, the index of the first run that must have the same cells. This may be the run's own index. */
    private final int[] references;

    private Optional<Difference> firstDifference;
    private Optional<Difference> firstExpectedDifference;

    /** Takes ownership of the runs, which must all be at the same step. */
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
        return new Lockstep(variants.stream().map(Simulation::start).toList());
    }

    /** Returns a lockstep for these runs restored to another step. Differences after that step are forgotten. */
    public Lockstep resumedWith(List<Simulation> restored) {
        Predicate<Difference> past =
                difference -> difference.step() <= restored.get(0).step();
        return new Lockstep(restored, references, firstDifference.filter(past), firstExpectedDifference.filter(past));
    }

    /** Advances every run by one step, then compares all their cells. */
    public void advance() {
        advance(run -> runs.get(run).advance());
    }

    /**
     * Calls {@code stepper} with the index of each run to advance that run, then compares all their cells. The run that
     * goes first is slower, because it fills the processor's caches for the others. So each step starts with another run.
     */
    public void advance(IntConsumer stepper) {
        int first = step() % runs.size();
        IntStream.range(0, runs.size()).forEach(turn -> stepper.accept((first + turn) % runs.size()));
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

    public Simulation firstRun() {
        return runs.get(0);
    }

    public int step() {
        return firstRun().step();
    }

    public boolean isFinished() {
        return runs.stream().allMatch(Simulation::isFinished) || !runs.stream().allMatch(Simulation::hasRoom);
    }

    /** Returns the first difference between runs that should have the same cells. Any such difference is a bug. */
    public Optional<Difference> firstDifference() {
        return firstDifference;
    }

    /** Returns the first difference between run 0 and a run that may differ from it, such as one with other rules. */
    public Optional<Difference> firstExpectedDifference() {
        return firstExpectedDifference;
    }

    @Override
    public void close() {
        runs.forEach(Simulation::close);
    }
}
