package sandlab.ui.world;

import java.util.Optional;
import javafx.scene.paint.Color;
import sandlab.explain.StepProgress;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Vec;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.session.WhyAnswer;
import sandlab.ui.look.Colors;

/** Draws the selection, a grain's trail, the first difference between panes, and the progress within a step. */
final class Highlights {
    private static final Color DIMMED = Color.web("#000000", 0.45);

    private Highlights() {}

    static void selectionAndDifference(WorldPen pen, Frame frame, int index, Optional<PaneCell> selection) {
        PaneFrame pane = frame.panes().get(index);

        if (frame.answer().isEmpty()) {
            selection.ifPresent(paneCell ->
                    pen.outline(pane.layout().bounds(paneCell.chunkIn(pane.layout())), Colors.SELECTION, 2));
        }
        frame.answer()
                .filter(answer -> answer.location().pane() == index)
                .ifPresent(answer -> answer(pen, pane, answer));
        frame.notableDifference()
                .filter(difference -> difference.step() == frame.step())
                .ifPresent(difference -> pen.mark(difference.cell(), Colors.FAULT));
    }

    /** Dims the chunks that are not in the current pass, and marks the cell that is being updated. */
    static void stepProgress(WorldPen pen, PaneFrame pane, StepProgress progress) {
        ChunkLayout layout = pane.layout();
        if (progress.pass() >= 0) {
            layout.forEachChunkIn(pen.view().visibleCells(), chunk -> {
                if (layout.pass(chunk) != progress.pass()) {
                    pen.fill(layout.bounds(chunk), DIMMED);
                }
            });
        }
        progress.cursor().ifPresent(turn -> {
            pen.mark(turn.from(), Colors.SELECTION);
            pen.arrow(turn.from(), turn.to(), turn.made());
        });
    }

    private static void answer(WorldPen pen, PaneFrame pane, WhyAnswer answer) {
        pen.setStroke(Colors.TRAIL, 2);
        pen.path(answer.trail().stream()
                .map(cell -> Vec.centreOf(cell.x(), cell.y()))
                .toList());
        pen.mark(answer.location().cell(), Colors.TRAIL);
        if (pane.stepProgress().isEmpty() && answer.explanation().isPresent()) {
            answer.explanation().get().arrows().forEach(arrow -> pen.arrow(arrow.from(), arrow.to(), arrow.made()));
        }
    }
}
