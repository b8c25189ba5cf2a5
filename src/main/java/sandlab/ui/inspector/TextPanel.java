package sandlab.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import sandlab.io.document.ScenarioDocument;
import sandlab.session.Setup;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** An editor for the scenario's text. Errors are marked during typing, and nothing runs until the text is applied. */
final class TextPanel extends VBox {
    private static final Duration TYPING_PAUSE = Duration.millis(350);
    private static final int MAX_PROBLEMS_LISTED = 3;
    private static final Pattern TOKEN = Pattern.compile("\"(\\\\.|[^\"\\\\]){0,200}\"|[\\w.+-]+|\\S");

    private final Session session;
    private final CodeArea editor = Widgets.withId("scenario-text", new CodeArea());
    private final VBox problems = Widgets.withId("text-problems", new VBox());
    private final Button apply = Widgets.withId("apply-text", Widgets.unshrinkable(new Button("Apply (Ctrl+Enter)")));
    private final Button revert = Widgets.unshrinkable(new Button("Revert"));
    private final PauseTransition pause = new PauseTransition(TYPING_PAUSE);
    private final Label staleWarning = Widgets.wrappingLabel(
            "The scenario was changed elsewhere after you began typing. Applying this text will undo that change.",
            "text-problem");
    private Optional<Setup> loaded = Optional.empty();

    /** The scenario's text at the last time that it matched the editor's text. */
    private String base = "";

    private String loadedText = "";

    /** Whether the scenario differs from {@link #base}. Cached, because formatting it on every key is expensive. */
    private boolean baseIsStale;

    TextPanel(Session session, ObservableValue<Boolean> showing) {
        this.session = session;
        editor.setParagraphGraphicFactory(LineNumberFactory.get(editor));
        editor.setWrapText(true);
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.ENTER) {
                event.consume();
                apply();
            }
        });
        editor.textProperty().subscribe(() -> {
            pause.playFromStart();
            updateButtons();
        });
        pause.setOnFinished(event -> check());
        apply.setOnAction(event -> apply());
        revert.setOnAction(event -> {
            load();
            session.problems().clear();
        });
        var scroller = new VirtualizedScrollPane<>(editor);
        setVgrow(scroller, Priority.ALWAYS);
        staleWarning.setId("text-overtaken");
        Label hint = Widgets.wrappingLabel("Saving adds what you paint to this text, as events.", "note");
        getChildren().addAll(scroller, problems, staleWarning, Widgets.row("text-buttons", apply, revert, hint));
        Runnable follow = () -> {
            boolean setupChanged = !loaded.equals(Optional.of(session.setup().get()));
            if (showing.getValue() && !isModified() && setupChanged) {
                load();
            }
            baseIsStale = isModified() && setupChanged && !base.equals(currentText());
            updateButtons();
        };
        showing.addListener((property, was, is) -> follow.run());
        session.setup().subscribe(follow);
        session.onOpen(document -> {
            loadedText = editor.getText();
            loaded = Optional.empty();
            follow.run();
        });
    }

    boolean isModified() {
        return !editor.getText().equals(loadedText);
    }

    private void load() {
        String text = currentText();
        if (!text.equals(editor.getText())) {
            editor.replaceText(text);
            editor.moveTo(0);
            editor.requestFollowCaret();
            editor.getUndoManager().forgetHistory();
        }
        loaded = Optional.of(session.setup().get());
        base = text;
        baseIsStale = false;
        loadedText = editor.getText();
        updateButtons();
    }

    private String currentText() {
        return session.setup().get().editableWithPanes().withoutCheckpoint().text();
    }

    private void apply() {
        String text = editor.getText();
        String source = session.document().source();
        List<Problem> found = problemsIn(source, text);
        showProblems(found);
        if (found.isEmpty()) {
            session.editor().revise(old -> ScenarioDocument.parse(source, text), () -> {
                loadedText = text;
                base = text;
                baseIsStale = false;
                updateButtons();
            });
        }
    }

    private void updateButtons() {
        apply.setDisable(!isModified());
        revert.setDisable(!isModified());
        Widgets.setShown(staleWarning, isModified() && baseIsStale);
    }

    private void check() {
        String text = editor.getText();
        String source = session.document().source();
        ForkJoinPool.commonPool().execute(() -> {
            List<Problem> found = problemsIn(source, text);
            Platform.runLater(() -> {
                if (text.equals(editor.getText())) {
                    showProblems(found);
                }
            });
        });
    }

    private static List<Problem> problemsIn(String source, String text) {
        try {
            ScenarioDocument.parse(source, text).panes();
            return List.of();
        } catch (InputException e) {
            return e.problems();
        }
    }

    private void showProblems(List<Problem> found) {
        editor.clearStyle(0, editor.getLength());
        problems.getChildren().clear();
        for (Problem problem : found) {
            Location at = problem.location();
            int line = Math.max(0, Math.min(editor.getParagraphs().size(), at.line()) - 1);
            int column = Math.max(0, Math.min(editor.getParagraphLength(line), at.column()) - 1);
            Matcher token = TOKEN.matcher(editor.getText(line));
            if (token.find(column)) {
                editor.setStyle(line, token.start(), token.end(), List.of("mistake"));
            }
            if (problems.getChildren().size() < MAX_PROBLEMS_LISTED) {
                Label label = Widgets.wrappingLabel("Line " + (line + 1) + ": " + problem.message(), "text-problem");
                label.setOnMouseClicked(event -> {
                    editor.moveTo(line, column);
                    editor.requestFollowCaret();
                    editor.requestFocus();
                });
                problems.getChildren().add(label);
            }
        }
    }
}
