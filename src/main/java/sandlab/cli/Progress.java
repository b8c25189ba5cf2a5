package sandlab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error. It appears only on a terminal, and only after the work has taken a second. */
final class Progress implements AutoCloseable {
    private static final long DELAY_NANOS = 1_000_000_000L;

    private final String task;
    private final long total;
    private final boolean onTerminal = isTerminal();
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;
    private long done;

    Progress(String task, long total) {
        this.task = task;
        this.total = total;
    }

    void advance() {
        done++;
        if (bar != null) {
            bar.stepTo(done);
        } else if (System.nanoTime() - start > DELAY_NANOS) {
            show();
        }
    }

    /** Shows the bar without the delay. Use this if the first call to {@link #advance} may be a long time away. */
    void show() {
        if (onTerminal && bar == null && total > 0) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - start))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .clearDisplayOnFinish()
                    .build();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    /** Returns whether standard error is a terminal. Java's console, the fallback, checks only input and output. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException e) {
            return System.console() != null;
        }
    }
}
