package sandlab.ui.gallery;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.Shipped;
import sandlab.scenario.Scenario;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** A list of the scenarios that come with sandlab, grouped by topic. Clicking a scenario opens it. */
public final class Gallery extends BorderPane implements AutoCloseable {
    private final VBox entries = new VBox();
    private final ScrollPane scroller = new ScrollPane(entries);

    /** A thumbnail takes a short simulation. To keep the start quick, each waits here until it is scrolled into view. */
    private final List<Thumbnail> unpainted = new ArrayList<>();

    private final ExecutorService painter = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("sandlab-thumbnails")
            .daemon(true)
            .build());

    /** Lists the scenarios whose folder name is accepted by {@code wanted}. */
    public Gallery(Session session, Predicate<String> wanted, Consumer<Supplier<ScenarioDocument>> opener) {
        List<Shipped> listed = Shipped.byTopic().stream()
                .filter(shipped -> wanted.test(shipped.group()))
                .toList();
        List<String> topics = listed.stream().map(Shipped::topic).distinct().toList();
        var links = new FlowPane();
        for (String topic : topics) {
            if (topics.size() > 1) {
                Node heading = Widgets.label(topic.toUpperCase(Locale.ROOT), "gallery-heading");
                entries.getChildren().add(heading);
                links.getChildren().add(link(topic, heading));
            }
            listed.stream()
                    .filter(shipped -> shipped.topic().equals(topic))
                    .forEach(shipped -> entries.getChildren().add(entry(shipped, session, opener)));
        }
        if (topics.size() > 1) {
            links.setPadding(new Insets(6));
            links.setHgap(8);
            setTop(links);
        }
        getStyleClass().add("gallery");
        setCenter(scroller);
        scroller.setFitToWidth(true);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The entries have their places only after the layout that changed these values has ended.
        Runnable later = () -> Platform.runLater(this::paintThumbnailsInView);
        scroller.vvalueProperty().subscribe(later);
        scroller.viewportBoundsProperty().subscribe(later);
        entries.heightProperty().subscribe(later);
    }

    /** Makes a link that scrolls a topic's heading to the top. */
    private Node link(String topic, Node heading) {
        var link = new Hyperlink(topic);
        link.setId("topic-" + topic.toLowerCase(Locale.ROOT).replace(' ', '-'));
        link.setOnAction(event -> {
            scroller.setVvalue(Math.min(1, heading.getLayoutY() / Math.max(1, hiddenHeight())));
            link.setVisited(false);
        });
        return link;
    }

    private Node entry(Shipped shipped, Session session, Consumer<Supplier<ScenarioDocument>> opener) {
        ScenarioDocument document = shipped.document();
        Scenario scenario = document.scenario();
        var thumbnail = new Thumbnail(shipped, scenario);
        unpainted.add(thumbnail);

        var button = new Button(scenario.name(), thumbnail);
        button.setId("gallery-" + shipped.name());
        button.getStyleClass().setAll("gallery-entry");
        button.setTooltip(new Tooltip(scenario.description()));
        button.setOnAction(event -> opener.accept(shipped::document));
        session.setup()
                .subscribe(setup -> Widgets.setPseudoClass(
                        button, "open", setup.document().source().equals(document.source())));
        return button;
    }

    /** The height of the part of the list that does not fit in the view. */
    private double hiddenHeight() {
        return Math.max(0, entries.getHeight() - scroller.getViewportBounds().getHeight());
    }

    private void paintThumbnailsInView() {
        double top = scroller.getVvalue() * hiddenHeight();
        double bottom = top + scroller.getViewportBounds().getHeight();
        for (Thumbnail thumbnail : List.copyOf(unpainted)) {
            Bounds place = entries.sceneToLocal(thumbnail.localToScene(thumbnail.getLayoutBounds()));
            if (thumbnail.getScene() != null && place.getMaxY() > top && place.getMinY() < bottom) {
                unpainted.remove(thumbnail);
                thumbnail.paint(painter);
            }
        }
    }

    @Override
    public void close() {
        unpainted.clear();
        painter.shutdownNow();
    }
}
