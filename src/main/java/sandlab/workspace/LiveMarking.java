package sandlab.workspace;

import java.util.Optional;
import sandlab.document.ScenarioDocument;
import sandlab.homework.Mark;
import sandlab.homework.Marker;

/**
 * Marks the user's work as the command {@code check} would, again after each change. It works one step at a time, so
 * the world on screen goes on meanwhile, even in a browser, which has only one thread for both.
 */
final class LiveMarking implements AutoCloseable {
    /** The time without a change after which the work is marked. A brush makes many changes each second. */
    private static final long PAUSE_NANOS = 400_000_000;

    private final Workspace workspace;
    private long revision = -1;
    private boolean wanted;
    private long startsAt;
    private Optional<Marker.Marking> running = Optional.empty();
    private Optional<Mark> mark = Optional.empty();

    LiveMarking(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the mark of the work as it is now, if that is known. */
    Optional<Mark> mark() {
        followChanges();
        return mark;
    }

    long nanosUntilWork() {
        followChanges();
        return wanted ? Math.max(0, startsAt - System.nanoTime()) : SimulationLoop.NEVER;
    }

    /** Runs one step of the answer. If the task itself has a mistake, nothing is tried until the next change. */
    void work() {
        wanted = false;
        Marker.Marking marking = running.orElseGet(this::start);
        running = Optional.of(marking);
        mark = marking.advance();
        wanted = mark.isEmpty();
        if (mark.isPresent()) {
            close();
        }
    }

    @Override
    public void close() {
        running.ifPresent(Marker.Marking::close);
        running = Optional.empty();
    }

    /** While an instructor changes the task itself, the work is its own task, so that no change counts as forbidden. */
    private Marker.Marking start() {
        ScenarioDocument answer = workspace.work().toDocument();
        ScenarioDocument original = workspace.original();
        return new Marker(original.task().equals(answer.task()) ? original : answer).begin(answer);
    }

    private void followChanges() {
        if (revision != workspace.revision()) {
            revision = workspace.revision();
            close();
            mark = Optional.empty();
            wanted = workspace.setup().document().task().isPresent();
            startsAt = System.nanoTime() + PAUSE_NANOS;
        }
    }
}
