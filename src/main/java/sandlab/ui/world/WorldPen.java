package sandlab.ui.world;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javafx.scene.paint.Color;
import sandlab.body.state.Silhouette;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.ui.look.Backdrop;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Images;

/**
 * Draws on an image in world coordinates, which are measured in cells. Line widths are in logical pixels. The drawing
 * is done with Java 2D, so it needs no window, and an export looks like the screen.
 */
final class WorldPen {
    private static final double MIN_OUTLINE_ZOOM = 7;
    private static final int FONT_SIZE = 11;

    final Backdrop backdrop;
    private final BufferedImage target;
    private final Graphics2D graphics;
    private final Viewport view;
    private final Rect world;
    private final double zoom;

    /** The device pixels in a line of width 1. */
    private final double unit;

    /** {@code target} must come from {@link Images#blank}. */
    WorldPen(BufferedImage target, Viewport viewport, Rect world, WorldStyle style) {
        this.target = target;
        graphics = target.createGraphics();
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

    void clear() {
        setColor(backdrop.background);
        fillPixels(0, 0, (int) view.width(), (int) view.height());
    }

    /** Stretches an image over a rectangle of cells. An opaque image is copied, which is faster than blending it. */
    void image(BufferedImage image, Rect cells, boolean opaque) {
        Rectangle box = boxOf(cells);
        graphics.setComposite(opaque ? AlphaComposite.Src : AlphaComposite.SrcOver);
        graphics.drawImage(image, box.x, box.y, box.width, box.height, null);
        graphics.setComposite(AlphaComposite.SrcOver);
    }

    /** Draws an image that has the size of the whole view. */
    void cover(BufferedImage image) {
        graphics.drawImage(image, 0, 0, null);
    }

    void fill(Rect cells, Color color) {
        Rectangle box = boxOf(cells);
        setColor(color);
        fillPixels(box.x, box.y, box.width, box.height);
    }

    /** Outlines a rectangle. The line is centred on the grid lines, so neighbouring outlines fall together. */
    void outline(Rect cells, Color color, double width) {
        int thickness = pixels(width);
        Rectangle box = boxOf(cells);
        box.translate(-thickness / 2, -thickness / 2);
        setColor(color);
        fillPixels(box.x, box.y, box.width + thickness, thickness);
        fillPixels(box.x, box.y + box.height, box.width + thickness, thickness);
        fillPixels(box.x, box.y, thickness, box.height);
        fillPixels(box.x + box.width, box.y, thickness, box.height);
    }

    /** Draws a thin line every {@code spacing} cells, in both directions, over the visible part of the world. */
    void grid(int spacing, Color color) {
        Rect area = visibleCells();
        Rectangle box = boxOf(area);
        int thickness = pixels(0.6);
        setColor(color);
        for (int x = area.x() / spacing * spacing; x <= area.right(); x += spacing) {
            fillPixels((int) view.x(x), box.y, thickness, box.height);
        }
        for (int y = area.y() / spacing * spacing; y <= area.bottom(); y += spacing) {
            fillPixels(box.x, (int) view.y(y), box.width, thickness);
        }
    }

    /** Writes a word in the top left corner of a rectangle, if it is at most {@code maxWidth} cells wide. */
    void tag(String word, Rect cells, double maxWidth) {
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, pixels(FONT_SIZE)));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        FontMetrics font = graphics.getFontMetrics();
        Rectangle box = boxOf(cells.intersection(visibleCells()));
        int width = font.stringWidth(word) + pixels(3);
        if (width <= maxWidth * view.scale()) {
            int left = (int) Math.max(0, Math.min(box.x + pixels(1), view.width() - width));
            int top = Math.max(0, box.y + pixels(1));
            setColor(Colors.faded(backdrop.background, 0.75));
            fillPixels(left, top, width, font.getAscent() + pixels(2));
            setColor(backdrop.ink);
            graphics.drawString(word, left + pixels(1), top + font.getAscent());
        }
    }

    void line(Vec from, Vec to) {
        stroke(new Line2D.Double(view.x(from.x()), view.y(from.y()), view.x(to.x()), view.y(to.y())));
    }

    /** Draws the head of an arrow that points in the direction (dx, dy). */
    void arrowHead(Vec tip, int dx, int dy) {
        double size = 0.2 / Math.hypot(dx, dy);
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
        Color color = made ? backdrop.ink : Colors.FAULT;
        setStroke(color, width);
        if (!made) {
            float pixels = (float) (width * unit);
            graphics.setStroke(new BasicStroke(
                    pixels, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {2 * pixels}, 0));
        }
        line(start, tip);
        setStroke(color, width);
        arrowHead(tip, to.x() - from.x(), to.y() - from.y());
    }

    /** Outlines a cell, or draws a ring around it if the cell is too small to see. */
    void mark(Point cell, Color color) {
        if (zoom >= MIN_OUTLINE_ZOOM) {
            outline(new Rect(cell.x(), cell.y(), 1, 1), color, 2);
        } else {
            setStroke(color, 2);
            ring(cell.x() + 0.5, cell.y() + 0.5, MIN_OUTLINE_ZOOM / zoom);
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
        int side = (int) Math.max(1, Math.round(view.scale()));
        setColor(color);
        fillPixels((int) view.x(at.x() - 0.5), (int) view.y(at.y() - 0.5), side, side);
    }

    /** Fills a circle, and outlines it with the current stroke. */
    void disc(Vec at, double radius, Color inside) {
        fillAndStroke(circle(at.x(), at.y(), radius), inside);
    }

    void polygon(List<Vec> corners, Color inside) {
        Path2D outline = pathOf(corners);
        outline.closePath();
        fillAndStroke(outline, inside);
    }

    void path(List<Vec> points) {
        stroke(pathOf(points));
    }

    void ring(double x, double y, double radius) {
        stroke(circle(x, y, radius));
    }

    void setStroke(Color color, double width) {
        setColor(color);
        graphics.setStroke(new BasicStroke((float) (width * unit), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    static java.awt.Color awtColor(Color color) {
        return new java.awt.Color(
                (int) Math.round(color.getOpacity() * 255) << 24 | (Colors.argb(color) & 0xffffff), true);
    }

    /** Paths and circles are not rounded to pixels, because bodies would wobble as they turn. */
    private Path2D pathOf(List<Vec> points) {
        var path = new Path2D.Double();
        for (Vec point : points) {
            double x = view.left() + point.x() * view.scale();
            double y = view.top() + point.y() * view.scale();
            if (path.getCurrentPoint() == null) {
                path.moveTo(x, y);
            }
            path.lineTo(x, y);
        }
        return path;
    }

    private Ellipse2D circle(double x, double y, double radius) {
        double size = 2 * radius * view.scale();
        return new Ellipse2D.Double(
                view.left() + (x - radius) * view.scale(), view.top() + (y - radius) * view.scale(), size, size);
    }

    private void fillAndStroke(java.awt.Shape shape, Color inside) {
        java.awt.Color edge = graphics.getColor();
        setColor(inside);
        graphics.fill(shape);
        graphics.setColor(edge);
        stroke(shape);
    }

    /** Only strokes are smoothed, because smoothing makes filled rectangles much slower. */
    private void stroke(java.awt.Shape shape) {
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.draw(shape);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    /** Fills with the current colour. Java 2D needs several times as long if that colour is translucent. */
    private void fillPixels(int left, int top, int width, int height) {
        Rectangle box = new Rectangle(left, top, width, height)
                .intersection(target.getRaster().getBounds());
        Images.blend(target, box, graphics.getColor().getRGB());
    }

    private void setColor(Color color) {
        graphics.setColor(awtColor(color));
    }

    private int pixels(double width) {
        return (int) Math.max(1, Math.round(width * unit));
    }

    private Rectangle boxOf(Rect cells) {
        int left = (int) view.x(cells.x());
        int top = (int) view.y(cells.y());
        return new Rectangle(left, top, (int) view.x(cells.right()) - left, (int) view.y(cells.bottom()) - top);
    }
}
