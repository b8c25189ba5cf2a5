package sandlab.drawing;

import java.util.List;
import java.util.stream.Stream;
import sandlab.body.state.Silhouette;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.session.Viewport;

/**
 * Draws on a {@link Surface} in world coordinates, which are measured in cells. Line widths are in logical pixels.
 */
public final class WorldPen {
    private static final double MIN_OUTLINE_ZOOM = 7;
    private static final int FONT_SIZE = 11;

    final Backdrop backdrop;
    final Surface surface;
    private final Viewport view;
    private final Rect world;
    private final double zoom;

    /** The device pixels in a line of width 1. */
    private final double unit;

    private Surface.Stroke stroke = new Surface.Stroke(Rgba.BLACK, 1, false);

    public WorldPen(Surface surface, Viewport viewport, Rect world, WorldStyle style) {
        this.surface = surface;
        this.world = world;
        view = viewport.inPixels();
        zoom = viewport.scale();
        unit = viewport.deviceScale() * style.lineScale();
        backdrop = style.backdrop();
    }

    /** The view, in device pixels. */
    Viewport view() {
        return view;
    }

    Rect world() {
        return world;
    }

    /** The side of a cell in logical pixels. It decides which details are large enough to be drawn. */
    double zoom() {
        return zoom;
    }

    /** Returns the cells of the world that are on screen. */
    Rect visibleCells() {
        return view.visibleCells().intersection(world);
    }

    int maxChunkImages() {
        return surface.maxChunkImages();
    }

    /** Stretches an image over a rectangle of cells. */
    void image(Bitmap image, Rect cells, boolean opaque) {
        surface.image(image, boxOf(cells), opaque);
    }

    /** Draws an image that has the size of the whole view. */
    void cover(Bitmap image) {
        surface.image(image, wholeView(), false);
    }

    void fill(Rect cells, Rgba color) {
        surface.fill(boxOf(cells), color);
    }

    /** Outlines a rectangle. The line is centred on the grid lines, so neighbouring outlines fall together. */
    void outline(Rect cells, Rgba color, double width) {
        int thickness = pixels(width);
        Rect box = boxOf(cells);
        int left = box.x() - thickness / 2;
        int top = box.y() - thickness / 2;
        surface.fill(new Rect(left, top, box.width() + thickness, thickness), color);
        surface.fill(new Rect(left, top + box.height(), box.width() + thickness, thickness), color);
        surface.fill(new Rect(left, top, thickness, box.height()), color);
        surface.fill(new Rect(left + box.width(), top, thickness, box.height()), color);
    }

    /** Draws a thin line every {@code spacing} cells, in both directions, over the visible part of some cells. */
    void grid(Rect cells, int spacing, Rgba color) {
        Rect area = visibleCells().intersection(cells);
        if (area.isEmpty()) {
            return;
        }
        Rect box = boxOf(area);
        int thickness = pixels(0.6);
        for (int x = cells.x() + (area.x() - cells.x()) / spacing * spacing; x <= area.right(); x += spacing) {
            surface.fill(new Rect((int) view.x(x), box.y(), thickness, box.height()), color);
        }
        for (int y = cells.y() + (area.y() - cells.y()) / spacing * spacing; y <= area.bottom(); y += spacing) {
            surface.fill(new Rect(box.x(), (int) view.y(y), box.width(), thickness), color);
        }
    }

    /** Writes a word in the top left corner of a rectangle, if it is at most {@code maxWidth} cells wide. */
    void tag(String word, Rect cells, double maxWidth) {
        int size = pixels(FONT_SIZE);
        Rect box = boxOf(cells.intersection(visibleCells()));
        int width = surface.textWidth(word, size) + pixels(3);
        if (width <= maxWidth * view.scale()) {
            int left = (int) Math.max(0, Math.min(box.x() + pixels(1), view.width() - width));
            int top = Math.max(0, box.y() + pixels(1));
            surface.fill(new Rect(left, top, width, size + pixels(2)), backdrop.background.faded(0.75));
            surface.text(word, left + pixels(1), top + size, size, backdrop.ink);
        }
    }

    void line(Vec from, Vec to) {
        surface.stroke(
                List.of(new Vec(view.x(from.x()), view.y(from.y())), new Vec(view.x(to.x()), view.y(to.y()))), stroke);
    }

    /** Draws the head of an arrow that points in the direction (dx, dy). */
    void arrowHead(Vec tip, int dx, int dy) {
        double size = 0.2 / new Vec(dx, dy).length();
        line(tip, tip.minus(new Vec(dx + dy, dy - dx).times(size)));
        line(tip, tip.minus(new Vec(dx - dy, dy + dx).times(size)));
    }

    /** Draws an arrow between two cells: solid if the move is made, otherwise dashed and red. */
    void arrow(Point from, Point to, boolean made) {
        Vec start = Vec.centreOf(from.x(), from.y());
        Vec direction = Vec.centreOf(to.x(), to.y()).minus(start);
        if (direction.length() == 0) {
            return;
        }
        Vec tip = start.plus(direction.times(1 - 0.25 / direction.length()));
        double width = Math.max(1, Math.min(3, zoom / 16));
        Rgba color = made ? backdrop.ink : Inks.FAULT;
        stroke = new Surface.Stroke(color, width * unit, !made);
        line(start, tip);
        setStroke(color, width);
        arrowHead(tip, to.x() - from.x(), to.y() - from.y());
    }

    /** Outlines a cell, or draws a ring around it if the cell is too small to see. */
    void mark(Point cell, Rgba color) {
        if (zoom >= MIN_OUTLINE_ZOOM) {
            outline(new Rect(cell.x(), cell.y(), 1, 1), color, 2);
        } else {
            setStroke(color, 2);
            ring(cell.x() + 0.5, cell.y() + 0.5, MIN_OUTLINE_ZOOM / zoom);
        }
    }

    /** Shows the cells that a tool would cover. */
    void preview(Shape shape) {
        fillShape(shape, backdrop.ink.faded(0.3));
    }

    /** Fills the cells of a shape that are on screen and inside the world. */
    void fillShape(Shape shape, Rgba color) {
        Rect visible = visibleCells();
        if (shape instanceof Rect rect) {
            fill(rect.intersection(visible), color);
        } else {
            Region cells = shape instanceof Silhouette body ? body.cellsIn(visible) : new Region(shape, visible);
            cells.runs().forEach(run -> fill(run, color));
        }
    }

    /** Draws a square the size of a cell, but at least one pixel wide. */
    void dot(Vec at, Rgba color) {
        int side = (int) Math.max(1, Math.round(view.scale()));
        surface.fill(new Rect((int) view.x(at.x() - 0.5), (int) view.y(at.y() - 0.5), side, side), color);
    }

    /** Fills a circle that has no outline. */
    void light(Vec at, double radius, Rgba color) {
        surface.fillCircle(inPixels(at), radius * view.scale(), color);
    }

    /** Fills a circle, and outlines it with the current stroke. */
    void disc(Vec at, double radius, Rgba inside) {
        surface.fillCircle(inPixels(at), radius * view.scale(), inside);
        ring(at.x(), at.y(), radius);
    }

    /** Fills a polygon, and outlines it with the current stroke. */
    void polygon(List<Vec> corners, Rgba inside) {
        surface.fillPolygon(corners.stream().map(this::inPixels).toList(), inside);
        path(Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList());
    }

    void path(List<Vec> points) {
        surface.stroke(points.stream().map(this::inPixels).toList(), stroke);
    }

    void ring(double x, double y, double radius) {
        surface.strokeCircle(inPixels(new Vec(x, y)), radius * view.scale(), stroke);
    }

    void setStroke(Rgba color, double width) {
        stroke = new Surface.Stroke(color, width * unit, false);
    }

    /** Paths and circles are not rounded to pixels, because bodies would wobble as they turn. */
    private Vec inPixels(Vec point) {
        return new Vec(view.left() + point.x() * view.scale(), view.top() + point.y() * view.scale());
    }

    private Rect wholeView() {
        return new Rect(0, 0, (int) view.width(), (int) view.height());
    }

    /** Converts a length from logical pixels to the pixels of the surface. */
    int pixels(double width) {
        return (int) Math.max(1, Math.round(width * unit));
    }

    private Rect boxOf(Rect cells) {
        int left = (int) view.x(cells.x());
        int top = (int) view.y(cells.y());
        return new Rect(left, top, (int) view.x(cells.right()) - left, (int) view.y(cells.bottom()) - top);
    }
}
