package sandlab.ui.world;

import javafx.geometry.Rectangle2D;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Vec;

/**
 * Maps cells to one canvas. Edges are rounded to device pixels, so that neighbouring chunks meet without a seam.
 *
 * @param left where the world's corner is on the canvas, like {@code top}
 * @param scale the side of a cell, in the canvas's units
 * @param deviceScale device pixels in one of those units
 */
public record Viewport(double left, double top, double scale, double width, double height, double deviceScale) {
    public double x(double cellX) {
        return Math.round((left + cellX * scale) * deviceScale) / deviceScale;
    }

    public double y(double cellY) {
        return Math.round((top + cellY * scale) * deviceScale) / deviceScale;
    }

    public Point cellAt(double x, double y) {
        return toWorld(x, y).cell();
    }

    Vec toWorld(double x, double y) {
        return new Vec((x - left) / scale, (y - top) / scale);
    }

    Rect visibleCells() {
        return Rect.covering(-left / scale, -top / scale, (width - left) / scale, (height - top) / scale);
    }

    Rectangle2D toCanvas(Rect cells) {
        return new Rectangle2D(
                x(cells.x()), y(cells.y()), x(cells.right()) - x(cells.x()), y(cells.bottom()) - y(cells.y()));
    }

    /** Far out, an image needs only every second, fourth or eighth cell. */
    int stride() {
        return Math.max(1, Integer.highestOneBit((int) (1 / (scale * deviceScale))));
    }
}
