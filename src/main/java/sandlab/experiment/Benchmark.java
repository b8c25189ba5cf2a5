package sandlab.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

/** Times a scenario: warms up the JVM, then takes the fastest of three runs, each from a fresh state. */
public final class Benchmark {
    public static final int TIMED_RUNS = 3;

    private static final long WARM_UP_NANOS = 3_000_000_000L;

    /** A world at rest warms up until this step, because a few cheap steps would not trigger the JIT compiler. */
    private static final int STEPS_AT_REST = 100_000;

    /** The fastest run. Load time (painting the world, finding the first dirty rectangles) is not part of any step. */
    public record Result(
            String scenario,
            String mode,
            int threads,
            int steps,
            double meanStepMillis,
            double p99StepMillis,
            double loadMillis,
            String hash) {}

    private Benchmark() {}

    /** Times a scenario. {@code progress} is called after the warm-up and after each timed run. */
    public static Result measure(Scenario scenario, Runnable progress) {
        return measure(scenario, WARM_UP_NANOS, progress);
    }

    /** Times a scenario with a given warm-up time, which can be short if earlier cases have run the same code. */
    public static Result measure(Scenario scenario, long warmUpNanos, Runnable progress) {
        warmUp(scenario, warmUpNanos);
        progress.run();
        List<Result> runs = new ArrayList<>();
        for (int i = 0; i < TIMED_RUNS; i++) {
            runs.add(timeOnce(scenario));
            progress.run();
        }
        return Collections.min(runs, Comparator.comparingDouble(Result::meanStepMillis));
    }

    /** Repeats the scenario itself, so that the JIT compiler optimises for the work that will be timed. */
    private static void warmUp(Scenario scenario, long nanos) {
        long end = System.nanoTime() + nanos;
        do {
            try (var run = new Simulation(scenario)) {
                while ((!run.isFinished() || (run.isAtRest() && run.step() < STEPS_AT_REST))
                        && System.nanoTime() < end) {
                    run.advance();
                }
            }
        } while (System.nanoTime() < end);
    }

    private static Result timeOnce(Scenario scenario) {
        long start = System.nanoTime();
        try (var run = new Simulation(scenario)) {
            long loadNanos = System.nanoTime() - start;
            LongStream.Builder stepNanos = LongStream.builder();
            while (!run.isFinished()) {
                run.advance();
                stepNanos.add(run.stepNanos());
            }
            long[] sorted = stepNanos.build().sorted().toArray();
            return new Result(
                    scenario.name(),
                    EnumNames.of(scenario.engine().mode()),
                    scenario.engine().threads(),
                    run.step(),
                    Arrays.stream(sorted).average().orElse(0) / 1e6,
                    sorted.length == 0 ? 0 : sorted[(int) Math.ceil(sorted.length * 0.99) - 1] / 1e6,
                    loadNanos / 1e6,
                    run.hash());
        }
    }
}
