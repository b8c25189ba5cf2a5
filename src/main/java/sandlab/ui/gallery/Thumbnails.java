package sandlab.ui.gallery;

import javafx.scene.image.Image;
import sandlab.engine.EngineSettings;
import sandlab.grid.Rect;
import sandlab.render.Picture;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.ui.look.Images;

/** Small pictures of scenarios, a little way into their runs. */
final class Thumbnails {
    static final int WIDTH = 60;
    static final int HEIGHT = 42;

    private static final int STEPS = 200;

    /** Bounds the work on a large or busy world, which would otherwise disturb the timings on screen. */
    private static final long MAX_CELLS_VISITED = 3_000_000;

    private static final long CELLS_PER_BODY = 1000;
    private static final long MAX_CELLS_TO_RUN = 1 << 20;

    private Thumbnails() {}

    static Image of(Scenario scenario) {
        try (var run = new Simulation(scenario.withEngine(EngineSettings.DEFAULT))) {
            Rect world = scenario.world().bounds();
            long visited = 0;
            while (world.area() <= MAX_CELLS_TO_RUN && run.step() < STEPS && visited < MAX_CELLS_VISITED) {
                run.advance();
                visited += run.activity().cellsVisited()
                        + CELLS_PER_BODY * scenario.bodies().size();
            }
            // About twice the pixels that are shown, for the image view to smooth.
            int stride = Math.max(1, Math.max(world.width() / WIDTH, world.height() / HEIGHT) / 2);
            Picture picture = Picture.of(run, stride);
            return Images.of(picture.width(), picture.height(), picture.pixels());
        }
    }
}
