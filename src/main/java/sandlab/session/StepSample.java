package sandlab.session;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sandlab.body.BodyTimings;
import sandlab.material.Material;
import sandlab.scenario.Probe;
import sandlab.sim.Simulation;

/** The measurements of one step of one pane. It never changes, so both threads may hold it. */
public final class StepSample {
    private final int step;
    private final boolean warmUp;
    private final long nanos;
    private final BodyTimings bodies;
    private final long cellsVisited;
    private final int[] chunks;
    private final long[] chunkNanos;
    private final long[] counts;
    private final Map<String, Double> probes;

    StepSample(Simulation run, boolean warmUp) {
        this.warmUp = warmUp;
        step = run.step();
        nanos = run.stepNanos();
        bodies = run.bodyTimings();
        probes = probesOf(run);
        cellsVisited = run.activity().cellsVisited();
        IntStream.Builder numbers = IntStream.builder();
        LongStream.Builder times = LongStream.builder();
        run.activity().forEachVisit((chunk, time, cells) -> {
            numbers.add(chunk);
            times.add(time);
        });
        chunks = numbers.build().toArray();
        chunkNanos = times.build().toArray();
        counts = run.scenario().materials().all().stream()
                .mapToLong(material -> run.ledger().entry(material).balance())
                .toArray();
    }

    /** A row of heights would be too many lines, so its mean stands for it. */
    private static Map<String, Double> probesOf(Simulation run) {
        Map<String, Double> readings = run.readings();
        Map<String, Double> plotted = new LinkedHashMap<>();
        for (Probe probe : run.scenario().probes()) {
            if (probe instanceof Probe.Heights && !probe.parts().isEmpty()) {
                plotted.put(
                        "mean of " + probe.name(),
                        probe.columns().stream()
                                .mapToDouble(column -> readings.getOrDefault(column, 0.0))
                                .average()
                                .orElseThrow());
            } else {
                probe.columns().forEach(column -> plotted.put(column, readings.getOrDefault(column, Double.NaN)));
            }
        }
        return plotted;
    }

    /** By column. One that has no value is NaN. */
    public Map<String, Double> probes() {
        return probes;
    }

    public int step() {
        return step;
    }

    /** Whether the step came so early that the code may not have been compiled yet. */
    public boolean isWarmUp() {
        return warmUp;
    }

    public long nanos() {
        return nanos;
    }

    /** The bodies' part of the time. */
    public BodyTimings bodies() {
        return bodies;
    }

    public long cellsVisited() {
        return cellsVisited;
    }

    /** How many chunks were worked on. */
    public int visits() {
        return chunks.length;
    }

    public int chunkOfVisit(int visit) {
        return chunks[visit];
    }

    public long nanosOfVisit(int visit) {
        return chunkNanos[visit];
    }

    /** 0 for a chunk that slept. */
    public long nanosOfChunk(int chunk) {
        int visit = Arrays.binarySearch(chunks, chunk);
        return visit < 0 ? 0 : chunkNanos[visit];
    }

    public long count(Material material) {
        return counts[material.id()];
    }
}
