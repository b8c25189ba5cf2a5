package sandlab.ui.gallery;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import sandlab.engine.EngineSettings;
import sandlab.grid.Rect;
import sandlab.io.document.Shipped;
import sandlab.render.Picture;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.ui.look.Images;

/** A small picture of a shipped scenario after its first steps. It is blank until {@link #paint} is called. */
final class Thumbnail extends StackPane {
    private static final int WIDTH = 60;
    private static final int HEIGHT = 42;

    private static final int STEPS = 200;

    /** Limits the work for a thumbnail of a large or busy world, which would disturb the timings on screen. */
    private static final long MAX_CELLS_VISITED = 3_000_000;

    private static final long CELLS_PER_BODY = 1000;
    private static final long MAX_CELLS_TO_RUN = 1 << 20;

    /** The shipped scenarios never change, so all galleries share their thumbnails. */
    private static final Map<Shipped, Image> THUMBNAILS = new ConcurrentHashMap<>();

    private final Shipped shipped;
    private final Scenario scenario;
    private final ImageView picture = new ImageView();

    Thumbnail(Shipped shipped, Scenario scenario) {
        this.shipped = shipped;
        this.scenario = scenario;
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(HEIGHT);
        picture.setPreserveRatio(true);
        getChildren().add(picture);
        setMinSize(WIDTH, HEIGHT);
        getStyleClass().add("thumbnail");
    }

    /** Runs the scenario on the painter's thread, and then shows the picture. */
    void paint(Executor painter) {
        painter.execute(() -> {
            Image image = THUMBNAILS.computeIfAbsent(shipped, same -> thumbnailOf(scenario));
            Platform.runLater(() -> picture.setImage(image));
        });
    }

    private static Image thumbnailOf(Scenario scenario) {
        try (var run = new Simulation(scenario.withEngine(EngineSettings.DEFAULT))) {
            Rect world = scenario.world().bounds();
            long visited = 0;
            while (world.area() <= MAX_CELLS_TO_RUN && run.step() < STEPS && visited < MAX_CELLS_VISITED) {
                run.advance();
                visited += run.activity().cellsVisited()
                        + CELLS_PER_BODY * scenario.bodies().size();
            }
            // Draw at about twice the displayed size, so that the image view can scale down smoothly.
            int stride = Math.max(1, Math.max(world.width() / WIDTH, world.height() / HEIGHT) / 2);
            Picture picture = Picture.of(run, stride);
            return Images.of(picture.width(), picture.height(), picture.pixels());
        }
    }
}
