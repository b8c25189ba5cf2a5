package sandlab.drawing;

import java.util.ArrayList;
import java.util.List;
import sandlab.engine.Mode;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.workspace.PaneFrame;

/** Draws the overlays that mark whole chunks or their dirty rectangles. */
final class ChunkOverlays {
    /** In pixels. Borders that are closer together than this would hide the cells. */
    private static final int MIN_BORDER_SPACING = 8;

    private static final double HEAT_OPACITY = 0.6;

    private static final double TINT_OPACITY = 0.13;

    private ChunkOverlays() {}

    static void heat(WorldPen pen, PaneFrame pane, HeatScale scale) {

        pane.lastSample().ifPresent(sample -> {
            for (int visit = 0; visit < sample.visits(); visit++) {
                pen.fill(
                        pane.layout().bounds(sample.chunkOfVisit(visit)),
                        scale.color(sample.nanosOfVisit(visit)).faded(HEAT_OPACITY));
            }
        });
    }

    /** Colours each chunk by its pass. Draws nothing in the bitwise mode, whose passes do not follow the chunks. */
    static void passes(WorldPen pen, PaneFrame pane) {
        ChunkLayout layout = pane.layout();
        if (pane.scenario().engine().mode().has(Mode.Ability.WORKS_IN_CHUNKS)) {
            layout.forEachChunkIn(
                    pen.view().visibleCells(),
                    chunk -> pen.fill(layout.bounds(chunk), Inks.ofPass(layout.pass(chunk))));
        }
    }

    static void borders(WorldPen pen, ChunkLayout layout) {
        if (layout.chunkWidth() * pen.zoom() >= MIN_BORDER_SPACING) {
            pen.grid(layout.world(), layout.chunkWidth(), Inks.CHUNK_BORDER);
        }
    }

    /** Writes the number of each chunk that is large enough on screen to hold it. */
    static void numbers(WorldPen pen, ChunkLayout layout) {
        if (layout.chunkWidth() * pen.zoom() >= 2 * MIN_BORDER_SPACING) {
            layout.forEachChunkIn(
                    pen.view().visibleCells(),
                    chunk -> pen.tag(String.valueOf(chunk), layout.bounds(chunk), layout.chunkWidth()));
        }
    }

    /** Tints and outlines the visited cells. The tint shows from afar how much of the world they are. */
    static void dirtyRects(WorldPen pen, PaneFrame pane) {
        Rect visible = pen.view().visibleCells();
        List<Rect> shown = pane.dirtyRects().stream()
                .filter(rect -> !rect.intersection(visible).isEmpty())
                .toList();
        Rgba tint = pen.backdrop.visited.faded(TINT_OPACITY);
        joinedInRows(shown).forEach(rect -> pen.fill(rect, tint));
        // The outlines of whole chunks are thinner, and go when chunks are small on screen, so that they do not hide
        // the cells.
        double side = pane.layout().chunkWidth() * pen.zoom();
        for (Rect rect : side >= MIN_BORDER_SPACING ? shown : List.<Rect>of()) {
            if (!rect.equals(pane.layout().bounds(pane.layout().chunkAt(rect.x(), rect.y())))) {
                pen.outline(rect, pen.backdrop.visited, 1.4);
            } else if (side >= 2 * MIN_BORDER_SPACING) {
                pen.outline(rect, pen.backdrop.visited, 0.6);
            }
        }
    }

    /** Joins each rectangle to the one before it, if together they make a rectangle. A few large shapes are quicker to draw than thousands. */
    private static List<Rect> joinedInRows(List<Rect> rects) {
        List<Rect> joined = new ArrayList<>();
        for (Rect rect : rects) {
            Rect last = joined.isEmpty() ? rect : joined.get(joined.size() - 1);
            if (last.right() == rect.x() && last.y() == rect.y() && last.height() == rect.height()) {
                joined.set(joined.size() - 1, Rect.between(last.x(), last.y(), rect.right(), rect.bottom()));
            } else {
                joined.add(rect);
            }
        }
        return joined;
    }
}
