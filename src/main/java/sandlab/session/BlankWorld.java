package sandlab.session;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.migration.Migrations;
import sandlab.scenario.Scenario;

/** Makes the document of a world with nothing in it. It has heat, and runs in the fastest mode. */
public final class BlankWorld {
    private static final String TEXT = """
            {
              "version": %d,
              "name": "",
              "world": {"temperature": 20},
              "engine": {"mode": "bitwise"},
              "view": {"layout": "single"}
            }
            """.formatted(Migrations.CURRENT);

    /** A world to play in has about this many cells at most. So its grains can be seen, and a phone can keep up. */
    private static final int CELLS_TO_PLAY = 80_000;

    private static final int MIN_CELL_PIXELS = 2;
    private static final int MIN_SIDE = 48;

    private BlankWorld() {}

    /** The sides are text as the user has typed it. Reading the document's scenario checks them. */
    public static ScenarioDocument of(String name, String width, String height) {
        return ScenarioDocument.parse("new-world.json", TEXT)
                .with(List.of(
                        new Setting("Name", "name", Spelling.quoteWhole(name)),
                        new Setting("Width", "world.width", width.strip()),
                        new Setting("Height", "world.height", height.strip())));
    }

    /** Returns a world that fills a pane of some size, in logical pixels. */
    public static ScenarioDocument filling(double width, double height) {
        int cell = Math.max(MIN_CELL_PIXELS, (int) Math.ceil(Math.sqrt(width * height / CELLS_TO_PLAY)));
        DoubleFunction<String> side =
                pixels -> String.valueOf(Math.max(MIN_SIDE, (int) (pixels - 2 * Camera.MARGIN) / cell));
        return of("My world", side.apply(width), side.apply(height));
    }

    /** Whether a document starts with nothing to look at, so that the user will want to paint. */
    static boolean isBlank(ScenarioDocument document) {
        Scenario scenario = document.scenario();
        return Stream.of(scenario.paint(), scenario.emitters(), scenario.bodies(), document.notes())
                        .allMatch(List::isEmpty)
                && scenario.checkpoint().isEmpty();
    }
}
