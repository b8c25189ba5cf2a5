package sandlab.ui.world;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sandlab.drawing.WorldPainter;
import sandlab.drawing.WorldPen;
import sandlab.drawing.WorldStyle;
import sandlab.grid.Rect;
import sandlab.scenario.Overlay;
import sandlab.session.Camera;
import sandlab.session.Verdict;
import sandlab.text.NumberFormats;
import sandlab.workspace.Frame;

/** Draws panes into one picture for an export, with their names and the step, but with no controls. Any thread may use it. */
public final class PaneSheet {
    private static final double TEXT_SHARE_OF_HEIGHT = 0.035;
    private static final int MIN_FONT_SIZE = 11;

    private final List<Integer> panes;
    private final Rect area;
    private final WorldStyle style;
    private final int width;
    private final int height;
    private final boolean withText;
    private final List<WorldPainter> painters;

    /** {@code panes} are the indices of the panes to draw, and {@code area} is the cells to show in each. */
    public PaneSheet(List<Integer> panes, Rect area, WorldStyle style, int width, int height, boolean withText) {
        this.panes = panes;
        this.area = area;
        this.style = style;
        this.width = width;
        this.height = height;
        this.withText = withText;
        painters = panes.stream().map(pane -> new WorldPainter()).toList();
    }

    public BufferedImage draw(Frame frame) {
        var sheet = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = sheet.createGraphics();
        graphics.setColor(ImageSurface.awtColor(style.backdrop().background));
        graphics.fillRect(0, 0, width, height);
        int fontSize = Math.max(MIN_FONT_SIZE, (int) (height * TEXT_SHARE_OF_HEIGHT));
        int band = withText ? fontSize * 8 / 5 : 0;
        int nameBand = frame.panes().size() > 1 ? band : 0;
        int columns = PaneGrid.columnsFor(panes.size(), area, width, height - band);
        int paneWidth = width / columns;
        int paneHeight = (height - band) / (panes.size() / columns);
        for (int i = 0; i < panes.size(); i++) {
            int left = i % columns * paneWidth;
            int top = i / columns * paneHeight;
            graphics.drawImage(
                    drawWorld(frame, i, paneWidth, Math.max(1, paneHeight - nameBand)), left, top + nameBand, null);
            if (nameBand > 0) {
                write(
                        graphics,
                        frame.names().get(panes.get(i)),
                        new Font(Font.SANS_SERIF, Font.BOLD, fontSize),
                        new Rect(left, top, paneWidth, band));
            }
        }
        if (withText) {
            write(
                    graphics,
                    footer(frame),
                    new Font(Font.SANS_SERIF, Font.PLAIN, fontSize),
                    new Rect(0, height - band, width, band));
        }
        graphics.dispose();
        return sheet;
    }

    /** The verdict is given only if the picture shows all the panes that it is about. */
    private String footer(Frame frame) {
        Verdict verdict = Verdict.of(frame, false);
        return panes.size() < frame.panes().size() || frame.panes().size() == 1
                ? "Step " + NumberFormats.count(frame.panes().get(panes.get(0)).step())
                : verdict.tone() == Verdict.Tone.IDENTICAL || frame.isRace()
                        ? verdict.headline()
                        : "Step " + NumberFormats.count(frame.step()) + ". " + verdict.headline();
    }

    private BufferedImage drawWorld(Frame frame, int position, int paneWidth, int paneHeight) {
        var camera = new Camera();
        camera.fit(Optional.of(area));
        Rect world = frame.lastPane().layout().world();
        BufferedImage image = Images.blank(paneWidth, paneHeight);
        var surface = new ImageSurface(image);
        surface.fill(new Rect(0, 0, paneWidth, paneHeight), style.backdrop().background);
        var pen = new WorldPen(
                surface,
                camera.viewport(world, paneWidth, paneHeight, 1),
                frame.panes().get(panes.get(position)).cells().space(),
                style);
        painters.get(position).paint(pen, frame, panes.get(position), style);
        if (withText) {
            painters.get(position).paintLegend(pen, frame.panes().get(panes.get(position)), Optional.empty());
        }
        return image;
    }

    /** Centres text in a box. Text that is too wide gets a smaller font. */
    private void write(Graphics2D graphics, String text, Font font, Rect box) {
        double fit =
                0.95 * box.width() / Math.max(1, graphics.getFontMetrics(font).stringWidth(text));
        graphics.setFont(font.deriveFont((float) Math.floor(font.getSize() * Math.min(1, fit))));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setColor(ImageSurface.awtColor(style.backdrop().ink));
        FontMetrics metrics = graphics.getFontMetrics();
        graphics.drawString(
                text,
                box.x() + (box.width() - metrics.stringWidth(text)) / 2,
                box.y() + (box.height() + metrics.getAscent() - metrics.getDescent()) / 2);
    }

    public Set<Overlay> overlays() {
        return style.overlays();
    }
}
