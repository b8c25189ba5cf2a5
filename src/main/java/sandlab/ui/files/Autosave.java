package sandlab.ui.files;

import java.util.Map;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;
import javafx.util.Duration;
import sandlab.io.UserFolder;
import sandlab.io.document.View;
import sandlab.text.InputException;
import sandlab.ui.look.Dialogs;
import sandlab.ui.session.Session;

/** Keeps a draft of unsaved work against a crash, and offers back those that other windows have left. */
public final class Autosave {
    private static final Duration INTERVAL = Duration.seconds(5);
    private static final ButtonType RECOVER = new ButtonType("Open it", ButtonBar.ButtonData.YES);
    private static final ButtonType LATER = new ButtonType("Ask next time", ButtonBar.ButtonData.CANCEL_CLOSE);

    private final Session session;
    private final UserFolder folder;
    private final Supplier<View> view;
    private final FileSaver saver;
    private final Timeline timer = new Timeline(new KeyFrame(INTERVAL, event -> updateDraft()));
    private boolean hasDraft;
    private boolean warned;

    /** {@code view} tells how the window looks now. */
    public Autosave(Session session, UserFolder folder, Supplier<View> view, FileSaver saver) {
        this.session = session;
        this.folder = folder;
        this.view = view;
        this.saver = saver;
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    /** Writes a draft now if there is unsaved work, and drops the old one if there is none. */
    public void updateDraft() {
        boolean bookmarksUnsaved = saver.hasUnsavedBookmarks();
        boolean unsaved = session.frame().timeline().unsaved() || bookmarksUnsaved;
        if (unsaved || hasDraft) {
            session.editor().updateDraft(folder, view.get(), bookmarksUnsaved, this::warnOnce);
        }
        hasDraft = unsaved;
    }

    public void offerAbandoned(Window owner) {
        folder.abandonedDrafts().stream().findFirst().ifPresent(draft -> {
            String question = "sandlab ended without closing, while there was unsaved work. It has been kept.";
            Runnable recover = () -> session.editor().recover(draft, folder);
            Runnable discard = () -> session.editor().discardDraft(draft);
            Dialogs.ask(
                    owner,
                    "Unsaved work",
                    question,
                    Map.of(RECOVER, recover, FileSaver.DISCARD, discard, LATER, () -> {}));
        });
    }

    /** Only a window that closes in good order drops its draft. */
    public void close() {
        timer.stop();
        session.editor().dropDraft(folder);
    }

    /** It goes on trying, but a warning every few seconds would bury all others. */
    private void warnOnce(InputException failure) {
        if (!warned) {
            warned = true;
            session.problems()
                    .add("No draft can be kept against a crash, so save your work to another folder or disk. "
                            + failure.getMessage());
        }
    }
}
