package sandlab.ui.plots;

import java.util.Arrays;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import sandlab.engine.Mode;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.session.RecentSamples;
import sandlab.session.StepSample;
import sandlab.text.NumberFormats;
import sandlab.ui.look.CanvasView;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;
import sandlab.ui.look.Images;
import sandlab.ui.session.Session;

/**
 * Plots one pane's time per chunk, with a column for each step, a row for each chunk, and time as colour. If there are
 * more chunks than pixels, each row shows the slowest of its chunks, so that one busy chunk among thousands stays
 * visible. A click selects a chunk.
 */
public final class ChunkHeatMap extends CanvasView {
    private static final int LEFT = 44;
    private static final int TOP = 20;
    private static final int RIGHT = 8;
    private static final int BOTTOM = 20;
    private static final int CLICK_TOLERANCE_PIXELS = 4;
    private static final Font FONT = Font.font(11);
    private static final Color WARM_UP = Color.web("#ffffff", 0.14);

    private final Session session;
    private final int index;

    ChunkHeatMap(Session session, int index) {
        super(session.meter());
        this.session = session;
        this.index = index;
        setId("heat-strip-" + index);
        setCursor(Cursor.HAND);
        setOnMouseClicked(event -> select(event.getY()));
        session.onRefresh(frame -> requestRedraw());
    }

    /** Returns the part of this node in which the data is drawn. */
    public Rectangle2D plotArea() {
        return new Rectangle2D(
                LEFT,
                TOP,
                Math.max(1, Math.floor(getWidth()) - LEFT - RIGHT),
                Math.max(1, Math.floor(getHeight()) - TOP - BOTTOM));
    }

    @Override
    protected void draw(GraphicsContext graphics) {
        Frame frame = session.frame();
        PaneFrame pane = frame.panes().get(index);
        StepSpan span = StepSpan.of(pane);
        Rectangle2D area = plotArea();
        graphics.drawImage(
                picture(pane, span, HeatScale.of(frame.setup())), LEFT, TOP, area.getWidth(), area.getHeight());
        graphics.setFill(WARM_UP);
        graphics.fillRect(LEFT, TOP, span.fractionAt(span.warmUpUntil()) * area.getWidth(), area.getHeight());
        label(graphics, frame, pane, span, area);
        session.selection().get().ifPresent(paneCell -> {
            double y = TOP
                    + (paneCell.chunkIn(pane.layout()) + 0.5) / pane.layout().count() * area.getHeight();
            graphics.setFill(Colors.ACCENT);
            graphics.fillPolygon(
                    new double[] {area.getMaxX(), getWidth(), getWidth()}, new double[] {y, y - 4, y + 4}, 3);
        });
    }

    private Image picture(PaneFrame pane, StepSpan span, HeatScale scale) {
        int chunks = pane.layout().count();
        int rows = Math.min(chunks, (int) plotArea().getHeight());
        int[] pixels = new int[RecentSamples.MAX_STEPS * rows];
        Arrays.fill(pixels, Colors.argb(Colors.BACKDROP));
        long[] slowest = new long[rows];
        for (StepSample sample : pane.samples()) {
            int column = sample.step() - span.first() - 1;
            if (column < 0) {
                continue;
            }
            Arrays.fill(slowest, -1);
            for (int visit = 0; visit < sample.visits(); visit++) {
                int row = (int) ((long) sample.chunkOfVisit(visit) * rows / chunks);
                slowest[row] = Math.max(slowest[row], sample.nanosOfVisit(visit));
            }
            for (int row = 0; row < rows; row++) {
                if (slowest[row] >= 0) {
                    pixels[row * RecentSamples.MAX_STEPS + column] = Colors.argb(scale.color(slowest[row]));
                }
            }
        }
        return Images.of(RecentSamples.MAX_STEPS, rows, pixels);
    }

    private void label(GraphicsContext graphics, Frame frame, PaneFrame pane, StepSpan span, Rectangle2D area) {
        graphics.setFont(FONT);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFill(Colors.ofPane(index));
        write(graphics, frame.setup().label(index), LEFT, TOP / 2.0, TextAlignment.LEFT);
        graphics.setFill(Colors.TEXT);
        if (!pane.scenario().engine().mode().has(Mode.Ability.WORKS_IN_CHUNKS)) {
            write(graphics, "tile time,", LEFT + 3, area.getMaxY() - 22, TextAlignment.LEFT);
            write(graphics, "shared by area", LEFT + 3, area.getMaxY() - 9, TextAlignment.LEFT);
        }
        write(graphics, "0", LEFT - 4, TOP + 5, TextAlignment.RIGHT);
        write(graphics, "chunk", LEFT - 4, TOP + area.getHeight() / 2, TextAlignment.RIGHT);
        write(graphics, String.valueOf(pane.layout().count() - 1), LEFT - 4, area.getMaxY() - 5, TextAlignment.RIGHT);
        double baseline = area.getMaxY() + BOTTOM / 2.0;
        boolean wide = area.getWidth() > 130;
        if (wide) {
            write(graphics, NumberFormats.count(span.first()), LEFT, baseline, TextAlignment.LEFT);
            write(graphics, "step", LEFT + area.getWidth() / 2, baseline, TextAlignment.CENTER);
        }
        String last = (wide ? "" : "step ") + NumberFormats.count(span.last());
        write(graphics, last, area.getMaxX(), baseline, TextAlignment.RIGHT);
    }

    private static void write(GraphicsContext graphics, String text, double x, double y, TextAlignment alignment) {
        graphics.setTextAlign(alignment);
        graphics.fillText(text, x, y);
    }

    /** Selects the chunk in the clicked row. If the rows are too thin to aim at, selects the slowest chunk nearby. */
    private void select(double y) {
        PaneFrame pane = session.frame().panes().get(index);
        int count = pane.layout().count();
        double chunksPerPixel = count / plotArea().getHeight();
        int hit = (int) Math.max(0, Math.min(count - 1, (y - TOP) * chunksPerPixel));
        int tolerance = (int) (CLICK_TOLERANCE_PIXELS * chunksPerPixel);
        int chunk = ChunkTime.slowestFirst(pane)
                .map(ChunkTime::chunk)
                .filter(candidate -> Math.abs(candidate - hit) <= tolerance)
                .findFirst()
                .orElse(hit);
        session.selection()
                .set(Optional.of(new PaneCell(index, pane.layout().bounds(chunk).centre())));
    }
}
