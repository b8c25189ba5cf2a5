package sandlab.drawing;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Materials;
import sandlab.palette.ValueColors;
import sandlab.scenario.Overlay;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneFrame;

/** Draws the cells, bodies and overlays of one pane. It draws no background. It keeps the images of chunks that have not changed. */
public final class WorldPainter {
    private final ReliefImage relief = new ReliefImage();
    private final IntentArrows intents = new IntentArrows();
    private @Nullable ChunkImages images;

    private boolean animated;
    private Optional<ValueColors> shown = Optional.empty();

    /** Whether the last picture moves by itself, so that it must be drawn again even while the run is paused. */
    public boolean isAnimated() {
        return animated;
    }

    public void paint(WorldPen pen, Frame frame, int index, WorldStyle style) {
        PaneFrame pane = frame.panes().get(index);
        Materials colored = style.backdrop().colored(pane.scenario().materials(), style.colorBlindSafe());

        shown = colorsOf(frame, style.shown()).flatMap(colors -> colors.forScenario(pane.scenario()));
        animated = shown.isEmpty() && style.overlays().contains(Overlay.RELIEF) && relief.draw(pen, pane, colored);
        List<Rect> redrawn = animated ? List.of() : drawCells(pen, pane, colored);
        pen.outline(pen.world(), Inks.CHUNK_BORDER, 1);
        BodyLayers.draw(pen, pane, colored, shown);
        for (Overlay overlay : overlaysToDraw(pane, style)) {
            switch (overlay) {
                case RELIEF -> {}
                case CHANGES -> pane.motion().ifPresent(motion -> MotionOverlays.changes(pen, motion));
                case FLOW -> pane.motion().ifPresent(motion -> MotionOverlays.flow(pen, motion));
                case HEAT -> ChunkOverlays.heat(pen, pane, HeatScale.of(frame));
                case PASSES -> ChunkOverlays.passes(pen, pane);
                case REDRAWN -> redrawn.forEach(area -> pen.fill(area, Inks.REDRAWN));
                case DIFFERENCES ->
                    CellOverlays.differences(
                            pen,
                            pane,
                            index == 0 ? frame.lastPane() : frame.panes().get(0));
                case BORDERS -> ChunkOverlays.borders(pen, pane.layout());
                case DIRTY -> ChunkOverlays.dirtyRects(pen, pane);
                case NUMBERS -> ChunkOverlays.numbers(pen, pane.layout());
                case INTENTS -> intents.draw(pen, pane);
                case PLUMBING -> CellOverlays.emittersAndSinks(pen, pane, colored);
                case COVERED -> BodyLayers.covered(pen, pane);
                case COLLIDERS -> BodyLayers.colliders(pen, pane);
                case PARTICLES -> BodyLayers.velocities(pen, pane);
            }
        }
        pane.stepProgress().ifPresent(progress -> Highlights.stepProgress(pen, pane, progress));
        frame.notableDifference()
                .filter(difference -> difference.step() == frame.step())
                .ifPresent(difference -> pen.mark(difference.cell(), Inks.FAULT));
    }

    /** Draws the legend of the last picture, if it shows a value, and the values of the cell under the pointer. */
    public void paintLegend(WorldPen pen, PaneFrame pane, Optional<Point> pointed) {
        ValueLegend.draw(pen, pane, shown, pointed);
    }

    /** All panes share one range, so that equal colours mean equal numbers. */
    private static Optional<ValueColors> colorsOf(Frame frame, String name) {
        List<PaneFrame> panes = frame.panes().stream()
                .filter(pane -> pane.valueNamed(name).isPresent())
                .toList();
        return panes.stream()
                .findFirst()
                .map(first -> ValueColors.of(
                        first.valueNamed(name).orElseThrow(),
                        first.scenario().materials(),
                        () -> panes.stream()
                                .map(pane -> pane.rangeOf(pane.valueNamed(name).orElseThrow()))
                                .reduce(CellValue.Range::union)
                                .orElseThrow()));
    }

    /** Draws the cells, and returns the areas whose images had to be painted. */
    private List<Rect> drawCells(WorldPen pen, PaneFrame pane, Materials colored) {
        if (images == null || !images.isValidFor(pen, pane, colored)) {
            images = new ChunkImages(pen, pane, colored);
        }
        images.draw(pen, pane, shown);

        CellOverlays.details(pen, pane);
        return images.redrawn();
    }

    /** Inside a step, the phase decides whether the intents are shown. */
    private static Set<Overlay> overlaysToDraw(PaneFrame pane, WorldStyle style) {
        Set<Overlay> layers = EnumSet.noneOf(Overlay.class);
        layers.addAll(style.overlays());
        pane.stepProgress().ifPresent(progress -> {
            layers.remove(Overlay.INTENTS);
            if (progress.showsIntents()) {
                layers.add(Overlay.INTENTS);
            }
        });
        return layers;
    }
}
