package sandlab.ui.world;

import javafx.scene.paint.Color;
import sandlab.grid.Cell;
import sandlab.grid.Dice;
import sandlab.grid.Region;
import sandlab.rule.Intent;
import sandlab.rule.Movement;
import sandlab.ui.session.PaneFrame;

/** The marks on single cells, which show only when cells are large enough to carry them. */
final class CellOverlays {
    private static final double DETAIL_FROM_SCALE = 12;
    private static final double ARROWS_FROM_SCALE = 7;
    private static final Color GRID = Color.web("#808890", 0.18);
    private static final Color ON_CELL = Color.web("#000000", 0.55);

    private CellOverlays() {}

    /** Grid lines, headings, and a bar for the lifetime that is left. */
    static void details(Pen pen, PaneFrame pane) {
        if (pen.view().scale() < DETAIL_FROM_SCALE) {
            return;
        }
        pen.grid(pane.layout().world(), 1, GRID);
        pen.setStroke(ON_CELL, 1.5);
        visible(pen, pane).forEach((x, y) -> {
            int cell = pane.cells().get(x, y);
            if (Cell.lifetime(cell) > 0) {
                double share = (double) Cell.lifetime(cell)
                        / pane.scenario().materials().get(Cell.material(cell)).lifetime();
                pen.line(x + 0.2, y + 0.85, x + 0.2 + 0.6 * share, y + 0.85);
            }
            int dx = Cell.heading(cell).dx();
            if (dx != 0) {
                pen.arrowHead(x + 0.5 + 0.12 * dx, y + 0.5, dx, 0);
            }
        });
    }

    /** Asks the rule itself, on the frame's copy of the cells, what each would do in the given step. */
    static void intents(Pen pen, PaneFrame pane, int step) {
        if (pen.view().scale() < ARROWS_FROM_SCALE) {
            return;
        }
        Movement movement = pane.movementIn(pen.view().visibleCells());
        var dice = new Dice(pane.scenario().seed(), step);
        pen.setStroke(Color.WHITE, Math.min(2, pen.view().scale() / 10));
        visible(pen, pane).forEach((x, y) -> {
            Intent intent = movement.intentAt(x, y, dice);
            if (intent.isMove()) {
                double tipX = x + 0.5 + 0.85 * intent.dx();
                double tipY = y + 0.5 + 0.85 * intent.dy();
                pen.line(x + 0.5, y + 0.5, tipX, tipY);
                pen.arrowHead(tipX, tipY, intent.dx(), intent.dy());
            } else if (intent == Intent.WAIT) {
                pen.ring(x + 0.5, y + 0.5, 0.2);
            }
        });
    }

    private static Region visible(Pen pen, PaneFrame pane) {
        return new Region(pen.view().visibleCells(), pane.layout().world());
    }
}
