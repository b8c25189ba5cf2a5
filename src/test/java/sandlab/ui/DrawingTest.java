package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.XYChart;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ScrollEvent;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Overlay;
import sandlab.session.RecentSamples;
import sandlab.ui.look.Backdrop;
import sandlab.ui.plots.ChunkHeatMap;

/** A bed of sand in 16 × 16 chunks. Only chunk 37 is busy, and only until step 400. */
class DrawingTest extends WindowFixture {
    private static final int BUSY_CHUNK = 37;
    private static final Color EMPTY = Color.web("#14181f");

    @Override
    ScenarioDocument firstDocument() {
        return Worlds.document("""
                'world': {'width': 256, 'height': 256}, 'engine': {'chunkSize': 16},
                'paint': [{'material': 'sand', 'rect': [0, 192, 256, 64]}],
                'emitters': [{'material': 'sand', 'rect': [87, 35, 2, 1], 'until': 400}],
                'sinks': [{'rect': [80, 43, 16, 2]}]""");
    }

    @Test
    void theBusyChunkCanBeFoundInThePlotAndClickedForItsHistory() {
        interact(() -> session.playback().pauseAt(120));
        awaitStep(120);
        ChunkHeatMap heatMap = lookup("#heat-strip-1").query();
        Rectangle2D area = heatMap.plotArea();
        Image picture = read(() -> heatMap.snapshot(null, null));
        int x = (int) (area.getMinX() + area.getWidth() * 0.3);
        int[] litRows = IntStream.range((int) area.getMinY(), (int) area.getMaxY())
                .filter(y -> !picture.getPixelReader().getColor(x, y).equals(Backdrop.DARK.asleep))
                .toArray();
        assertThat(litRows).hasSize(1);
        assertThat(text("#slowest-0")).startsWith("chunk " + BUSY_CHUNK + " ");
        assertThat(lookup("#slowest-1").query().isVisible()).isFalse();

        clickOn(heatMap.localToScreen(x, litRows[0] + 2));
        XYChart.Series<Number, Number> history = historyOfPane(1);
        assertThat(history.getName()).isEqualTo("B chunk " + BUSY_CHUNK);
        assertThat(history.getData()).hasSize(120);
        assertThat(history.getData().get(119).getXValue()).isEqualTo(120);
    }

    @Test
    void aClickOnASleepingChunkPlotsThatItCostNothing() {
        interact(() -> session.playback().pauseAt(20));
        awaitStep(20);
        clickOn(onScreen(1, 8, 250)).clickOn("#chunk-history-log");
        assertThat(historyOfPane(1).getName()).isEqualTo("B chunk 240");
        assertThat(historyOfPane(1).getData())
                .hasSize(20)
                .allMatch(point -> point.getYValue().doubleValue() == 0);
        assertThat(historyOfPane(0).getData())
                .anyMatch(point -> point.getYValue().doubleValue() > 0);
    }

    @Test
    void onlyChangedChunksAreUploadedAndASettledWorldUploadsNone() {
        awaitDrawing();
        assertThat(uploads()).containsExactly(256L, 256L);
        clickOn("#step");
        awaitStep(1);
        assertThat(uploads()).containsExactly(257L, 257L);

        playPast(450);
        List<Long> settled = uploads();
        playPast(hashAndStep().getValue() + 50);
        assertThat(uploads()).isEqualTo(settled);
        assertThat(read(() -> session.frame().lastPane().dirtyRects())).isEmpty();
        assertThat(read(() -> session.frame().lastPane().samples())).hasSize(RecentSamples.MAX_STEPS);
    }

    @Test
    void overlaysShowWhatTheySayAndGoWhenSwitchedOff() {
        clickOn("#step");
        awaitStep(1);
        assertThat(pixel(1, 136, 104)).isEqualTo(EMPTY);
        assertThat(pixel(1, 136, 232).getHue()).as("sand").isBetween(35.0, 45.0);
        assertThat(pixel(0, 128, 104).getHue()).as("a naive rectangle").isBetween(120.0, 160.0);
        assertThat(pixel(1, 128, 104).getBrightness()).as("a border").isGreaterThan(EMPTY.getBrightness());
        assertThat(pixel(1, 128, 104).getSaturation()).isLessThan(0.3);
        toggle(Overlay.BORDERS);
        assertThat(pixel(1, 128, 104)).isEqualTo(EMPTY);

        toggle(Overlay.HEAT);
        assertThat(pixel(1, 82, 46)).isNotEqualTo(EMPTY);
        assertThat(pixel(1, 136, 104)).isEqualTo(EMPTY);
        assertThat(pixel(0, 136, 104)).isNotEqualTo(EMPTY);
        toggle(Overlay.HEAT);
        toggle(Overlay.PASSES);
        assertThat(new HashSet<>(
                        List.of(pixel(1, 8, 8), pixel(1, 24, 8), pixel(1, 8, 24), pixel(1, 24, 24), pixel(1, 40, 8))))
                .hasSize(4);
    }

    @Test
    void zoomKeepsTheCellUnderThePointerPanesMoveTogetherAndChunksHaveNoSeams() {
        toggle(Overlay.BORDERS);
        Point2D pointer = onScreen(0, 100.5, 230.5);
        // The headless robot's wheel scrolls only one notch, so the test sends the event itself.
        moveTo(pointer).interact(() -> world(0).fireEvent(wheelAt(pointer, 240)));
        awaitDrawing();
        assertThat(read(() -> world(1).viewport().scale())).isGreaterThan(2);
        assertThat(onScreen(0, 100.5, 230.5).distance(pointer)).isLessThan(5);
        assertThat(text("#pointed")).contains("sand");

        Image picture = read(() -> world(1).snapshot(null, null));
        Point2D inSand = read(() -> world(0).screenToLocal(pointer));
        for (int x = (int) inSand.getX() - 100; x < inSand.getX() + 100; x++) {
            assertThat(picture.getPixelReader().getColor(x, (int) inSand.getY()).getRed())
                    .isGreaterThan(0.8);
        }

        double left = read(() -> world(1).viewport().left());
        drag(pointer).dropBy(-60, 0);
        assertThat(read(() -> world(1).viewport().left())).isCloseTo(left - 60, within(2.0));
        type(KeyCode.F);
        assertThat(read(() -> world(1).viewport().left())).isPositive();
    }

    private ScrollEvent wheelAt(Point2D screen, double pixels) {
        Point2D inScene = world(0).localToScene(world(0).screenToLocal(screen));
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                inScene.getX(),
                inScene.getY(),
                screen.getX(),
                screen.getY(),
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                pixels,
                0,
                pixels,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }

    private List<Long> uploads() {
        return read(() -> List.of(world(0).uploads(), world(1).uploads()));
    }

    private XYChart.Series<Number, Number> historyOfPane(int pane) {
        LineChart<Number, Number> chart = lookup("#chunk-history").query();
        assertThat(chart.getParent().isVisible()).isTrue();
        return chart.getData().get(pane);
    }
}
