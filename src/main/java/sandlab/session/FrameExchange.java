package sandlab.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes two frames back and forth, so that each thread has one to itself and neither waits for the other. */
public final class FrameExchange {
    private @Nullable Frame published;
    private @Nullable Frame spare;

    /** A frame that the window is not using, whose cells may be overwritten. */
    synchronized Optional<Frame> takeSpare() {
        Optional<Frame> free = Optional.ofNullable(spare);
        spare = null;
        return free;
    }

    synchronized boolean isWaitingForWindow() {
        return published != null;
    }

    synchronized void publish(Frame frame) {
        if (published != null) {
            spare = published;
        }
        published = frame;
    }

    /** The newest frame, if there is one, in return for the one on screen. */
    public synchronized Optional<Frame> swap(@Nullable Frame shown) {
        Optional<Frame> fresh = Optional.ofNullable(published);
        if (published != null) {
            published = null;
            spare = shown;
        }
        return fresh;
    }
}
