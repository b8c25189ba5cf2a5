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
import sandlab.engine.EngineSettings;
import sandlab.grid.Rect;
import sandlab.io.document.ScenarioDocument;
import sandlab.io.document.Shipped;
import sandlab.render.Picture;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.ui.look.Images;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** A list of the scenarios that come with sandlab. Clicking a scenario opens it. */
public final class Gallery extends ScrollPane implements AutoCloseable {
    private static final int THUMBNAIL_WIDTH = 60;
    private static final int THUMBNAIL_HEIGHT = 42;

    private static final int THUMBNAIL_STEPS = 200;

    /** Limits the work for a thumbnail of a large or busy world, which would disturb the timings on screen. */
    private static final long MAX_CELLS_VISITED = 3_000_000;

    private static final long CELLS_PER_BODY = 1000;
    private static final long MAX_CELLS_TO_RUN = 1 << 20;

    /** The shipped scenarios never change, so all galleries share their thumbnails. */
    private static final Map<Shipped, Image> THUMBNAILS = new ConcurrentHashMap<>();

    private final ExecutorService painter = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("sandlab-thumbnails")
            .daemon(true)
            .build());

    /** Lists the scenarios whose folder name is accepted by {@code wanted}. */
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
        picture.setFitWidth(THUMBNAIL_WIDTH);
        picture.setFitHeight(THUMBNAIL_HEIGHT);
        picture.setPreserveRatio(true);
        var holder = new StackPane(picture);
        holder.setMinSize(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        holder.getStyleClass().add("thumbnail");
        painter.execute(() -> {
            Image image = THUMBNAILS.computeIfAbsent(shipped, same -> thumbnailOf(scenario));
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

    /** Draws a picture of a scenario after its first steps. */
    private static Image thumbnailOf(Scenario scenario) {
        try (var run = new Simulation(scenario.withEngine(EngineSettings.DEFAULT))) {
            Rect world = scenario.world().bounds();
            long visited = 0;
            while (world.area() <= MAX_CELLS_TO_RUN && run.step() < THUMBNAIL_STEPS && visited < MAX_CELLS_VISITED) {
                run.advance();
                visited += run.activity().cellsVisited()
                        + CELLS_PER_BODY * scenario.bodies().size();
            }
            // Draw at about twice the displayed size, so that the image view can scale down smoothly.
            int stride = Math.max(1, Math.max(world.width() / THUMBNAIL_WIDTH, world.height() / THUMBNAIL_HEIGHT) / 2);
            Picture picture = Picture.of(run, stride);
            return Images.of(picture.width(), picture.height(), picture.pixels());
        }
    }
}
