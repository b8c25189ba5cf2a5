package sandlab.ui.time;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import sandlab.grid.Rect;
import sandlab.io.document.View;
import sandlab.scenario.Note;
import sandlab.scenario.Overlay;
import sandlab.session.Frame;
import sandlab.session.Setup;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** Shows a scenario's notes as the pages of a lesson. A page appears when the run pauses at the note's step. */
public final class LessonBar extends HBox {
    private final Session session;
    private final Consumer<Note> onPage;
    private final Label text = Widgets.withId("lesson", Widgets.wrappingLabel("", "lesson-text"));
    private final Label count = Widgets.unshrinkable(Widgets.label("", "note"));
    private final Button back = Widgets.withId("lesson-back", Widgets.unshrinkable(new Button("Back")));
    private final Button next = Widgets.withId("lesson-next", Widgets.unshrinkable(new Button("Next")));
    private List<Note> notes = List.of();
    private int page = -1;
    private int lastStep = -1;

    /** {@code onPage} is called for each page shown, to set the camera, the overlays and the inspector. */
    public LessonBar(Session session, Consumer<Note> onPage) {
        this.session = session;
        this.onPage = onPage;
        getStyleClass().addAll("row", "lesson");
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        back.setOnAction(event -> turnTo(page - 1));
        next.getStyleClass().add(Styles.ACCENT);
        next.setOnAction(event -> next());
        // The buttons are on the left, so that they do not move when a page opens the inspector.
        getChildren().addAll(back, next, count, text);
        setMinHeight(USE_PREF_SIZE);
        session.onOpen(document -> {
            page = -1;
            lastStep = -1;
        });
        session.onRefresh(this::update);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    /** Turns to the next (1) or previous (-1) page if that page is at the current step. Returns whether it did. */
    boolean turnPageWithinStep(int direction) {
        int other = page + direction;
        boolean within = other >= 0
                && other < notes.size()
                && notes.get(other).step() == session.frame().step();
        if (within) {
            turnTo(other);
        }
        return within;
    }

    /** Plays the steps up to the next page, because the current page asks the reader to watch them. */
    private void next() {
        if (notes.get(page + 1).step() > session.frame().step()) {
            session.playback().playUntil(notes.get(page + 1).step());
        } else {
            turnTo(page + 1);
        }
    }

    private void update(Frame frame) {
        notes = frame.setup().document().notes();
        page = Math.min(page, notes.size() - 1);
        boolean arrived = frame.step() != lastStep && !session.playing().get() && !frame.isSeeking();
        if (arrived) {
            lastStep = frame.step();
        }
        if (arrived && (page < 0 || notes.get(page).step() != frame.step())) {
            IntStream.range(0, notes.size())
                    .filter(index -> notes.get(index).step() == frame.step())
                    .findFirst()
                    .ifPresent(this::turnTo);
        }
        // After a rewind, go back from pages that describe steps which have not happened yet.
        while (arrived && page >= 0 && notes.get(page).step() > frame.step()) {
            page--;
        }
        refresh();
    }

    private void turnTo(int newPage) {
        Note note = newPage < page ? withInheritedView(newPage) : notes.get(newPage);
        page = newPage;
        session.playback().pauseAt(note.step());
        note.phase().ifPresent(session.playback()::advanceToPhase);
        onPage.accept(note);
        refresh();
    }

    /** Returns a note with the camera and overlays that earlier pages set, so that going back undoes later pages. */
    private Note withInheritedView(int number) {
        Setup setup = session.setup().get();
        View view = setup.document().view();
        Optional<Rect> focus =
                view.camera().or(() -> Optional.of(setup.scenario().world().bounds()));
        Optional<Set<Overlay>> overlays = view.overlays();
        for (Note earlier : notes.subList(0, number + 1)) {
            focus = earlier.focus().isPresent() ? earlier.focus() : focus;
            overlays = earlier.overlays().isPresent() ? earlier.overlays() : overlays;
        }
        Note note = notes.get(number);
        return new Note(note.step(), note.text(), focus, note.explain(), note.phase(), overlays);
    }

    private void refresh() {
        Widgets.setShown(this, page >= 0);
        text.setText(page < 0 ? "" : notes.get(page).text());
        count.setText(page + 1 + " of " + notes.size());
        back.setDisable(page <= 0);
        next.setDisable(page == notes.size() - 1);
    }
}
