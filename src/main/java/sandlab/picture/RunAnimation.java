package sandlab.picture;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import sandlab.document.View;
import sandlab.grid.Cells;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.palette.Palette;
import sandlab.palette.Picture;
import sandlab.palette.ValueColors;
import sandlab.scenario.Overlay;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Survey;

/**
 * Runs scenarios side by side up to a given step, and writes them as an animated GIF.
 *
 * @param camera the area of the world to show
 * @param shown the value that colours the cells, if any
 * @param overlays the overlays to draw; only chunk borders and dirty rectangles are supported
 */
public record RunAnimation(
        List<AnimationPane> shots,
        int lastStep,
        Rect camera,
        Set<Overlay> overlays,
        Optional<ValueColors> shown,
        Look look) {
    /**
     * What the user may choose. Without a choice, the interval and the size suit the run.
     *
     * @param every the number of steps between two frames
     * @param scale the pixels for each side of a cell
     */
    public record Look(Optional<Integer> every, Optional<Integer> scale, boolean flat) {
        public static final Look USUAL = new Look(Optional.empty(), Optional.empty(), false);
    }

    /** One pane of the animation. If all captions are empty, no space is left for them. */
    public record AnimationPane(String caption, Scenario scenario) {}

    private static final int PANE_SIDE = 512;
    private static final int GAP = 6;
    private static final int CAPTION_HEIGHT = 30;

    private static final Color BACKGROUND = new Color(0x090c10);
    private static final Color BORDER = new Color(0x598b949e, true);
    private static final Color DIRTY = new Color(0x3fdb6b);

    /** Creates an animation with the view's camera and overlays, or else the whole world and the default overlays. */
    public static RunAnimation of(
            List<AnimationPane> shots, int lastStep, View view, Set<Overlay> defaultOverlays, Look look) {
        Scenario first = shots.get(0).scenario;
        Rect camera = view.camera()
                .map(first.space()::intersection)
                .filter(area -> !area.isEmpty())
                .orElseGet(() -> Survey.areaOf(first, run -> run.step() >= lastStep));
        Optional<ValueColors> shown = CellValue.named(first.automaton().values(), view.shown())
                .filter(any -> !look.flat)
                .map(value -> ValueColors.of(value, first.materials(), () -> rangeOf(value, shots, lastStep)));
        return new RunAnimation(shots, lastStep, camera, view.overlays().orElse(defaultOverlays), shown, look);
    }

    /** An animation has no legend, so all its frames must have one range. This runs the scenarios to find it. */
    private static CellValue.Range rangeOf(CellValue wanted, List<AnimationPane> shots, int lastStep) {
        var range = CellValue.Range.EMPTY;
        for (AnimationPane shot : shots) {
            Optional<CellValue> value =
                    CellValue.named(shot.scenario.automaton().values(), wanted.name());
            try (var run = Simulation.start(shot.scenario)) {
                while (value.isPresent()) {
                    range = range.union(
                            Cells.rangeOf(run.cells(), value.get(), run.cells().bounds()));
                    if (run.step() >= lastStep) {
                        break;
                    }
                    run.advance();
                }
            }
        }
        return range;
    }

    public void write(OutputStream out) throws IOException {
        List<Simulation> runs =
                shots.stream().map(shot -> Simulation.start(shot.scenario)).toList();
        IntFunction<BufferedImage> pictureAt = step -> {
            while (runs.get(0).step() < step) {
                runs.forEach(Simulation::advance);
            }
            return frame(runs);
        };
        try {
            Gif.writeSteps(runs.get(0).step(), lastStep, look.every, pictureAt, out);
        } finally {
            runs.forEach(Simulation::close);
        }
    }

    private BufferedImage frame(List<Simulation> runs) {
        Rect area = camera;
        int side = Math.max(area.width(), area.height());
        int stride = look.scale.isPresent() ? 1 : Palette.pixelsFor(side, PANE_SIDE);
        double scale = (double) look.scale.orElse(Math.max(1, PANE_SIDE / side)) / stride;
        int width = (int) Math.ceil(area.width() * scale);
        int height = (int) Math.ceil(area.height() * scale);
        int band = shots.stream().allMatch(shot -> shot.caption.isEmpty()) ? 0 : CAPTION_HEIGHT;
        var frame = new BufferedImage(runs.size() * (width + GAP) - GAP, height + band, BufferedImage.TYPE_INT_RGB);
        for (int pane = 0; pane < runs.size(); pane++) {
            var graphics = (Graphics2D) frame.getGraphics().create(pane * (width + GAP), 0, width, height + band);
            if (band > 0) {
                caption(graphics, shots.get(pane).caption, runs.get(pane).step(), width);
            }
            graphics.clipRect(0, band, width, height);
            graphics.translate(-area.x() * scale, band - area.y() * scale);
            draw(graphics, runs.get(pane), stride, scale);
            graphics.dispose();
        }
        return frame;
    }

    private void draw(Graphics2D graphics, Simulation run, int stride, double scale) {
        Rect area = camera.intersection(run.cells().space());
        Picture picture = look.flat
                ? Picture.flat(run, area, stride)
                : Picture.of(run, area, stride, shown.flatMap(colors -> colors.forScenario(run.scenario())));
        var placement = new AffineTransform(scale * stride, 0, 0, scale * stride, area.x() * scale, area.y() * scale);
        graphics.drawImage(Png.imageOf(picture.width(), picture.height(), picture.pixels()), placement, null);
        Consumer<Rect> outline = rect -> graphics.drawRect(
                (int) (rect.x() * scale),
                (int) (rect.y() * scale),
                (int) (rect.width() * scale) - 1,
                (int) (rect.height() * scale) - 1);
        ChunkLayout layout = run.activity().layout();
        if (overlays.contains(Overlay.BORDERS)) {
            graphics.setColor(BORDER);
            layout.forEachChunkIn(layout.world(), chunk -> outline.accept(layout.bounds(chunk)));
        }
        if (overlays.contains(Overlay.DIRTY)) {
            graphics.setColor(DIRTY);
            run.activity().forEachDirtyRect(outline);
        }
    }

    private static void caption(Graphics2D graphics, String text, int step, int width) {
        graphics.setBackground(BACKGROUND);
        graphics.clearRect(0, 0, width, CAPTION_HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
        graphics.setColor(Color.WHITE);
        graphics.drawString(text, GAP, CAPTION_HEIGHT - 10);
        String counter = " step " + step;
        int counterWidth = graphics.getFontMetrics().stringWidth(counter) + GAP;
        graphics.clearRect(width - counterWidth, 0, counterWidth, CAPTION_HEIGHT);
        graphics.setColor(Color.LIGHT_GRAY);
        graphics.drawString(counter, width - counterWidth, CAPTION_HEIGHT - 10);
    }
}
