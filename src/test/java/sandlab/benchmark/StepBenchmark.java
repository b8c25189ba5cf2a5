package sandlab.benchmark;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sandlab.Worlds;
import sandlab.io.document.ScenarioDocument;
import sandlab.sim.Simulation;

/** The time of one step, over the first 300 of a scene. Levelling is off, since the textbook loop has none. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class StepBenchmark {
    private static final int STEPS = 300;

    @Param({"avalanche", "dam-break", "trickle", "settled"})
    public String scene;

    @Param({"textbook", "naive", "dirty-rect", "bitwise"})
    public String mode;

    private Runnable step;

    @Setup(Level.Invocation)
    public void load() {
        ScenarioDocument document = ScenarioDocument.open(scene).with(Worlds.settings("rules.levelling=false"));
        step = mode.equals("textbook")
                ? new Textbook(document.scenario())::step
                : new Simulation(
                        document.with(Worlds.settings("engine.mode=" + mode)).scenario())::advance;
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void step() {
        for (int i = 0; i < STEPS; i++) {
            step.run();
        }
    }
}
