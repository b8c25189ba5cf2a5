package sandlab.ui.gallery;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.Shipped;
import sandlab.scenario.Scenario;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** The list of shipped scenarios. A click opens one. */
public final class Gallery extends ScrollPane implements AutoCloseable {
    /** Shipped scenarios never change, so all windows share their pictures. */
    private static final Map<Shipped, Image> THUMBNAILS = new ConcurrentHashMap<>();

    private final ExecutorService painter = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("sandlab-thumbnails")
            .daemon(true)
            .build());

    /** Lists the scenarios of the folders that are wanted. */
    public Gallery(Session session, Predicate<String> wanted, Consumer<Supplier<ScenarioDocument>> opener) {
        var entries = new VBox();
        List<Shipped> listed = Shipped.all().stream()
                .filter(shipped -> wanted.test(shipped.group()))
                .toList();
        String group = listed.get(0).group();
        for (Shipped shipped : listed) {
            if (!shipped.group().equals(group)) {
                group = shipped.group();
                entries.getChildren().add(Widgets.label(group.toUpperCase(Locale.ROOT), "gallery-heading"));
            }
            entries.getChildren().add(entry(shipped, session, opener));
        }
        getStyleClass().add("gallery");
        setContent(entries);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    private Node entry(Shipped shipped, Session session, Consumer<Supplier<ScenarioDocument>> opener) {
        ScenarioDocument document = shipped.document();
        Scenario scenario = document.scenario();
        var picture = new ImageView();
        picture.setFitWidth(Thumbnails.WIDTH);
        picture.setFitHeight(Thumbnails.HEIGHT);
        picture.setPreserveRatio(true);
        var holder = new StackPane(picture);
        holder.setMinSize(Thumbnails.WIDTH, Thumbnails.HEIGHT);
        holder.getStyleClass().add("thumbnail");
        painter.execute(() -> {
            Image image = THUMBNAILS.computeIfAbsent(shipped, same -> Thumbnails.of(scenario));
            Platform.runLater(() -> picture.setImage(image));
        });

        var button = new Button(scenario.name(), holder);
        button.setId("gallery-" + shipped.name());
        button.getStyleClass().setAll("gallery-entry");
        button.setTooltip(new Tooltip(scenario.description()));
        button.setOnAction(event -> opener.accept(shipped::document));
        session.setup()
                .subscribe(setup -> Widgets.setPseudoClass(
                        button, "open", setup.document().source().equals(document.source())));
        return button;
    }

    @Override
    public void close() {
        painter.shutdownNow();
    }
}
