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
import sandlab.ui.look.MarkedText;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Highlighting;

/** Shows the question of a note, takes the reader's answer, and says whether it is right. */
final class QuestionBox extends VBox {
    private final Highlighting highlighting;
    private final Runnable onAnswered;

    /** The reader's answers since the scenario was opened: a choice, a cell, or "" if the answer was only shown. */
    private final Map<Note, Object> answers = new HashMap<>();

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
        answer("");
    }

    /** Takes a clicked cell as the answer, if the question waits for one. Returns whether it did. */
    boolean takeClick(Point cell) {
        boolean waits = isOpen() && shown.flatMap(Note::question).orElseThrow() instanceof Question.ClickCell;
        if (waits) {
            answer(cell);
        }
        return waits;
    }

    private void answer(Object given) {
        shown.ifPresent(note -> answers.put(note, given));
        rebuild();
        onAnswered.run();
    }

    private void rebuild() {
        getChildren().clear();
        Widgets.setShown(this, shown.isPresent());
        highlighting.questionOpen.set(isOpen());
        highlighting.cellAnswer.set(Optional.empty());
        Optional<Object> given = shown.map(answers::get);
        Question question = shown.flatMap(Note::question).orElse(null);
        if (question instanceof Question.MultipleChoice multiple) {
            given.ifPresentOrElse(
                    choice -> addVerdict(choice, multiple.answer(), question),
                    () -> getChildren().add(buttonsFor(multiple)));
        } else if (question instanceof Question.ClickCell click) {
            given.ifPresentOrElse(
                    cell -> {
                        addVerdict(cell, click.answer(), question);
                        highlighting.cellAnswer.set(Optional.of(new Highlighting.CellAnswer(
                                click.answer(),
                                Optional.of(cell)
                                        .filter(Point.class::isInstance)
                                        .map(Point.class::cast))));
                    },
                    () -> getChildren().add(Widgets.wrappingLabel("Click a cell to answer.", "question-prompt")));
        }
    }

    private Node buttonsFor(Question.MultipleChoice question) {
        var buttons = new FlowPane();
        buttons.getStyleClass().add("choices");
        for (String choice : question.choices()) {
            Button button = Widgets.button("choice-" + buttons.getChildren().size(), choice, () -> answer(choice));
            button.setWrapText(true);
            button.setMinWidth(0);
            button.maxWidthProperty().bind(widthProperty());
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    private void addVerdict(Object given, Object right, Question question) {
        String answer = right instanceof Point ? "the green cell, " + right : "“" + right + "”";
        String words = given.equals(right)
                ? "Right: " + answer + "."
                : (given.equals("") ? "" : "Not quite. ") + "The answer is " + answer + ".";
        var verdict = new MarkedText("lesson-feedback");
        verdict.show(question.feedback());
        var first = new Text(words + " ");
        first.getStyleClass()
                .addAll("span", "span-bold", given.equals(right) ? "right" : given.equals("") ? "revealed" : "wrong");
        verdict.getChildren().add(0, first);
        getChildren().add(verdict);
    }
}
