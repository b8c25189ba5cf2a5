package sandlab.drawing;

import java.util.Arrays;
import sandlab.grid.Cell;
import sandlab.grid.Cells;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.material.Materials;
import sandlab.palette.Palette;
import sandlab.scenario.Emitter;
import sandlab.workspace.PaneFrame;

/** Draws the overlays that mark single cells. */
final class CellOverlays {
    private static final double MIN_DETAIL_SCALE = 12;

    private static final Rgba GRID = Rgba.of(0x808890).faded(0.18);
    private static final Rgba HEADING = Rgba.BLACK.faded(0.55);

    private static final Rgba LIFETIME = Rgba.WHITE.faded(0.6);

    private CellOverlays() {}

    /** When zoomed in, draws grid lines, each cell's heading, and a bar for its remaining lifetime. */
    static void details(WorldPen pen, PaneFrame pane) {
        if (pen.zoom() < MIN_DETAIL_SCALE) {
            return;
        }
        pen.grid(pen.world(), 1, GRID);
        double width = Math.max(1.5, pen.zoom() / 14);
        pen.visibleCells().forEachCell((x, y) -> {
            int cell = pane.cells().get(x, y);
            if (Cell.lifetime(cell) > 0) {
                double share = (double) Cell.lifetime(cell)
                        / pane.scenario().materials().get(Cell.material(cell)).lifetime();
                pen.setStroke(LIFETIME, width);
                pen.line(new Vec(x + 0.2, y + 0.85), new Vec(x + 0.2 + 0.6 * share, y + 0.85));
            }
            int dx = Cell.heading(cell).dx();
            if (dx != 0) {
                pen.setStroke(HEADING, width);
                pen.arrowHead(new Vec(x + 0.5 + 0.12 * dx, y + 0.5), dx, 0);
            }
        });
    }

    /** Marks cells that differ. When zoomed out, a pixel is marked if any of its cells differs, so none is missed. */
    static void differences(WorldPen pen, PaneFrame pane, PaneFrame other) {
        Rect area = pen.visibleCells();
        int stride = pen.view().stride();
        int width = Palette.pixelsFor(area.width(), stride);
        int height = Palette.pixelsFor(area.height(), stride);
        if (area.isEmpty() || pane.equals(other)) {
            return;
        }
        Bitmap image = new Bitmap(width, height);
        int[] pixels = image.pixels();
        int[] row = new int[area.width()];
        int[] otherRow = new int[area.width()];
        int marked = Inks.DIFFERENT.faded(0.6).premultiplied();
        for (int y = 0; y < area.height(); y++) {
            Cells.readRow(pane.cells(), area, area.y() + y, row);
            Cells.readRow(other.cells(), area, area.y() + y, otherRow);
            Cells.markDifferentValues(pane.cells().values(), other.cells().values(), area, area.y() + y, otherRow);
            for (int x = Arrays.mismatch(row, otherRow); x >= 0 && x < row.length; x++) {
                pixels[y / stride * width + x / stride] |= row[x] == otherRow[x] ? 0 : marked;
            }
        }

        pen.image(image, area, false);
    }

    static void emittersAndSinks(WorldPen pen, PaneFrame pane, Materials colored) {
        for (Emitter emitter : pane.emittersAndSinks().emitters()) {
            if (emitter.until() > pane.step()) {
                emitterOrSink(pen, emitter.shape(), Rgba.of(colored.get(emitter.material())), Inks.EMITTER);
            }
        }
        pane.emittersAndSinks().sinks().forEach(sink -> emitterOrSink(pen, sink.shape(), Inks.FAULT, Inks.FAULT));
    }

    private static void emitterOrSink(WorldPen pen, Shape shape, Rgba inside, Rgba frame) {
        pen.fillShape(shape, inside.faded(0.3));
        pen.outline(shape.bounds().intersection(pen.world()), frame, 1);
    }
}
