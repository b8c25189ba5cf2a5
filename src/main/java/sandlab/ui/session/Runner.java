package sandlab.ui.session;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;

/** The simulation thread. Its methods only queue commands, so any thread may call them. Paused, it sleeps. */
final class Runner implements AutoCloseable {
    private static final long FRAME_NANOS = 15_000_000;
    private static final int MAX_WAITING = 4;

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::loop, "sandlab-simulation");
    private final Pacer pacer = new Pacer();
    private final Runnable onFrame;
    private final Consumer<Throwable> onFailure;
    private final FrameExchange exchange;

    private PaneRuns runs;
    private boolean playing;
    private int stepsOwed;
    private boolean unpublished;
    private long publishedAt;

    Runner(PaneRuns runs, FrameExchange exchange, Runnable onFrame, Consumer<Throwable> onFailure) {
        this.runs = runs;
        this.exchange = exchange;
        this.onFrame = onFrame;
        this.onFailure = onFailure;
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    void setPace(boolean play, double stepsPerSecond) {
        commands.add(() -> {
            playing = play;
            stepsOwed = 0;
            pacer.restart(stepsPerSecond, System.nanoTime());
        });
    }

    void step() {
        addUnlessSwamped(() -> {
            stepsOwed = 0;
            advance();
        });
    }

    /** Starts again, and hurries to the given step. */
    void replayTo(int step) {
        addUnlessSwamped(() -> {
            replace(PaneRuns.start(runs.setup()));
            stepsOwed = step;
        });
    }

    /** If the change fails, the running world is left as it was and {@code done} does not run. */
    void change(UnaryOperator<Setup> change, Runnable done) {
        commands.add(() -> {
            Setup next = change.apply(runs.setup());
            if (!next.equals(runs.setup())) {
                replace(runs.changedTo(next));
            }
            done.run();
        });
    }

    void withHash(ObjIntConsumer<String> action) {
        commands.add(() -> action.accept(runs.hash(), runs.step()));
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    /** A key that is held down repeats faster than a large world can step. */
    private void addUnlessSwamped(Runnable command) {
        if (commands.size() < MAX_WAITING) {
            commands.add(command);
        }
    }

    /** The first frame is made before the old runs go, since its copies may be what does not fit in memory. */
    private void replace(PaneRuns next) {
        Frame first = next.frame(Optional.empty());
        runs.close();
        runs = next;
        stepsOwed = 0;
        exchange.publish(first);
        onFrame.run();
    }

    private void loop() {
        try {
            while (!thread.isInterrupted()) {
                Runnable command = commands.poll(nanosToSleep(), TimeUnit.NANOSECONDS);
                if (command != null) {
                    attempt(command);
                    unpublished = true;
                } else if (stepsOwed > 0 || (playing && pacer.nanosUntilStep(System.nanoTime()) == 0)) {
                    stepsOwed = Math.max(0, stepsOwed - 1);
                    pacer.stepTaken(System.nanoTime());
                    if (!attempt(this::advance)) {
                        playing = false;
                        stepsOwed = 0;
                    }
                }
                if (unpublished && nanosUntilFrame() == 0) {
                    attempt(this::publish);
                }
            }
        } catch (InterruptedException closed) {
            thread.interrupt();
        } finally {
            runs.close();
        }
    }

    private long nanosToSleep() {
        long untilStep = stepsOwed > 0 ? 0 : playing ? pacer.nanosUntilStep(System.nanoTime()) : Long.MAX_VALUE;
        return unpublished ? Math.min(untilStep, nanosUntilFrame()) : untilStep;
    }

    /** Copying cells for a frame that the window has no time to show would only slow the run. */
    private long nanosUntilFrame() {
        return exchange.isWaitingForWindow() ? FRAME_NANOS : Math.max(0, publishedAt + FRAME_NANOS - System.nanoTime());
    }

    private void advance() {
        runs.advance();
        unpublished = true;
    }

    private void publish() {
        unpublished = false;
        publishedAt = System.nanoTime();
        exchange.publish(runs.frame(exchange.reclaim()));
        onFrame.run();
    }

    private boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException | Error failure) {
            onFailure.accept(failure);
            return false;
        }
    }
}
