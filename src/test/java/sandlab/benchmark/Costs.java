package sandlab.benchmark;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.commons.lang3.StringUtils;
import sandlab.Worlds;
import sandlab.engine.kernel.MoveListener;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** What the time and the memory of a run are spent on. These are measured in this JVM. */
final class Costs {
    /** The start of the name of each phase. In the bitwise mode, the passes resolve and commit. */
    private static final List<String> PHASES =
            List.of("edit", "react", "stage", "decide", "pass", "level", "bodies", "particles");

    private static final long NANOS_PER_SCENE = 8_000_000_000L;

    private Costs() {}

    static Table phases() {
        var table = new Table(Stream.concat(Stream.of("Scene"), PHASES.stream().map(Table::code))
                .toList());
        for (String scene : Stream.of(List.of("avalanche"), TimeTables.REAL_SCENES, TimeTables.HARD_SCENES)
                .flatMap(List::stream)
                .toList()) {
            Scenario scenario = read(scene, "bitwise");
            long end = System.nanoTime() + NANOS_PER_SCENE;
            long[] best = timePhases(scenario);
            while (System.nanoTime() < end) {
                long[] next = timePhases(scenario);
                best = sum(next) < sum(best) ? next : best;
            }
            List<String> cells = new ArrayList<>(List.of(Table.code(scene)));
            for (long nanos : best) {
                long percent = Math.round(100.0 * nanos / sum(best));
                cells.add(percent == 0 ? "" : percent + "%");
            }
            table.add(cells);
        }
        return table;
    }

    private static long sum(long[] nanos) {
        return Arrays.stream(nanos).sum();
    }

    private static long[] timePhases(Scenario scenario) {
        long[] nanos = new long[PHASES.size()];
        try (var run = Simulation.start(scenario)) {
            while (run.step() < TimeTables.STEPS) {
                long start = System.nanoTime();
                String phase = run.advancePhase(MoveListener.NONE).name();
                long spent = System.nanoTime() - start;
                for (int i = 0; i < nanos.length; i++) {
                    nanos[i] += phase.startsWith(PHASES.get(i)) ? spent : 0;
                }
            }
        }
        return nanos;
    }

    /** The memory that a run holds after its steps, and the garbage from each of the last ones. */
    record Memory(long cells, long bytes, long garbage) {}

    static Table memory() throws JMException {
        var table = new Table(
                List.of("Mode", "Megabytes", "Bytes for each further cell", "Bytes of garbage from each step"));
        for (String mode : List.of("dirty-rect", "bitwise")) {
            Memory usual = memoryOf(read("mixture", mode));
            Memory larger = memoryOf(read("mixture", mode, "world.width=2048", "world.height=2048"));
            table.add(List.of(
                    Table.code(mode),
                    NumberFormats.rounded(usual.bytes / 1e6, 2),
                    NumberFormats.rounded((double) (larger.bytes - usual.bytes) / (larger.cells - usual.cells), 2),
                    NumberFormats.count(usual.garbage)));
        }
        return table;
    }

    static Memory memoryOf(Scenario scenario) throws JMException {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long heapBefore = usedHeap();
        try (var run = Simulation.start(scenario)) {
            Worlds.advance(run, 200);
            long allocatedBefore = threads.getCurrentThreadAllocatedBytes();
            Worlds.advance(run, 100);
            long garbage = (threads.getCurrentThreadAllocatedBytes() - allocatedBefore) / 100;
            return new Memory(run.cells().bounds().area(), usedHeap() - heapBefore, garbage);
        }
    }

    /** Adds up the live objects. The heap's own figure would be too large, because it rounds each large array up to whole regions. */
    private static long usedHeap() throws JMException {
        Object histogram = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
        return Long.parseLong(
                StringUtils.substringAfterLast(histogram.toString().strip(), ' '));
    }

    static Scenario read(String scene, String mode, String... settings) {
        return Scenes.open(scene)
                .with(Worlds.settings("engine.mode=" + mode, TimeTables.ONE_THREAD))
                .with(Worlds.settings(settings))
                .scenario();
    }
}
