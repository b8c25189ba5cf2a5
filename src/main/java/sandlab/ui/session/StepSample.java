package sandlab.ui.session;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sandlab.body.BodyWork;
import sandlab.material.Material;
import sandlab.sim.Simulation;

/** The measurements of one step of one pane. It never changes, so both threads may hold it. */
public final class StepSample {
    private final int step;
    private final boolean warmUp;
    private final long nanos;
    private final BodyWork bodies;
    private final long cellsVisited;
    private final int[] chunks;
    private final long[] chunkNanos;
    private final long[] counts;

    StepSample(Simulation run, boolean warmUp) {
        this.warmUp = warmUp;
        step = run.step();
        nanos = run.stepNanos();
        bodies = run.bodyWork();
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
    public BodyWork bodies() {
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
