package sandlab.ui.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;
import sandlab.io.document.View;
import sandlab.scenario.Bookmark;
import sandlab.ui.look.Dialogs;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** Sees that no work is lost: it saves, and asks before unsaved work is left. */
public final class Saver {
    static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.NO);
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.YES);

    private final Stage stage;
    private final Session session;
    private final FileDialogs dialogs;

    private final Supplier<View> view;
    private final BooleanSupplier hasUnappliedText;

    private List<Bookmark> savedBookmarks = List.of();

    private final List<Consumer<Path>> saveListeners = new ArrayList<>();

    /** {@code view} tells how the window looks now. */
    public Saver(
            Stage stage, Session session, FileDialogs dialogs, Supplier<View> view, BooleanSupplier hasUnappliedText) {
        this.stage = stage;
        this.session = session;
        this.dialogs = dialogs;

        this.view = view;
        this.hasUnappliedText = hasUnappliedText;
        session.onOpen(document -> savedBookmarks = document.view().bookmarks());
    }

    /** The scenario's name as that of a file. */
    public static String fileName(Session session) {
        String name = session.setup()
                .get()
                .scenario()
                .name()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? "sandlab" : name.substring(0, Math.min(name.length(), 60));
    }

    void onSaved(Consumer<Path> listener) {
        saveListeners.add(listener);
    }

    /** Hands over whether leaving would lose anything. */
    void withUnsaved(Consumer<Boolean> action) {
        session.editing()
                .withUnsaved(
                        unsaved -> action.accept(unsaved || hasUnappliedText.getAsBoolean() || hasUnsavedBookmarks()));
    }

    public void saveScenario() {
        save(false, () -> {});
    }

    public void saveCheckpoint() {
        save(true, () -> {});
    }

    /** Runs an action that would lose the work, once that has been saved or given up. */
    public void beforeLeaving(Runnable leave) {
        session.editing().withUnsaved(unsaved -> {
            if (hasUnappliedText.getAsBoolean()) {
                Dialogs.ask(
                        stage,
                        "Text not applied",
                        Widgets.wrapped(
                                "What you typed in the Text tab has not been applied, and so cannot be saved.",
                                "question"),
                        Map.of(DISCARD, () -> askIf(unsaved, leave), ButtonType.CANCEL, () -> {}));
            } else {
                askIf(unsaved, leave);
            }
        });
    }

    boolean hasUnsavedBookmarks() {
        return !savedBookmarks.equals(session.bookmarks());
    }

    private void askIf(boolean unsaved, Runnable leave) {
        if (unsaved || hasUnsavedBookmarks()) {
            Dialogs.ask(
                    stage,
                    "Unsaved work",
                    Widgets.wrapped(
                            "Save your changes to \""
                                    + session.setup().get().scenario().name() + "\"?",
                            "question"),
                    Map.of(SAVE, () -> save(false, leave), DISCARD, leave, ButtonType.CANCEL, () -> {}));
        } else {
            leave.run();
        }
    }

    private void save(boolean asCheckpoint, Runnable then) {
        String name =
                fileName(session) + (asCheckpoint ? "-step-" + session.frame().step() : "");
        dialogs.toSave(asCheckpoint ? "Save a checkpoint" : "Save as a scenario", name, List.of("json"))
                .ifPresent(file -> {
                    View now = view.get();
                    session.editing().save(file, now, asCheckpoint, () -> {
                        savedBookmarks = now.bookmarks();
                        saveListeners.forEach(listener -> listener.accept(file));
                        session.problems().clear();
                        session.notice().set("Saved " + file.getFileName());
                        then.run();
                    });
                });
    }
}
