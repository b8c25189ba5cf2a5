package sandlab.ui.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.engine.EngineSettings;
import sandlab.grid.Rect;
import sandlab.palette.Picture;
import sandlab.picture.Png;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** The gallery's pictures are made ahead of time. Run this with -Dsandlab.writeThumbnails=true to make them again. */
class ThumbnailsTest {
    private static final Path FOLDER = Path.of("src/main/resources/sandlab/ui/gallery");
    private static final int WIDTH = 120;
    private static final int HEIGHT = 84;
    private static final int STEPS = 200;
    private static final long MAX_CELLS_VISITED = 3_000_000;
    private static final long CELLS_PER_BODY = 1000;
    private static final long MAX_CELLS_TO_RUN = 1 << 20;

    @Test
    void eachShippedScenarioHasAPictureOfItsFirstSteps() throws IOException {
        for (Shipped shipped : Shipped.all()) {
            File file = FOLDER.resolve(shipped.name() + ".png").toFile();
            int[] pixels = thumbnailOf(shipped.document());
            if (Boolean.getBoolean("sandlab.writeThumbnails")) {
                try (var out = Files.newOutputStream(file.toPath())) {
                    Png.write(WIDTH, HEIGHT, pixels, out);
                }
            }
            assertThat(file).exists();
            assertThat(Arrays.equals(ImageIO.read(file).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH), pixels))
                    .as("%s is up to date; -Dsandlab.writeThumbnails=true writes it again", file)
                    .isTrue();
        }
        assertThat(FOLDER.toFile().list()).hasSameSizeAs(Shipped.all());
    }

    @Test
    void aSummaryHasTheScenariosNameAndDescription() {
        assertThat(Shipped.all()).allSatisfy(shipped -> {
            Scenario scenario = shipped.document().scenario();
            assertThat(shipped.summary()).isEqualTo(new Shipped.Summary(scenario.name(), scenario.description()));
        });
    }

    /** A lesson is shown at its start, unless its world is still empty there. */
    private static int[] thumbnailOf(ScenarioDocument document) {
        Scenario scenario = document.scenario();
        Rect world = scenario.world().bounds();
        int steps = document.notes().isEmpty() || !scenario.emitters().isEmpty() ? STEPS : 0;
        try (var run = Simulation.start(scenario.withEngine(EngineSettings.DEFAULT))) {
            long visited = 0;
            while (world.area() <= MAX_CELLS_TO_RUN
                    && (isStillFilling(run)
                            ? visited < 4 * MAX_CELLS_VISITED
                            : run.step() < steps && visited < MAX_CELLS_VISITED)) {
                run.advance();
                visited += run.activity().cellsVisited()
                        + CELLS_PER_BODY * scenario.bodies().size();
            }
            return fitted(Picture.of(
                    run,
                    Math.max(1, Math.max(world.width() / WIDTH, world.height() / HEIGHT)),
                    document.view().shown()));
        }
    }

    /** A world that emitters fill slowly runs on, until there is something to see. */
    private static boolean isStillFilling(Simulation run) {
        long filled = run.scenario().materials().nonEmpty().stream()
                .mapToLong(material -> run.ledger().entry(material).balance())
                .sum();
        return !run.scenario().emitters().isEmpty()
                && !run.isFinished()
                && filled < 0.2 * run.cells().bounds().area();
    }

    /** A small world gets an even number of pixels for each cell, so that it stays sharp at half the size too. */
    private static int[] fitted(Picture picture) {
        double fit = Math.min((double) WIDTH / picture.width(), (double) HEIGHT / picture.height());
        double scale = fit >= 2 ? 2 * Math.floor(fit / 2) : fit;
        int left = (int) (WIDTH - picture.width() * scale) / 4 * 2;
        int top = (int) (HEIGHT - picture.height() * scale) / 4 * 2;
        int[] pixels = new int[WIDTH * HEIGHT];
        for (int i = 0; i < pixels.length; i++) {
            int x = (int) Math.floor((i % WIDTH - left) / scale);
            int y = (int) Math.floor((i / WIDTH - top) / scale);
            boolean inside = x >= 0 && y >= 0 && x < picture.width() && y < picture.height();
            pixels[i] = inside ? picture.pixels()[y * picture.width() + x] : 0xff14181f;
        }
        return pixels;
    }
}
