package sandlab.ui.time;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import sandlab.session.Lesson;
import sandlab.session.LessonPage;
import sandlab.session.Session;
import sandlab.text.EnumNames;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.MarkedText;
import sandlab.ui.look.Widgets;

/** Shows the page of the session's {@link Lesson}. */
public final class LessonBar extends StackPane {
    private static final double MIN_TEXT_EMS = 28;

    private final Session session;
    private final Consumer<String> opener;
    private final FlowPane offers = new FlowPane();
    private final MarkedText text = new MarkedText("lesson");
    private final QuestionBox question;
    private final Label count = Widgets.withId("lesson-count", Widgets.label("", "note"));
    private final Button back;
    private final Button next;
    private final Hyperlink goBack = Widgets.withId("lesson-return", new Hyperlink());
    private final FittingRow row;
    private int clickCount;

    /** {@code opener} opens the shipped lesson of a name. */
    public LessonBar(Session session, Consumer<String> opener) {
        this.session = session;
        this.opener = opener;
        Lesson lesson = session.lesson();
        question = new QuestionBox(lesson);
        back = Widgets.button("lesson-back", "Back", lesson::back);
        next = Widgets.button("lesson-next", "Next", () -> {
            lesson.clickNext(clickCount);
            clickCount = 0;
        });
        next.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> clickCount = event.getClickCount());
        next.getStyleClass().add(Styles.ACCENT);
        goBack.setWrapText(true);
        goBack.setOnAction(event -> lesson.repeat());
        Node words = Widgets.column("lesson-words", text, question, offers, goBack);
        offers.getStyleClass().add("choices");
        // The buttons are on the left, so that they do not move when a page opens the inspector.
        row = new FittingRow("lesson", words, MIN_TEXT_EMS, back, next, count, words);
        getChildren().add(row);
        setMinHeight(USE_PREF_SIZE);
        lesson.page().subscribe(page -> {
            Widgets.setShown(this, page.isPresent());
            page.ifPresent(this::show);
        });
    }

    private void show(LessonPage page) {
        text.show(page.note().text());
        question.show(page);
        showOffers(page);
        count.setText(page.position());
        back.setDisable(!page.canGoBack());
        next.setText(page.nextTitle());
        next.setDisable(!page.canGoOn());
        Widgets.setPseudoClass(row, "outdated", page.outdated());
        Widgets.setShown(goBack, page.outdated());
        goBack.setVisited(false);
        goBack.setText(page.wayBack());
    }

    /** Shows a button for each command that the page names, and the way on at the end of a lesson. */
    private void showOffers(LessonPage page) {
        List<Node> nodes = new ArrayList<>();
        page.commands()
                .forEach(command -> nodes.add(
                        Widgets.button("lesson-" + EnumNames.of(command), command.title, () -> command.run(session))));
        session.course().next().ifPresent(name -> {
            Button onward = Widgets.button("next-lesson", "Next lesson", () -> opener.accept(name));
            onward.getStyleClass().add(Styles.SUCCESS);
            nodes.add(onward);
        });
        if (!session.course().progress().isEmpty()) {
            nodes.add(Widgets.withId(
                    "course-progress", Widgets.label(session.course().progress(), "note")));
        }
        // A button that is built again between the press and the release would lose its click.
        Function<List<Node>, List<String>> ids =
                all -> all.stream().map(Node::getId).toList();
        if (!ids.apply(nodes).equals(ids.apply(offers.getChildren()))) {
            offers.getChildren().setAll(nodes);
        }
        Widgets.setShown(offers, !nodes.isEmpty());
    }
}
