package sandlab.engine.kernel;

import org.jspecify.annotations.NullMarked;

/** Stands in for {@link Workers} in a browser, where the calling thread does all the work. */
@NullMarked
public final class WorkersInBrowser implements AutoCloseable {
    private final int minLoadPerThread;

    public WorkersInBrowser(int threads, int minLoadPerThread, boolean forced) {
        this.minLoadPerThread = minLoadPerThread;
    }

    int count() {
        return 1;
    }

    public int minLoadPerThread() {
        return minLoadPerThread;
    }

    public void forEach(int items, long load, Workers.Job job) {
        for (int item = 0; item < items; item++) {
            job.run(0, item);
        }
    }

    @Override
    public void close() {}
}
