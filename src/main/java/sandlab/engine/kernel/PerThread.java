package sandlab.engine.kernel;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sandlab.grid.Dice;

/** One helper object for each thread, and a way to set them to work on chunks, each of which is timed. */
public final class PerThread<T> {
    @FunctionalInterface
    public interface ChunkJob<T> {
        void run(T instance, Chunk chunk, Dice dice);
    }

    private final Workers workers;
    private final List<T> instances;

    public PerThread(Workers workers, Supplier<T> factory) {
        this.workers = workers;
        instances = Stream.generate(factory).limit(workers.count()).toList();
    }

    public List<T> instances() {
        return instances;
    }

    /** {@code cellCount} is how much there is to do. With little, the calling thread does it all. */
    public void forEachChunk(List<Chunk> chunks, long cellCount, Dice dice, ChunkJob<T> job) {
        if (cellCount == 0) {
            return;
        }
        workers.forEach(
                chunks.size(),
                cellCount,
                (worker, item) -> runTimed(instances.get(worker), chunks.get(item), dice, job));
    }

    /** The same, but the chunks of one group are all done by one thread. */
    public void forEachGroup(List<List<Chunk>> groups, long cellCount, Dice dice, ChunkJob<T> job) {
        workers.forEach(groups.size(), cellCount, (worker, item) -> {
            List<Chunk> group = groups.get(item);
            for (int i = 0; i < group.size(); i++) {
                runTimed(instances.get(worker), group.get(i), dice, job);
            }
        });
    }

    private void runTimed(T instance, Chunk chunk, Dice dice, ChunkJob<T> job) {
        long start = System.nanoTime();
        job.run(instance, chunk, dice);
        chunk.nanos += System.nanoTime() - start;
    }
}
