package sandlab.engine;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Shares numbered jobs among threads. The caller is one of them, and returns when all jobs are done. */
final class Workers implements AutoCloseable {
    @FunctionalInterface
    interface Job {
        /** {@code worker} says which thread this is, from 0, so that each can have scratch space of its own. */
        void run(int worker, int item);
    }

    /** Neighbouring items share cache lines, so a thread takes a run of them; several runs each even out the load. */
    private static final int BATCHES_PER_THREAD = 8;

    private final int threads;
private final int loadWorthAThread;
    private final ExecutorService helpers;

    /** No thread is woken for less work than {@code loadWorthAThread}. */
Workers(int threads, int loadWorthAThread) {
    this.loadWorthAThread = loadWorthAThread;
        this.threads = threads;
        helpers = Executors.newFixedThreadPool(Math.max(1, threads - 1), task -> {
            var thread = new Thread(task, "sandlab-worker");
            thread.setDaemon(true);
            return thread;
        });
    }

    int count() {
        return threads;
    }

    /** Runs the job for each item below {@code items}. The load is how much work they are in all. */
void forEach(int items, long load, Job job) {
        int used = (int) Math.min(Math.min(threads, items), load / loadWorthAThread);
        if (used <= 1) {
            for (int item = 0; item < items; item++) {
                job.run(0, item);
            }
            return;
        }
        var next = new AtomicInteger();
        int batch = Math.max(1, items / (used * BATCHES_PER_THREAD));
        IntConsumer drain = worker -> {
            for (int first = next.getAndAdd(batch); first < items; first = next.getAndAdd(batch)) {
                for (int item = first; item < Math.min(items, first + batch); item++) {
                    job.run(worker, item);
                }
            }
        };
        var shares = new CompletableFuture<?>[used - 1];
        Arrays.setAll(shares, helper -> CompletableFuture.runAsync(() -> drain.accept(helper + 1), helpers));
        try {
            drain.accept(0);
        } finally {
            CompletableFuture.allOf(shares).join();
        }
    }

    @Override
    public void close() {
        helpers.shutdown();
    }
}
