package sandlab.ui.world;

import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import sandlab.grid.Rect;

/** Draws in the coordinates of the world, with lines that are whole pixels wide. */
record Pen(GraphicsContext graphics, Viewport view) {
    void fill(Rect cells, Color color) {
        Rectangle2D place = view.place(cells);
        graphics.setFill(color);
        graphics.fillRect(place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
    }

    /** A frame whose top and left lines lie where grid lines do. Four fills are much cheaper than a stroke. */
    void outline(Rect cells, Color color, int thickness) {
        Rectangle2D place = view.place(cells);
        graphics.setFill(color);
        graphics.fillRect(place.getMinX(), place.getMinY(), place.getWidth(), thickness);
        graphics.fillRect(place.getMinX(), place.getMaxY(), place.getWidth() + thickness, thickness);
        graphics.fillRect(place.getMinX(), place.getMinY(), thickness, place.getHeight());
        graphics.fillRect(place.getMaxX(), place.getMinY(), thickness, place.getHeight());
    }

    /** Lines every {@code spacing} cells across the visible part of the world. */
    void grid(Rect world, int spacing, Color color) {
        Rect area = view.visibleCells().intersection(world);
        Rectangle2D place = view.place(area);
        graphics.setFill(color);
        for (int x = area.x() / spacing * spacing; x <= area.right(); x += spacing) {
            graphics.fillRect(view.x(x), place.getMinY(), 1, place.getHeight());
        }
        for (int y = area.y() / spacing * spacing; y <= area.bottom(); y += spacing) {
            graphics.fillRect(place.getMinX(), view.y(y), place.getWidth(), 1);
        }
    }

    void line(double fromX, double fromY, double toX, double toY) {
        graphics.strokeLine(view.x(fromX), view.y(fromY), view.x(toX), view.y(toY));
    }

    /** The head of an arrow whose tip is at (x, y) and which points along (dx, dy). */
    void arrowHead(double x, double y, int dx, int dy) {
        double size = 0.2 / Math.hypot(dx, dy);
        line(x, y, x - size * (dx + dy), y - size * (dy - dx));
        line(x, y, x - size * (dx - dy), y - size * (dy + dx));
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
