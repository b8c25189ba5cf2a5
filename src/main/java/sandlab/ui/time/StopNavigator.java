package sandlab.ui.time;

import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextInputDialog;
import javafx.stage.Window;
import sandlab.scenario.Bookmark;
import sandlab.scenario.Note;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Dialogs;
import sandlab.ui.session.Session;

/** Moves the run between stops. A stop is a step that has a bookmark or a lesson note. */
public final class StopNavigator {
    private final Session session;
    private final LessonBar lesson;

    public StopNavigator(Session session, LessonBar lesson) {
        this.session = session;
        this.lesson = lesson;
    }

    static NavigableSet<Integer> stepsOf(Session session) {
        return Stream.concat(
                        session.bookmarks().stream().map(Bookmark::step),
                        session.frame().setup().document().notes().stream().map(Note::step))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Plays to the next stop, or pauses if the run is already playing. */
    public void forward() {
        if (session.playing().get()) {
            session.playing().set(false);
        } else if (!lesson.turnPageWithinStep(1)) {
            Integer next = stepsOf(session).higher(session.frame().step());
            session.playback().playUntil(next == null ? -1 : next);
        }
    }

    public void back() {
        if (!lesson.turnPageWithinStep(-1)) {
            Integer previous = stepsOf(session).lower(session.frame().step());
            session.playback().replayTo(previous == null ? 0 : previous);
        }
    }

    /** Removes the bookmark at the current step. If there is none, asks for a name and adds a bookmark. */
    public void toggleBookmark(Window owner) {
        int step = session.frame().step();
        if (session.bookmarks().stream().anyMatch(mark -> mark.step() == step)) {
            session.editor().changeSetup(setup -> setup.withoutBookmarksAt(step));
            session.notice().set("Removed the bookmark at step " + NumberFormats.count(step));
        } else {
            var dialog = new TextInputDialog("Step " + step);

            dialog.setHeaderText(null);
            dialog.setGraphic(null);
            dialog.setContentText("Name");
            Consumer<String> add =
                    name -> session.editor().changeSetup(setup -> setup.withBookmark(new Bookmark(step, name.strip())));
            Dialogs.show(dialog, owner, "Add a bookmark", name -> name.ifPresent(add));
        }
    }
}
