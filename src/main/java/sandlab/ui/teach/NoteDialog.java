package sandlab.ui.teach;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import sandlab.document.NoteFormat;
import sandlab.document.ScenarioDocument;
import sandlab.explain.Landing;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.scenario.Note;
import sandlab.scenario.Question;
import sandlab.session.Session;
import sandlab.text.NumberFormats;
import sandlab.ui.look.CheckedForm;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneCell;
import sandlab.workspace.WhyAnswer;

/** The form for a note of a lesson, with its question. */
public final class NoteDialog {
    private static final String NO_QUESTION = "No question";
    private static final String MULTIPLE_CHOICE = "Multiple choice";
    private static final String CLICK_A_CELL = "Click a cell";

    private final Session session;
    private final Note start;
    private final CheckedForm form = new CheckedForm();
    private final TextArea text = textArea("note-text", 4);
    private final ChoiceBox<String> kind = Widgets.withId(
            "note-question",
            new ChoiceBox<>(FXCollections.observableArrayList(NO_QUESTION, MULTIPLE_CHOICE, CLICK_A_CELL)));
    private final TextArea choices = textArea("note-choices", 3);
    private final ChoiceBox<String> answer = Widgets.withId("note-answer", new ChoiceBox<>());
    private final TextField x = Widgets.field("note-x", "");
    private final TextField y = Widgets.field("note-y", "");
    private final TextArea feedback = textArea("note-feedback", 2);
    private final Label landing = Widgets.withId("note-landing", Widgets.wrappingLabel("", "note"));

    private NoteDialog(Session session, Note start) {
        this.session = session;
        this.start = start;
        text.setText(start.text());
        form.getStyleClass().add("note-form");
        choices.setPromptText("One choice on each line");
        choices.textProperty().addListener((property, was, is) -> {
            // The right choice keeps its text. If that text is being retyped, it keeps its place.
            String picked = answer.getValue();
            int place = typedChoices().size() == answer.getItems().size()
                    ? answer.getItems().indexOf(picked)
                    : -1;
            answer.getItems().setAll(typedChoices());
            answer.setValue(
                    answer.getItems().contains(picked)
                            ? picked
                            : place < 0 ? null : answer.getItems().get(place));
        });
        kind.setValue(NO_QUESTION);
        start.question().ifPresent(this::fillWith);
        form.addWide(Widgets.wrappingLabel(describe(start), "form-heading"));
        form.addField("Text", text);
        form.addField(
                "",
                Widgets.wrappingLabel("Write **bold** between double stars, and `code` between back quotes.", "note"));
        form.addField("Question", kind);
        addFieldFor(MULTIPLE_CHOICE::equals, "Choices", choices);
        addFieldFor(MULTIPLE_CHOICE::equals, "Right choice", answer);
        Button find = Widgets.button("note-find-landing", "Where the grain lands", this::findLanding);
        addFieldFor(
                CLICK_A_CELL::equals,
                "Right cell",
                Widgets.column("landing", Widgets.row("cell", new Label("x"), x, new Label("y"), y, find), landing));
        addFieldFor(Predicate.not(NO_QUESTION::equals), "After the answer", feedback);
        form.checkWith(
                this::mistake,
                text.textProperty(),
                kind.valueProperty(),
                choices.textProperty(),
                answer.valueProperty(),
                x.textProperty(),
                y.textProperty());
    }

    /** Asks for a note that takes the current step, phase, overlays and selected cell, and the cells on screen. */
    public static void add(Window owner, Session session, Rect camera) {
        Frame frame = session.frame();
        if (frame.isRace()) {
            session.notice().set("In a race the panes are at different steps. Choose Single or Compare to add a note");
            return;
        }
        session.playback().pauseWhereShown(frame);
        Optional<Point> cell = frame.answer()
                .map(WhyAnswer::location)
                .or(session.why().cell()::get)
                .map(PaneCell::cell);
        Optional<String> phase =
                frame.lastPane().stepProgress().map(progress -> progress.phase().name());
        var dialog = new NoteDialog(
                session,
                new Note(
                        frame.step(),
                        "",
                        Optional.of(camera),
                        cell,
                        phase,
                        Optional.of(session.view().viewpoint().get().overlays()),
                        Optional.empty()));
        dialog.show(owner, "Add a note here", NoteFormat::adding);
    }

    /** Changes the words of a page of the lesson. Its step and its view stay as they are. */
    public static void edit(Window owner, Session session, int page) {
        new NoteDialog(session, session.document().notes().get(page))
                .show(
                        owner,
                        "Edit this note",
                        (document, note) -> NoteFormat.replacing(document, page, Optional.of(note)));
    }

    private void show(Window owner, String title, BiFunction<ScenarioDocument, Note, Setting> change) {
        form.show(owner, title, () -> {
            var note = new Note(
                    start.step(),
                    text.getText().strip(),
                    start.focus(),
                    start.explain(),
                    start.phase(),
                    start.overlays(),
                    question());
            session.editor().reviseWith(document -> List.of(change.apply(document, note)));
        });
        text.requestFocus();
    }

    private static String describe(Note note) {
        return "At step " + NumberFormats.count(note.step())
                + note.phase().map(phase -> ", after the phase " + phase).orElse("")
                + note.explain().map(cell -> ". Why? explains the cell " + cell).orElse("") + ".";
    }

    private void fillWith(Question question) {
        feedback.setText(question.feedback());
        if (question instanceof Question.MultipleChoice multiple) {
            kind.setValue(MULTIPLE_CHOICE);
            choices.setText(String.join("\n", multiple.choices()));
            answer.setValue(multiple.answer());
        } else if (question instanceof Question.ClickCell click) {
            kind.setValue(CLICK_A_CELL);
            showCell(click.answer());
        }
    }

    private void addFieldFor(Predicate<String> kinds, String title, Node control) {
        Label label = Widgets.label(title);
        form.addField(label, control);
        kind.valueProperty().subscribe(chosen -> {
            Stream.of(label, control).forEach(node -> Widgets.setShown(node, kinds.test(chosen)));
            form.fitWindow();
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The last stage shows the result, and also a failure.
    private void findLanding() {
        if (start.explain().isEmpty()) {
            landing.setText("No grain is selected. Click one before you add the note, or type the cell.");
            return;
        }
        landing.setText("Following the grain…");
        int lastPane = session.frame().panes().size() - 1;
        session.editor().withExportRuns(replay -> {
            Supplier<Optional<Point>> search = () -> Landing.of(
                    replay.scenarioOf(lastPane), start.step(), start.explain().get());
            CompletableFuture.supplyAsync(search)
                    .whenCompleteAsync(
                            (found, failure) -> {
                                Optional<Point> cell = failure == null ? found : Optional.empty();
                                cell.ifPresent(this::showCell);
                                landing.setText(
                                        cell.isPresent()
                                                ? ""
                                                : "The selected cell has no grain that comes to rest. Type the cell instead.");
                            },
                            Platform::runLater);
        });
    }

    private void showCell(Point cell) {
        x.setText(String.valueOf(cell.x()));
        y.setText(String.valueOf(cell.y()));
    }

    private List<String> typedChoices() {
        return choices.getText()
                .lines()
                .map(line -> line.replace('\t', ' ').strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private Optional<Point> typedCell() {
        Rect world = session.scenario().space();
        OptionalInt column = Widgets.wholeNumberIn(x, world.x(), world.right() - 1);
        OptionalInt row = Widgets.wholeNumberIn(y, world.y(), world.bottom() - 1);
        return column.isPresent() && row.isPresent()
                ? Optional.of(new Point(column.getAsInt(), row.getAsInt()))
                : Optional.empty();
    }

    private String mistake() {
        List<String> typed = typedChoices();
        if (text.getText().isBlank()) {
            return "Type the text of the note.";
        } else if (kind.getValue().equals(CLICK_A_CELL) && typedCell().isEmpty()) {
            return "Give a cell inside the world. The status bar shows the x and y of the cell under the mouse.";
        } else if (!kind.getValue().equals(MULTIPLE_CHOICE)) {
            return "";
        } else if (typed.size() < 2
                || typed.size() > NoteFormat.MAX_CHOICES
                || Set.copyOf(typed).size() < typed.size()) {
            return "Type 2 to " + NoteFormat.MAX_CHOICES + " different choices, one on each line.";
        } else if (typed.stream().anyMatch(choice -> choice.length() > Value.MAX_NAME_LENGTH)) {
            return "A choice may have " + Value.MAX_NAME_LENGTH + " characters at most.";
        }
        return answer.getValue() == null || !typed.contains(answer.getValue()) ? "Pick the right choice." : "";
    }

    private Optional<Question> question() {
        String after = feedback.getText().strip();
        return switch (kind.getValue()) {
            case MULTIPLE_CHOICE -> Optional.of(new Question.MultipleChoice(typedChoices(), answer.getValue(), after));
            case CLICK_A_CELL -> typedCell().map(cell -> new Question.ClickCell(cell, after));
            default -> Optional.empty();
        };
    }

    static TextArea textArea(String id, int rows) {
        var area = Widgets.withId(id, new TextArea());
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        area.setMinHeight(Region.USE_PREF_SIZE);
        return area;
    }
}
