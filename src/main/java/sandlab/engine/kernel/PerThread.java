package sandlab.engine.kernel;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives each thread its own instance of a helper, such as scratch arrays. It runs jobs on chunks, and times each chunk. */
public final class PerThread<T> {
    private final Workers workers;
    private final List<T> instances;

    public PerThread(Workers workers, Supplier<T> factory) {
        this.workers = workers;
        instances = Stream.generate(factory).limit(workers.count()).toList();
    }

    public List<T> instances() {
        return instances;
    }

    /** Runs a job on each chunk. If {@code cellCount}, the size of the work, is small, the calling thread does it all. */
    public void forEachChunk(List<Chunk> chunks, long cellCount, BiConsumer<T, Chunk> job) {
        if (cellCount > 0) {
            workers.forEach(chunks.size(), cellCount, (worker, item) -> runTimed(worker, chunks.get(item), job));
        }
    }

    /** Runs a job on each part of each group. One thread does all the parts of a group. */
    public <P extends Timed> void forEachGroup(List<List<P>> groups, long cellCount, BiConsumer<T, P> job) {
        workers.forEach(groups.size(), cellCount, (worker, item) -> {
            List<P> group = groups.get(item);
            for (int i = 0; i < group.size(); i++) {
                runTimed(worker, group.get(i), job);
            }
        });
    }

    private <P extends Timed> void runTimed(int worker, P part, BiConsumer<T, P> job) {
        long start = System.nanoTime();
        job.accept(instances.get(worker), part);
        part.addNanos(System.nanoTime() - start);
    }
}
