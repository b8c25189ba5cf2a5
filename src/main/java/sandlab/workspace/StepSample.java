package sandlab.workspace;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import sandlab.body.BodyTimings;
import sandlab.grid.ChunkLayout;
import sandlab.material.Material;
import sandlab.scenario.Probe;
import sandlab.sim.Simulation;

/**
 * The measurements of one step of one pane. A sample is never changed, so both threads may read it.
 *
 * @param isWarmUp whether the step ran so early that the JIT compiler may not have compiled the code yet
 * @param nanos the time of the step, by the {@link StepClock}
 * @param bodyTimings the part of {@code nanos} that was spent on bodies
 * @param probes the probe readings by column name. A column with no value holds NaN
 */
@SuppressWarnings("ArrayRecordComponent") // Samples are never compared, and their arrays are never changed.
public record StepSample(
        int step,
        boolean isWarmUp,
        long nanos,
        BodyTimings bodyTimings,
        long cellsVisited,
        int[] chunks,
        long[] chunkNanos,
        int[] chunkCells,
        long[] counts,
        Map<String, Double> probes) {
    static StepSample of(Simulation run, boolean isWarmUp, long nanos, ChunkTimes chunkTimes) {
        long[] counts = run.scenario().materials().all().stream()
                .mapToLong(material -> run.ledger().entry(material).balance())
                .toArray();
        return new StepSample(
                run.step(),
                isWarmUp,
                nanos,
                run.bodyTimings().times((double) nanos / Math.max(1, run.stepNanos())),
                run.activity().cellsVisited(),
                chunkTimes.chunks(),
                chunkTimes.nanos(),
                chunkTimes.cells(),
                counts,
                probesOf(run));
    }

    /** Returns the readings to plot. A heights probe would need too many lines, so only its mean is plotted. */
    private static Map<String, Double> probesOf(Simulation run) {
        Map<String, Double> readings = run.readings();
        Map<String, Double> plotted = new LinkedHashMap<>();
        for (Probe probe : run.scenario().probes()) {
            if (probe.isProfile()) {
                DoubleStream heights =
                        probe.columns().stream().mapToDouble(column -> readings.getOrDefault(column, 0.0));
                plotted.put("mean of " + probe.name(), heights.average().orElseThrow());
            } else {
                probe.columns().forEach(column -> plotted.put(column, readings.getOrDefault(column, Double.NaN)));
            }
        }
        return plotted;
    }

    /** Returns this sample with the chunk numbers of another layout. It leaves out the chunks which that layout does not have. */
    StepSample renumbered(ChunkLayout old, ChunkLayout next) {
        int[] kept = IntStream.range(0, chunks.length)
                .filter(visit -> next.world().contains(old.bounds(chunks[visit]).centre()))
                .toArray();
        return new StepSample(
                step,
                isWarmUp,
                nanos,
                bodyTimings,
                cellsVisited,
                IntStream.of(kept)
                        .mapToObj(visit -> old.bounds(chunks[visit]).centre())
                        .mapToInt(cell -> next.chunkAt(cell.x(), cell.y()))
                        .toArray(),
                IntStream.of(kept).mapToLong(visit -> chunkNanos[visit]).toArray(),
                IntStream.of(kept).map(visit -> chunkCells[visit]).toArray(),
                counts,
                probes);
    }

    /** Returns the number of chunks that the step visited. */
    public int visits() {
        return chunks.length;
    }

    public int chunkOfVisit(int visit) {
        return chunks[visit];
    }

    public long nanosOfVisit(int visit) {
        return chunkNanos[visit];
    }

    public int cellsOfVisit(int visit) {
        return chunkCells[visit];
    }

    /** Returns the number of the visit to a chunk, or a number below 0 if the chunk was asleep. */
    public int visitOf(int chunk) {
        return Arrays.binarySearch(chunks, chunk);
    }

    /** Returns the time spent on a chunk, or 0 if the chunk was asleep. */
    public long nanosOfChunk(int chunk) {
        int visit = visitOf(chunk);
        return visit < 0 ? 0 : chunkNanos[visit];
    }

    public long count(Material material) {
        return counts[material.id()];
    }
}
