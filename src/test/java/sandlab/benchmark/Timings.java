package sandlab.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import sandlab.text.NumberFormats;

/** Times some cases in turn with JMH, each in a new JVM, and keeps the best round of each. */
final class Timings {
    /** The parameters of {@link StepBenchmark}. */
    record Case(String scene, String mode, String setting, int steps) {}

    private final Map<Case, Double> best = new HashMap<>();

    Timings(List<Case> cases, int rounds) {
        for (int round = 1; round <= rounds; round++) {
            for (Case one : cases) {
                double millis = measure(one);
                best.merge(one, millis, Math::min);
                System.out.println("Round " + round + ", " + one + ": " + NumberFormats.rounded(millis) + " ms");
            }
        }
    }

    /** The mean time of a step. */
    double millis(Case one) {
        return best.get(one);
    }

    private static double measure(Case one) {
        // The bitwise mode has many more loops, so the JIT compiler needs longer to finish.
        int warmUpSeconds = one.mode.equals("bitwise") ? 7 : 3;
        return millisOf(
                        StepBenchmark.class,
                        "step",
                        warmUpSeconds,
                        new OptionsBuilder()
                                .param("scene", one.scene)
                                .param("mode", one.mode)
                                .param("setting", one.setting)
                                .param("steps", String.valueOf(one.steps)))
                / one.steps;
    }

    /** The mean time of one call of a benchmark method. */
    static double millisOf(Class<?> benchmark, String method, int warmUpSeconds, ChainedOptionsBuilder options) {
        options.include(benchmark.getSimpleName() + "." + method)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .warmupIterations(1)
                .warmupTime(TimeValue.seconds(warmUpSeconds))
                .measurementIterations(1)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        try {
            return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
        } catch (RunnerException e) {
            throw new IllegalStateException(e);
        }
    }
}
