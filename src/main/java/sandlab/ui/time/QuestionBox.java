package sandlab.ui.time;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import sandlab.grid.Point;
import sandlab.scenario.Note;
import sandlab.scenario.Question;
import sandlab.session.Reply;
import sandlab.text.EnumNames;
import sandlab.ui.look.MarkedText;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Highlighting;

/** Shows the question of a note, takes the reader's answer, and says whether it is right. */
final class QuestionBox extends VBox {
    private final Highlighting highlighting;
    private final Runnable onAnswered;

    /** The reader's replies since the scenario was opened. */
    private final Map<Note, Reply> answers = new HashMap<>();

    private Optional<Note> shown = Optional.empty();

    QuestionBox(Highlighting highlighting, Runnable onAnswered) {
        this.highlighting = highlighting;
        this.onAnswered = onAnswered;
        getStyleClass().add("question-box");
        rebuild();
    }

    boolean isOpen() {
        return shown.filter(note -> !answers.containsKey(note)).isPresent();
    }

    void forgetAnswers() {
        answers.clear();
        rebuild();
    }

    /** Shows the question of a note. If there is no note, or it has no question, the box takes no room. */
    void show(Optional<Note> note) {
        Optional<Note> asking = note.filter(page -> page.question().isPresent());
        if (!asking.equals(shown)) {
            shown = asking;
            rebuild();
        }
    }

    void reveal() {
        answer(Optional.empty());
    }

    /** Takes a clicked cell as the answer, if the question waits for one. Returns whether it did. */
    boolean takeClick(Point cell) {
        boolean waits = isOpen() && shown.flatMap(Note::question).orElseThrow() instanceof Question.ClickCell;
        if (waits) {
            answer(Optional.of(cell));
        }
        return waits;
    }

    private void answer(Optional<Object> given) {
        shown.ifPresent(note -> answers.put(note, new Reply(note.question().orElseThrow(), given)));
        rebuild();
        onAnswered.run();
    }

    private void rebuild() {
        getChildren().clear();
        Widgets.setShown(this, shown.isPresent());
        highlighting.questionOpen.set(isOpen());
        Optional<Reply> reply = shown.map(answers::get);
        highlighting.reply.set(reply);
        if (reply.isPresent()) {
            getChildren().add(verdictOn(reply.get()));
        } else if (shown.flatMap(Note::question).orElse(null) instanceof Question.MultipleChoice multiple) {
            getChildren().add(buttonsFor(multiple));
        } else if (shown.isPresent()) {
            getChildren().add(Widgets.wrappingLabel("Click a cell to answer.", "question-prompt"));
        }
    }

    private Node buttonsFor(Question.MultipleChoice question) {
        var buttons = new FlowPane();
        buttons.getStyleClass().add("choices");
        for (String choice : question.choices()) {
            Button button =
                    Widgets.button("choice-" + buttons.getChildren().size(), choice, () -> answer(Optional.of(choice)));
            button.setWrapText(true);
            button.setMinWidth(0);
            button.maxWidthProperty().bind(widthProperty());
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    private static Node verdictOn(Reply reply) {
        var verdict = new MarkedText("lesson-feedback");
        verdict.show(reply.question().feedback());
        var first = new Text(reply.words() + " ");
        first.getStyleClass().addAll("span", "span-bold", EnumNames.of(reply.outcome()));
        verdict.getChildren().add(0, first);
        return verdict;
    }
}
