package sandlab.ui.world;

import javafx.scene.paint.Color;
import sandlab.engine.Mode;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.session.PaneFrame;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;

/** Draws the overlays that mark whole chunks or their dirty rectangles. */
final class ChunkOverlays {
    /** In pixels. Borders that are closer together than this would hide the cells. */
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

    /** Colours each chunk by its pass. Draws nothing in the bitwise mode, whose passes do not follow the chunks. */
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
        // Outlines of whole chunks fade as the chunks get smaller on screen, so that they do not hide the cells.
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
