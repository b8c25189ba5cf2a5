package sandlab.ui.world;

import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import sandlab.engine.array.RuleInspector;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.rule.Automaton;
import sandlab.rule.Intent;
import sandlab.session.PaneFrame;
import sandlab.sim.Pipeline;

/** Asks the rule itself, on a frame's copy of the cells, what each would do in the next step. */
final class IntentArrows {
    private static final double MIN_SCALE = 7;

    private @Nullable RuleInspector inspector;

    /** Once claims have been resolved, those that lost are marked as such. */
    void draw(WorldPen pen, PaneFrame pane) {
        if (pen.view().scale() < MIN_SCALE) {
            return;
        }
        Automaton automaton = pane.scenario().automaton();
        if (inspector == null || !inspector.automaton().equals(automaton)) {
            inspector = new RuleInspector(automaton);
        }
        Rect area = pen.visibleCells();
        RuleInspector.LocalCopy nearby = inspector.copyOf(
                pane.cells(), area, new Dice(pane.scenario().seed(), pane.step()), (x, y) -> hasIntent(pane, x, y));
        boolean resolved = pane.stepProgress()
                .filter(progress -> progress.phase().equals(Pipeline.RESOLVE))
                .isPresent();
        new Region(area, area).forEach((x, y) -> {
            Intent intent = nearby.intentAt(x, y);
            if (intent.isMove()) {
                pen.arrow(new Point(x, y), new Point(x + intent.dx(), y + intent.dy()), !resolved || nearby.wins(x, y));
            } else if (intent == Intent.WAIT) {
                pen.setStroke(Color.WHITE, Math.min(2, pen.view().scale() / 10));
                pen.ring(x + 0.5, y + 0.5, 0.2);
            }
        });
    }

    /** Only where waking has been broken on purpose can a cell sleep that wants to move. */
    private static boolean hasIntent(PaneFrame pane, int x, int y) {
        return pane.scenario().engine().wakeNeighbours()
                || pane.dirtyRects().stream().anyMatch(rect -> rect.contains(x, y));
    }
}
