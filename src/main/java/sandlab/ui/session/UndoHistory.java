package sandlab.ui.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The earlier and later versions of the user's work. */
final class UndoHistory {
    private static final int DEPTH = 100;

    private final Deque<Work> earlier = new ArrayDeque<>();
    private final Deque<Work> later = new ArrayDeque<>();

    void willChange(Work now) {
        earlier.push(now);
        later.clear();
        if (earlier.size() > DEPTH) {
            earlier.removeLast();
        }
    }

    /** The versions that were undone cannot follow a change that is too small to be a version itself. */
    void forgetLater() {
        later.clear();
    }

    boolean canUndo() {
        return !earlier.isEmpty();
    }

    boolean canRedo() {
        return !later.isEmpty();
    }

    /** If adopting the version fails, the history stays as it was. */
    void undo(Work now, Consumer<Work> adopt) {
        shift(earlier, later, now, adopt);
    }

    void redo(Work now, Consumer<Work> adopt) {
        shift(later, earlier, now, adopt);
    }

    private static void shift(Deque<Work> from, Deque<Work> to, Work now, Consumer<Work> adopt) {
        if (!from.isEmpty()) {
            adopt.accept(from.getFirst());
            from.pop();
            to.push(now);
        }
    }
}
