package sandlab.ui;

import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.TabPane;
import javafx.stage.Stage;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.Shipped;
import sandlab.io.UserFolder;
import sandlab.scenario.Note;
import sandlab.session.Course;
import sandlab.session.Session;
import sandlab.ui.files.Autosave;
import sandlab.ui.files.Exporter;
import sandlab.ui.files.FileDialogs;
import sandlab.ui.files.FileOpener;
import sandlab.ui.files.FileSaver;
import sandlab.ui.files.FileWatcher;
import sandlab.ui.files.Jobs;
import sandlab.ui.files.RecentFiles;
import sandlab.ui.inspector.Inspector;
import sandlab.ui.look.Look;
import sandlab.ui.plots.Plots;
import sandlab.ui.sweep.SweepWindow;
import sandlab.ui.time.LessonBar;
import sandlab.ui.time.SceneMenu;
import sandlab.ui.world.Panes;

/** Creates and connects the components of one window, which its {@link Actions} operate on. */
final class WindowParts {
    /** The tabs on the left. */
    enum Side {
        GALLERY,
        LESSONS,
        PAINT
    }

    private static final String FINISHED_LESSONS = "finishedLessons";

    final Stage stage;
    final Session session;
    final Look look;

    final BooleanProperty presenting = new SimpleBooleanProperty();

    final BooleanProperty starting = new SimpleBooleanProperty();
    final TabPane side = new TabPane();
    final Panes panes;
    private Optional<Plots> plots = Optional.empty();
    final Inspector inspector;
    final LessonBar lesson;
    final SceneMenu scenes;

    final FileSaver saver;
    final Autosave autosave;
    final FileOpener opener;
    final Exporter exporter;
    final FileDialogs dialogs;
    final RecentFiles recent;
    final Jobs jobs;
    final FileWatcher watcher;
    private Optional<SweepWindow> sweep = Optional.empty();

    WindowParts(Stage stage, Session session, FileDialogs dialogs, UserFolder folder) {
        this.stage = stage;
        this.session = session;

        this.dialogs = dialogs;
        look = new Look(folder, session::report);
        panes = new Panes(session, look, presenting);

        inspector = new Inspector(session, look);
        saver = new FileSaver(stage, session, dialogs, inspector.text());
        autosave = new Autosave(session, folder, inspector.text());
        opener = new FileOpener(session, dialogs, saver);
        recent = new RecentFiles(session, folder);
        saver.onSaved(recent::add);
        jobs = new Jobs(session);
        exporter = new Exporter(stage, session, dialogs, jobs, panes, look);
        watcher = new FileWatcher(session, saver);

        rememberCourse(folder);
        lesson = new LessonBar(session, name -> opener.open(Shipped.named(name).orElseThrow()::document));
        scenes = new SceneMenu(session);
        session.lesson().onTurn(this::showWhyOf);
        session.pointer().onSelect(this::offerWhy);
    }

    /** Shows a tab on the left, and leaves the first screen. */
    void showSide(Side tab) {
        side.getSelectionModel().select(tab.ordinal());
        starting.set(false);
    }

    private void rememberCourse(UserFolder folder) {
        Course course = session.course();
        course.offer(Shipped.byTopic().stream()
                .filter(Shipped::isLesson)
                .map(Shipped::name)
                .toList());
        course.tick(List.of(StringUtils.split(folder.setting(FINISHED_LESSONS, ""))));
        course.finished().onChange(() -> {
            // Another window may have finished other lessons meanwhile.
            course.tick(List.of(StringUtils.split(folder.reread().setting(FINISHED_LESSONS, ""))));
            folder.trySaveSetting(
                    FINISHED_LESSONS,
                    String.join(" ", new TreeSet<>(course.finished().get())));
        });
    }

    Plots plots() {
        plots = plots.or(() -> Optional.of(new Plots(session, look)));
        return plots.orElseThrow();
    }

    /** Returns the window for sweeps, which is built when it is first needed. */
    SweepWindow sweep() {
        sweep = sweep.or(() -> Optional.of(new SweepWindow(session, opener::open)));
        return sweep.orElseThrow();
    }

    /** Closes the window, unless the user wants to keep unsaved work or an unfinished export. */
    void quit() {
        saver.confirmLeaving(() -> jobs.confirmClosing(stage, stage::close));
    }

    /** Stops everything that runs in the background. */
    void close() {
        sweep.ifPresent(SweepWindow::close);
        watcher.close();
        autosave.close();
        session.close();
    }

    /** While the run plays, a click only selects the cell's chunk. */
    private void offerWhy() {
        if (!session.playback().playing().get()) {
            inspector.show(Inspector.Page.WHY);
        } else if (!inspector.whyShowing().getValue()) {
            session.notice().set("Press Space to pause. Then click a cell to ask why it moves");
        }
    }

    private void showWhyOf(Note note) {
        if (note.explain().isPresent()) {
            inspector.show(Inspector.Page.WHY);
        } else {
            inspector.open().set(false);
        }
    }
}
