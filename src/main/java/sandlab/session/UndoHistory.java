package sandlab.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** The earlier and later versions of the user's work. */
final class UndoHistory {
    private static final int DEPTH = 100;

    private final Deque<UserWork> earlier = new ArrayDeque<>();
    private final Deque<UserWork> later = new ArrayDeque<>();

    void willChange(UserWork now) {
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
    void undo(UserWork now, Consumer<UserWork> adopt) {
        shift(earlier, later, now, adopt);
    }

    void redo(UserWork now, Consumer<UserWork> adopt) {
        shift(later, earlier, now, adopt);
    }

    private static void shift(Deque<UserWork> from, Deque<UserWork> to, UserWork now, Consumer<UserWork> adopt) {
        if (!from.isEmpty()) {
            adopt.accept(from.getFirst());
            from.pop();
            to.push(now);
        }
    }
}
