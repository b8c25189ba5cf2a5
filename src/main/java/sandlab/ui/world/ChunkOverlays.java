package sandlab.ui.world;

import javafx.scene.paint.Color;
import sandlab.engine.Mode;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.session.PaneFrame;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;

/** The overlays that mark whole chunks or rectangles in them. */
final class ChunkOverlays {
    /** Borders any closer than this many pixels would only fog the picture. */
    private static final int MIN_BORDER_SPACING = 8;

    private static final double HEAT_OPACITY = 0.6;

    private ChunkOverlays() {}

    static void heat(WorldPen pen, PaneFrame pane, HeatScale scale) {
        pen.graphics().setGlobalAlpha(HEAT_OPACITY);
        pane.lastSample().ifPresent(sample -> {
            for (int visit = 0; visit < sample.visits(); visit++) {
                pen.fill(pane.layout().bounds(sample.chunkOfVisit(visit)), scale.color(sample.nanosOfVisit(visit)));
            }
        });
        pen.graphics().setGlobalAlpha(1);
    }

    /** The bitwise mode has no checkerboard. */
    static void passes(WorldPen pen, PaneFrame pane) {
        ChunkLayout layout = pane.layout();
        if (pane.scenario().engine().mode().has(Mode.Ability.WORKS_IN_CHUNKS)) {
            layout.forEachChunkIn(
                    pen.view().visibleCells(),
                    chunk -> pen.fill(layout.bounds(chunk), Colors.ofPass(layout.pass(chunk))));
        }
    }

    static void borders(WorldPen pen, ChunkLayout layout) {
        if (layout.chunkWidth() * pen.view().scale() >= MIN_BORDER_SPACING) {
            pen.grid(layout.chunkWidth(), Colors.CHUNK_BORDER);
        }
    }

    static void dirtyRects(WorldPen pen, PaneFrame pane) {
        Rect visible = pen.view().visibleCells();
        // The frames of whole small chunks lie so close that at full strength they would hide the cells.
        double side = pane.layout().chunkWidth() * pen.view().scale();
        Color color = Colors.DIRTY.deriveColor(0, 1, 1, Math.max(0.2, Math.min(1, side / 40)));
        for (Rect rect : pane.dirtyRects()) {
            if (rect.intersection(visible).isEmpty()) {
                continue;
            }
            if (side >= MIN_BORDER_SPACING) {
                Rect chunk = pane.layout().bounds(pane.layout().chunkAt(rect.x(), rect.y()));
                pen.outline(rect, rect.equals(chunk) ? color : Colors.DIRTY, 1);
            } else {
                pen.fill(rect, color.deriveColor(0, 1, 1, 0.5));
            }
        }
    }
}
