package sandlab.ui.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.session.Session;
import sandlab.ui.look.Widgets;

/** A list of the scenarios that come with sandlab, grouped by topic, with a search. Clicking a scenario opens it. */
public final class Gallery extends BorderPane {
    private static final String ALL_TOPICS = "All topics";
    private static final int THUMBNAIL_WIDTH = 60;
    private static final int THUMBNAIL_HEIGHT = 42;

    /** {@code words} is all that the search looks at. */
    private record Entry(String topic, String words, Node button) {}

    private final List<Entry> entries;
    private final VBox list = new VBox();
    private final ScrollPane scroller = new ScrollPane(list);
    private final TextField search = Widgets.withId("gallery-search", new TextField());
    private final ChoiceBox<String> topic = Widgets.withId("gallery-topic", new ChoiceBox<>());

    /** Lists either the lessons, or all other scenarios. */
    public Gallery(Session session, boolean ofLessons, Consumer<Supplier<ScenarioDocument>> opener) {
        entries = Shipped.byTopic().stream()
                .filter(shipped -> shipped.isLesson() == ofLessons)
                .map(shipped -> entry(shipped, session, opener))
                .toList();
        topic.getItems().add(ALL_TOPICS);
        entries.stream().map(Entry::topic).distinct().forEach(topic.getItems()::add);
        topic.setValue(ALL_TOPICS);
        topic.setMaxWidth(Double.MAX_VALUE);
        search.setPromptText("Search");
        search.setOnAction(event -> list.getChildren().stream()
                .filter(Button.class::isInstance)
                .findFirst()
                .ifPresent(first -> {
                    requestFocus();
                    ((Button) first).fire();
                }));
        if (ofLessons) {
            entries.forEach(entry -> list.getChildren().add(entry.button()));
        } else {
            setTop(Widgets.column("gallery-filter", search, topic));
            topic.valueProperty().subscribe(this::filter);
            search.textProperty().subscribe(typed -> filter());
        }
        getStyleClass().add("gallery");
        setCenter(scroller);
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    }

    /** Returns the address of a shipped scenario's picture. A test keeps the pictures up to date. */
    public static String pictureOf(String name) {
        return Objects.requireNonNull(Gallery.class.getResource(name + ".png")).toExternalForm();
    }

    private void filter() {
        List<String> wanted = List.of(StringUtils.split(search.getText().toLowerCase(Locale.ROOT)));
        List<Node> shown = new ArrayList<>();
        String heading = "";
        for (Entry entry : entries) {
            if (List.of(ALL_TOPICS, entry.topic()).contains(topic.getValue())
                    && wanted.stream().allMatch(entry.words()::contains)) {
                if (!entry.topic().equals(heading)) {
                    heading = entry.topic();
                    shown.add(Widgets.label(heading.toUpperCase(Locale.ROOT), "gallery-heading"));
                }
                shown.add(entry.button());
            }
        }
        list.getChildren().setAll(shown.isEmpty() ? List.of(Widgets.label("Nothing found", "gallery-heading")) : shown);
        scroller.setVvalue(0);
    }

    private static Entry entry(Shipped shipped, Session session, Consumer<Supplier<ScenarioDocument>> opener) {
        Shipped.Summary summary = shipped.summary();
        // The pictures are twice as large as they are shown, for fine screens.
        var picture = new ImageView(new Image(pictureOf(shipped.name()), true));
        picture.setFitWidth(THUMBNAIL_WIDTH);
        picture.setFitHeight(THUMBNAIL_HEIGHT);
        var button = Widgets.explain(new Button(summary.name(), picture), summary.description());
        button.setId("gallery-" + shipped.name());
        button.getStyleClass().setAll("gallery-entry");
        button.setOnAction(event -> opener.accept(shipped::document));
        session.setup()
                .subscribe(setup -> Widgets.setPseudoClass(
                        button, "open", setup.document().source().equals(shipped.source())));
        session.course().finished().subscribe(names -> {
            boolean done = names.contains(shipped.name());
            button.setText(summary.name() + (done ? " ✓" : ""));
            Widgets.setPseudoClass(button, "finished", done);
        });
        return new Entry(shipped.topic(), shipped.searchText(summary), button);
    }
}
