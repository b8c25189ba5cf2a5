package sandlab.engine;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sandlab.grid.Dice;

/** One helper object for each thread, and a way to set them to work on chunks, each of which is timed. */
final class PerThread<T> {
    @FunctionalInterface
    interface ChunkJob<T> {
        void on(T member, Chunk chunk, Dice dice);
    }

    private final Workers workers;
    private final List<T> members;

    PerThread(Workers workers, Supplier<T> recruit) {
        this.workers = workers;
        members = Stream.generate(recruit).limit(workers.count()).toList();
    }

    List<T> members() {
        return members;
    }

    /** {@code cellCount} is how much there is to do. With little, the calling thread does it all. */
    void work(List<Chunk> chunks, long cellCount, Dice dice, ChunkJob<T> work) {
        if (cellCount == 0) {
            return;
        }
        workers.forEach(
                chunks.size(), cellCount, (worker, item) -> time(members.get(worker), chunks.get(item), dice, work));
    }

    /** The same, but the chunks of one group are all done by one thread. */
    void workInGroups(List<List<Chunk>> groups, long cellCount, Dice dice, ChunkJob<T> work) {
        workers.forEach(groups.size(), cellCount, (worker, item) -> {
            List<Chunk> group = groups.get(item);
            for (int i = 0; i < group.size(); i++) {
                time(members.get(worker), group.get(i), dice, work);
            }
        });
    }

    private void time(T member, Chunk chunk, Dice dice, ChunkJob<T> work) {
        long start = System.nanoTime();
        work.on(member, chunk, dice);
        chunk.nanos += System.nanoTime() - start;
    }
}
