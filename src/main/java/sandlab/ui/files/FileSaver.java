package sandlab.ui.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;
import org.apache.commons.io.FilenameUtils;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.View;
import sandlab.scenario.Bookmark;
import sandlab.ui.look.Dialogs;
import sandlab.ui.session.Session;

/** Saves the user's work, and asks for confirmation before unsaved work would be lost. */
public final class FileSaver {
    static final ButtonType DISCARD = new ButtonType("Discard", ButtonBar.ButtonData.NO);
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.YES);

    private static final ButtonType SAVE_WITHOUT = new ButtonType("Save without it", ButtonBar.ButtonData.NO);

    private final Stage stage;
    private final Session session;
    private final FileDialogs dialogs;

    private final Supplier<View> view;
    private final BooleanSupplier hasUnappliedText;

    private List<Bookmark> savedBookmarks = List.of();

    /** The file that Save overwrites without asking. Only a save sets it, because saving drops a file's comments. */
    private Optional<Path> savedAs = Optional.empty();

    private final List<Consumer<Path>> saveListeners = new ArrayList<>();

    /** {@code view} supplies the window's current view settings, which are saved with the scenario. */
    public FileSaver(
            Stage stage, Session session, FileDialogs dialogs, Supplier<View> view, BooleanSupplier hasUnappliedText) {
        this.stage = stage;
        this.session = session;
        this.dialogs = dialogs;

        this.view = view;
        this.hasUnappliedText = hasUnappliedText;
        session.onOpen(document -> {
            savedBookmarks = document.view().bookmarks();
            forgetFile();
        });
    }

    /** Turns the scenario's name into a file name without an extension. */
    public static String fileName(Session session) {
        String lowerCase = session.scenario().name().toLowerCase(Locale.ROOT);
        String name = lowerCase.replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
        return name.isEmpty() ? "sandlab" : name.substring(0, Math.min(name.length(), 60));
    }

    public void onSaved(Consumer<Path> listener) {
        saveListeners.add(listener);
    }

    /** Makes the next save ask for a file name, for example because another program has changed the file. */
    void forgetFile() {
        savedAs = Optional.empty();
    }

    /** Calls {@code action} with whether there is anything unsaved: edits, typed text or bookmarks. */
    void withUnsaved(Consumer<Boolean> action) {
        session.editor()
                .withUnsaved(
                        unsaved -> action.accept(unsaved || hasUnappliedText.getAsBoolean() || hasUnsavedBookmarks()));
    }

    public void save() {
        confirmUnappliedText(SAVE_WITHOUT, () -> save(() -> {}));
    }

    public void saveAs() {
        confirmUnappliedText(SAVE_WITHOUT, () -> saveAs(() -> {}));
    }

    public void saveCheckpoint() {
        confirmUnappliedText(SAVE_WITHOUT, () -> {
            String name = fileName(session) + "-step-" + session.frame().step();
            dialogs.askToSave("Save a checkpoint", name, "json").ifPresent(file -> write(file, true, () -> {}));
        });
    }

    /** Runs {@code leave}, which would lose the user's work, after that work has been saved or discarded. */
    public void confirmLeaving(Runnable leave) {
        session.editor().withUnsaved(unsaved -> confirmUnappliedText(DISCARD, () -> offerToSave(unsaved, leave)));
    }

    private void confirmUnappliedText(ButtonType proceed, Runnable action) {
        if (hasUnappliedText.getAsBoolean()) {
            String question = "What you typed in the Text tab has not been applied, and so cannot be saved.";
            Dialogs.ask(stage, "Text not applied", question, Map.of(proceed, action, ButtonType.CANCEL, () -> {}));
        } else {
            action.run();
        }
    }

    public boolean hasUnsavedBookmarks() {
        return !savedBookmarks.equals(session.bookmarks());
    }

    private void offerToSave(boolean unsaved, Runnable leave) {
        if (unsaved || hasUnsavedBookmarks()) {
            String question = "Save your changes to \"" + session.scenario().name() + "\"?";
            var answers =
                    Map.<ButtonType, Runnable>of(SAVE, () -> save(leave), DISCARD, leave, ButtonType.CANCEL, () -> {});
            Dialogs.ask(stage, "Unsaved work", question, answers);
        } else {
            leave.run();
        }
    }

    private void save(Runnable then) {
        savedAs.ifPresentOrElse(file -> write(file, false, then), () -> saveAs(then));
    }

    private void saveAs(Runnable then) {
        ScenarioDocument opened = session.setup().get().opened();
        String name = savedAs.map(Path::toString)
                .or(() -> Optional.of(opened.source()).filter(path -> opened.isFromFile()))
                .map(FilenameUtils::getBaseName)
                .orElse(fileName(session));
        dialogs.askToSave("Save as a scenario", name, "json").ifPresent(file -> write(file, false, then));
    }

    /** After a failure, or after a checkpoint (which becomes the watched file), the next save asks for a name. */
    private void write(Path file, boolean asCheckpoint, Runnable then) {
        View now = view.get();
        forgetFile();
        session.editor().save(file, now, asCheckpoint, () -> {
            savedAs = asCheckpoint ? Optional.empty() : Optional.of(file);
            savedBookmarks = now.bookmarks();
            saveListeners.forEach(listener -> listener.accept(file));
            session.problems().clear();
            session.notice().set("Saved " + file.getFileName());
            then.run();
        });
    }
}
