package sandlab.session;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The simulation thread. Its methods only queue commands, so any thread may call them. Paused, it sleeps. */
public final class SimulationThread {
    /** Hears from the simulation thread. */
    public interface Listener {
        void framePublished();

        void paused();

        void failed(Throwable failure);
    }

    private static final long FRAME_NANOS = 15_000_000;

    /** The steps on the way to another are not shown for so long, or each step back would flicker. */
    private static final long SEEK_HIDDEN_NANOS = 250_000_000;

    private static final int MAX_QUEUED_MOVES = 4;

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::loop, "sandlab-simulation");
    private final Pacer pacer = new Pacer();
    private final Workspace workspace;
    private final Playhead playhead;
    private final FrameExchange exchange;
    private final Listener listener;

    private boolean playing;
    private int pauseAt = -1;
    private boolean needsFrame = true;
    private long publishedAt;
    private long commandAt = System.nanoTime();

    public SimulationThread(Workspace workspace, FrameExchange exchange, Listener listener) {
        this.workspace = workspace;
        playhead = workspace.playhead();
        this.exchange = exchange;
        this.listener = listener;
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    public void setPace(boolean play, double stepsPerSecond) {
        commands.add(() -> {
            if (playing && !play) {
                pauseAt = -1;
                playhead.stopSeeking();
            }
            playing = play;
            pacer.restart(stepsPerSecond, System.nanoTime());
        });
    }

    public void pauseAt(int step) {
        commands.add(() -> pauseAt = step);
    }

    public void submit(Consumer<Workspace> command) {
        commands.add(() -> command.accept(workspace));
    }

    public void move(Consumer<Playhead> command) {
        commands.add(() -> command.accept(playhead));
    }

    /** A key that is held down repeats faster than a large world can step. */
    public void moveUnlessSwamped(Consumer<Playhead> command) {
        if (commands.size() < MAX_QUEUED_MOVES) {
            move(command);
        }
    }

    /** Pauses, if the step that the run is at has a note. Only for the simulation thread. */
    public void heedNotes() {
        int step = playhead.goal();
        var notes = workspace.setup().document().notes();
        if (playing && (step == pauseAt || notes.stream().anyMatch(note -> note.step() == step))) {
            playing = false;
            pauseAt = -1;
            listener.paused();
        }
    }

    /** Ends after the commands that are waiting, one of which may be to save, and waits a while for that. */
    public void closeWithin(long millis) {
        commands.add(thread::interrupt);
        try {
            thread.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void loop() {
        try {
            while (!thread.isInterrupted()) {
                long nanosToSleep = needsFrame ? Math.min(nanosUntilStep(), nanosUntilFrame()) : nanosUntilStep();
                Runnable command = commands.poll(nanosToSleep, TimeUnit.NANOSECONDS);
                if (command != null) {
                    boolean wasSeeking = playhead.isSeeking();
                    attempt(command);
                    commandAt = wasSeeking ? commandAt : System.nanoTime();
                    needsFrame = true;
                } else if (nanosUntilStep() == 0 && !attempt(this::advance)) {
                    playing = false;
                    needsFrame = true;
                    listener.paused();
                }
                if (needsFrame && nanosUntilFrame() == 0) {
                    attempt(this::publish);
                }
            }
        } catch (InterruptedException closed) {
            thread.interrupt();
        } finally {
            playhead.close();
        }
    }

    private long nanosUntilStep() {
        return playhead.isSeeking() ? 0 : playing ? pacer.nanosUntilStep(System.nanoTime()) : Long.MAX_VALUE;
    }

    /** Copying cells for a frame that the window has no time to show would only slow the run. */
    private long nanosUntilFrame() {
        boolean hidden = playhead.isSeeking() && System.nanoTime() - commandAt < SEEK_HIDDEN_NANOS;
        return hidden || exchange.isWaitingForWindow()
                ? FRAME_NANOS
                : Math.max(0, publishedAt + FRAME_NANOS - System.nanoTime());
    }

    private void advance() {
        boolean played = !playhead.isSeeking();
        if (played) {
            pacer.stepTaken(System.nanoTime());
        }
        playhead.advance();
        needsFrame = true;
        if (played && !workspace.setup().isRace()) {
            heedNotes();
        }
    }

    private void publish() {
        needsFrame = false;
        exchange.publish(workspace.frame(exchange.takeSpare(), !playing));
        publishedAt = System.nanoTime();
        listener.framePublished();
    }

    private boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException | Error failure) {
            listener.failed(failure);
            return false;
        }
    }
}
