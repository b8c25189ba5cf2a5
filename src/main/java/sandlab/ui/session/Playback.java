package sandlab.ui.session;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import sandlab.explain.SlowMotionStep;
import sandlab.session.Playhead;
import sandlab.session.RecentSamples;
import sandlab.session.SimulationThread;

/** Moves the run in time: playing, stepping by whole steps or parts of one, and rewinding. For the interface thread. */
public final class Playback {
    private static final int NONE = -1;

    private final SimulationThread thread;
    private final BooleanProperty playing;
    private final AtomicInteger scrubTarget = new AtomicInteger(NONE);

    Playback(SimulationThread thread, BooleanProperty playing) {
        this.thread = thread;
        this.playing = playing;
    }

    public void playUntil(int step) {
        thread.pauseAt(step);
        playing.set(true);
    }

    /** On the way to another step, this stops where it has got to. */
    public void step() {
        pauseAndRun(playhead -> {
            playhead.stopSeeking();
            playhead.advance();
        });
    }

    public void stepBack() {
        pauseAndRun(Playhead::stepBack);
    }

    public void stepPhase() {
        pauseAndRun(playhead -> playhead.advanceSlowly(SlowMotionStep::nextPhase));
    }

    public void stepCell() {
        pauseAndRun(playhead -> playhead.advanceSlowly(SlowMotionStep::nextCell));
    }

    /** A run that is playing goes on from the start. */
    public void reset() {
        thread.moveUnlessSwamped(playhead -> {
            playhead.seek(0);
            thread.heedNotes();
        });
    }

    public void pauseAt(int step) {
        playing.set(false);
        thread.move(playhead -> playhead.seek(step));
    }

    /** The same from far enough before it to fill the plots, as they were when the run came by. */
    public void replayTo(int step) {
        playing.set(false);
        thread.move(playhead -> playhead.seek(step, RecentSamples.STEPS));
    }

    /** Advances into the next step as far as the named phase. Call this after {@link #pauseAt}. */
    public void advanceToPhase(String phase) {
        thread.move(playhead -> playhead.advanceToPhase(phase));
    }

    /** As {@link #pauseAt(int)}, but of several that come faster than it can follow only the last counts. */
    public void scrubTo(int step) {
        playing.set(false);
        if (scrubTarget.getAndSet(step) == NONE) {
            thread.move(playhead -> playhead.seek(scrubTarget.getAndSet(NONE)));
        }
    }

    private void pauseAndRun(Consumer<Playhead> command) {
        playing.set(false);
        thread.moveUnlessSwamped(command);
    }
}
