package sandlab.ui.world;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import sandlab.body.state.Silhouette;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.ui.look.Colors;

/** Draws on a canvas in world coordinates, which are measured in cells. Line widths are in pixels. */
record WorldPen(GraphicsContext graphics, Viewport view, Rect world) {
    private static final double MIN_OUTLINE_SCALE = 7;

    /** Returns the cells of the world that are on screen. */
    Rect visibleCells() {
        return view.visibleCells().intersection(world);
    }

    /** Stretches an image over a rectangle of cells. */
    void image(Image image, Rect cells) {
        Rectangle2D box = view.toCanvas(cells);
        graphics.drawImage(image, box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    void fill(Rect cells, Color color) {
        Rectangle2D box = view.toCanvas(cells);
        graphics.setFill(color);
        graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    /** Outlines a rectangle along the grid lines. Four fills are much faster than one stroke. */
    void outline(Rect cells, Color color, int thickness) {
        Rectangle2D box = view.toCanvas(cells);
        graphics.setFill(color);
        graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), thickness);
        graphics.fillRect(box.getMinX(), box.getMaxY(), box.getWidth() + thickness, thickness);
        graphics.fillRect(box.getMinX(), box.getMinY(), thickness, box.getHeight());
        graphics.fillRect(box.getMaxX(), box.getMinY(), thickness, box.getHeight());
    }

    /** Draws a line every {@code spacing} cells, in both directions, over the visible part of the world. */
    void grid(int spacing, Color color) {
        Rect area = visibleCells();
        Rectangle2D box = view.toCanvas(area);
        graphics.setFill(color);
        for (int x = area.x() / spacing * spacing; x <= area.right(); x += spacing) {
            graphics.fillRect(view.x(x), box.getMinY(), 1, box.getHeight());
        }
        for (int y = area.y() / spacing * spacing; y <= area.bottom(); y += spacing) {
            graphics.fillRect(box.getMinX(), view.y(y), box.getWidth(), 1);
        }
    }

    void line(Vec from, Vec to) {
        graphics.strokeLine(view.x(from.x()), view.y(from.y()), view.x(to.x()), view.y(to.y()));
    }

    /** Draws the head of an arrow that points in the direction (dx, dy). */
    void arrowHead(Vec tip, int dx, int dy) {
        double size = 0.2 / Math.hypot(dx, dy);
        line(tip, tip.minus(new Vec(dx + dy, dy - dx).times(size)));
        line(tip, tip.minus(new Vec(dx - dy, dy + dx).times(size)));
    }

    /** Draws an arrow between two cells: solid and white if the move is made, otherwise dashed and red. */
    void arrow(Point from, Point to, boolean made) {
        Vec start = Vec.centreOf(from.x(), from.y());
        Vec direction = Vec.centreOf(to.x(), to.y()).minus(start);
        if (direction.length() == 0) {
            return;
        }
        Vec tip = start.plus(direction.times(1 - 0.25 / direction.length()));
        double width = Math.max(1, Math.min(3, view.scale() / 12));
        setStroke(made ? Color.WHITE : Colors.FAULT, width);
        graphics.setLineDashes(made ? 0 : 2 * width);
        line(start, tip);
        graphics.setLineDashes(0);
        arrowHead(tip, to.x() - from.x(), to.y() - from.y());
    }

    /** Outlines a cell, or draws a ring around it if the cell is too small to see. */
    void mark(Point cell, Color color) {
        if (view.scale() >= MIN_OUTLINE_SCALE) {
            outline(new Rect(cell.x(), cell.y(), 1, 1), color, 2);
        } else {
            setStroke(color, 2);
            ring(cell.x() + 0.5, cell.y() + 0.5, MIN_OUTLINE_SCALE / view.scale());
        }
    }

    /** Fills the cells of a shape that are on screen and inside the world. */
    void fillShape(Shape shape, Color color) {
        Rect visible = visibleCells();
        if (shape instanceof Rect rect) {
            fill(rect.intersection(visible), color);
        } else {
            Region cells = shape instanceof Silhouette body ? body.cellsIn(visible) : new Region(shape, visible);
            cells.runs().forEach(run -> fill(run, color));
        }
    }

    /** Draws a square the size of a cell, but at least one pixel wide. */
    void dot(Vec at, Color color) {
        double side = Math.max(1, Math.round(view.scale()));
        graphics.setFill(color);
        graphics.fillRect(view.x(at.x() - 0.5), view.y(at.y() - 0.5), side, side);
    }

    /** Fills and outlines a circle. Bodies are not rounded to pixels, because they would wobble as they turn. */
    void disc(Vec at, double radius) {
        double size = 2 * radius * view.scale();
        double left = view.left() + (at.x() - radius) * view.scale();
        double top = view.top() + (at.y() - radius) * view.scale();
        graphics.fillOval(left, top, size, size);
        graphics.strokeOval(left, top, size, size);
    }

    void polygon(List<Vec> corners) {
        graphics.fillPolygon(canvasXs(corners), canvasYs(corners), corners.size());
        graphics.strokePolygon(canvasXs(corners), canvasYs(corners), corners.size());
    }

    void path(List<Vec> points) {
        graphics.strokePolyline(canvasXs(points), canvasYs(points), points.size());
    }

    private double[] canvasXs(List<Vec> points) {
        return points.stream()
                .mapToDouble(point -> view.left() + point.x() * view.scale())
                .toArray();
    }

    private double[] canvasYs(List<Vec> points) {
        return points.stream()
                .mapToDouble(point -> view.top() + point.y() * view.scale())
                .toArray();
    }

    void ring(double x, double y, double radius) {
        double size = 2 * radius * view.scale();
        graphics.strokeOval(view.x(x) - size / 2, view.y(y) - size / 2, size, size);
    }

    void setStroke(Color color, double width) {
        graphics.setStroke(color);
        graphics.setLineWidth(width);
    }
}
