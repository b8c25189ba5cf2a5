package sandlab.session;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.document.Bookmark;
import sandlab.scenario.Note;
import sandlab.workspace.TimelineStatus;

/** Moves the run between stops. A stop is a step that has a bookmark or a lesson note. */
public final class StopNavigator {
    private static final int NONE = -1;

    private final Session session;

    /** The position in the document's list of the bookmark that the user went to last. The run may be on its way there. */
    private int chosen = NONE;

    private int bookmarkCount;

    StopNavigator(Session session) {
        this.session = session;
        session.setup().subscribe(setup -> {
            chosen = setup.bookmarks().size() == bookmarkCount ? chosen : NONE;
            bookmarkCount = setup.bookmarks().size();
        });
        session.onOpen(document -> {
            chosen = NONE;
            session.setup().get().sceneAt(now()).ifPresent(this::show);
        });
    }

    /** Returns the steps of all stops. */
    public NavigableSet<Integer> steps() {
        return Stream.concat(
                        session.bookmarks().stream().map(Bookmark::step),
                        session.document().notes().stream().map(Note::step))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the step at which the timeline ends: that of the scenario, or a later one that has been reached or has a mark. */
    public int lastStep() {
        TimelineStatus status = session.frame().timeline();
        int lastStop = steps().isEmpty() ? 0 : steps().last();
        return NumberUtils.max(session.scenario().steps(), status.last(), status.first() + 1, lastStop);
    }

    /** Returns the bookmark that the audience is looking at: the one that was gone to, or else the last that was passed. */
    public Optional<Bookmark> current() {
        OptionalInt cursor = cursor();
        if (cursor.isPresent() && (session.bookmarks().get(chosen).hasScene() || stepOf(chosen) <= now())) {
            return Optional.of(session.bookmarks().get(chosen));
        }
        return order().stream()
                .filter(mark -> stepOf(mark) <= now())
                .reduce((first, last) -> last)
                .map(session.bookmarks()::get)
                .filter(mark -> !mark.hasScene() || mark.step() == now());
    }

    /** Plays to the next stop, in the scene of that stop. If the run is on its way already, it skips ahead to the stop. After the last stop it plays or pauses. */
    public void forward() {
        boolean playing = session.playback().playing().get();
        boolean skips = playing && !session.frame().isRace();
        if (!playing && session.lesson().turnWithinStep(1)) {
            return;
        }
        int now = now();
        int note = session.document().notes().stream()
                .mapToInt(Note::step)
                .filter(step -> step > now)
                .min()
                .orElse(Integer.MAX_VALUE);
        List<Integer> order = order();
        int passed = cursor().isEmpty() ? 0 : order.indexOf(chosen) + (stepOf(chosen) <= now ? 1 : 0);
        Optional<Integer> next = order.stream()
                .skip(passed)
                .filter(mark -> stepOf(mark) <= note
                        && (stepOf(mark) > now
                                || (stepOf(mark) == now
                                        && session.bookmarks().get(mark).hasScene())))
                .findFirst();
        Optional<Bookmark> mark = next.map(session.bookmarks()::get);
        if (playing && mark.isEmpty() && note == Integer.MAX_VALUE) {
            session.playback().setPlaying(false);
            return;
        }
        // A race never pauses at a step, so it ends before any stop that does not bring panes of its own.
        boolean leavesRace = isInRaceScene() && (mark.isPresent() || note != Integer.MAX_VALUE);
        if (leavesRace && mark.flatMap(Bookmark::layout).isEmpty()) {
            showPanesOf(order.subList(0, passed), false);
        }
        next.ifPresent(this::show);
        if (leavesRace) {
            session.playback().pauseAt(now);
        } else if (playing) {
            session.playback().setPlaying(false);
        }
        if (skips && mark.filter(Bookmark::isRace).isEmpty()) {
            session.playback().replayTo(mark.map(Bookmark::step).orElse(note));
        } else if (mark.isEmpty()) {
            session.playback().playUntil(note == Integer.MAX_VALUE ? NONE : note);
        } else if (mark.get().step() > now || mark.get().isRace()) {
            session.playback().playUntil(mark.get().step());
        }
    }

    public void back() {
        if (session.lesson().turnWithinStep(-1)) {
            return;
        }
        int now = now();
        int note = session.document().notes().stream()
                .mapToInt(Note::step)
                .filter(step -> step < now)
                .max()
                .orElse(0);
        List<Integer> order = order();
        int before = cursor().isPresent() && stepOf(chosen) >= now
                ? order.indexOf(chosen)
                : (int) order.stream().filter(mark -> stepOf(mark) < now).count();
        if (before > 0 && stepOf(order.get(before - 1)) >= note) {
            goTo(order.get(before - 1));
        } else {
            List<Integer> earlier = order.subList(0, before);
            earlier.forEach(mark ->
                    session.view().showScene(session.bookmarks().get(mark).view()));
            showPanesOf(earlier, false);
            chosen = earlier.isEmpty() ? NONE : earlier.get(before - 1);
            session.playback().replayTo(note);
        }
    }

    /** Jumps to the bookmark at a position of the document's list. What its scene leaves out comes from earlier ones. */
    public void goTo(int bookmark) {
        if (bookmark >= session.bookmarks().size()) {
            return;
        }
        List<Integer> earlier = session.setup().get().bookmarksUpTo(bookmark);
        session.playback().setPlaying(false);
        earlier.forEach(
                mark -> session.view().showScene(session.bookmarks().get(mark).view()));
        showPanesOf(earlier, session.bookmarks().get(bookmark).isRace());
        chosen = bookmark;
        session.playback().replayTo(stepOf(bookmark));
    }

    private void show(int bookmark) {
        chosen = bookmark;
        session.view().showScene(session.bookmarks().get(bookmark).view());
        if (session.bookmarks().get(bookmark).layout().isPresent()) {
            session.editor().showScene(OptionalInt.of(bookmark));
        }
    }

    /** Shows the panes of the last of some bookmarks that has any, or else the document's own. */
    private void showPanesOf(List<Integer> bookmarks, boolean mayRace) {
        session.editor().showScene(session.setup().get().lastWithPanes(bookmarks, mayRace));
    }

    private boolean isInRaceScene() {
        return session.frame().isRace() && session.setup().get().scene().isPresent();
    }

    /** Returns the chosen bookmark, unless the run has since left the steps between its two neighbours. */
    private OptionalInt cursor() {
        if (chosen == NONE || chosen >= session.bookmarks().size()) {
            return OptionalInt.empty();
        }
        int own = stepOf(chosen);
        int now = now();
        boolean left = session.bookmarks().stream()
                .map(Bookmark::step)
                .anyMatch(step -> (step > own && step <= now) || (step < own && step > now));
        return left ? OptionalInt.empty() : OptionalInt.of(chosen);
    }

    /** Racing panes are at different steps, so the race of a bookmark counts as being at that bookmark's step. */
    public int now() {
        return isInRaceScene()
                ? stepOf(session.setup().get().scene().getAsInt())
                : session.frame().timeline().targetStep();
    }

    private List<Integer> order() {
        return session.setup().get().bookmarksByStep();
    }

    private int stepOf(int bookmark) {
        return session.bookmarks().get(bookmark).step();
    }
}
