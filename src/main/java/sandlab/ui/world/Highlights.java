package sandlab.ui.world;

import javafx.scene.paint.Color;
import sandlab.explain.StepProgress;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.session.WhyAnswer;
import sandlab.ui.look.Colors;
import sandlab.ui.session.Highlighting;
import sandlab.ui.session.Session;

/** Draws what the user has selected, pointed at or been asked about, and the progress within a step. */
final class Highlights {
    private static final double DIMMING = 0.55;

    private Highlights() {}

    static void draw(WorldPen pen, Session session, int index) {
        Frame frame = session.frame();
        PaneFrame pane = frame.panes().get(index);
        Highlighting asked = session.highlighting();
        session.document().task().ifPresent(task -> goalAreas(pen, task, pane.scenario()));
        if (frame.answer().isEmpty()) {
            session.selection().get().ifPresent(cell -> pen.outline(chunkOf(cell, pane), pen.backdrop.ink, 2));
        }
        frame.answer()
                .filter(answer -> answer.location().pane() == index)
                .ifPresent(answer -> answer(pen, answer, pane.stepProgress().isEmpty() && !asked.questionOpen.get()));
        asked.chunk.get().ifPresent(cell -> {
            pen.fill(chunkOf(cell, pane), Colors.faded(pen.backdrop.trail, 0.35));
            pen.outline(chunkOf(cell, pane), pen.backdrop.trail, 2);
            pen.tag(String.valueOf(cell.chunkIn(pane.layout())), chunkOf(cell, pane), Double.MAX_VALUE);
        });
        asked.cellAnswer.get().ifPresent(answer -> {
            answer.clicked().ifPresent(cell -> pen.mark(cell, Colors.FAULT));
            pen.fill(new Rect(answer.right().x(), answer.right().y(), 1, 1), Colors.faded(Colors.RIGHT, 0.5));
            pen.mark(answer.right(), Colors.RIGHT);
        });
    }

    /** Dims the chunks that are not in the current pass, and marks the cell that is being updated. */
    static void stepProgress(WorldPen pen, PaneFrame pane, StepProgress progress) {
        ChunkLayout layout = pane.layout();
        if (progress.pass() >= 0) {
            layout.forEachChunkIn(pen.view().visibleCells(), chunk -> {
                if (layout.pass(chunk) != progress.pass()) {
                    pen.fill(layout.bounds(chunk), Colors.faded(Color.BLACK, DIMMING));
                }
            });
        }
        progress.cursor().ifPresent(turn -> {
            pen.mark(turn.from(), pen.backdrop.ink);
            pen.arrow(turn.from(), turn.to(), turn.made());
        });
    }

    /** Outlines the areas in which a task's goals count cells. */
    private static void goalAreas(WorldPen pen, Task task, Scenario scenario) {
        for (Probe probe : scenario.probes()) {
            boolean hasGoal =
                    task.goals().stream().anyMatch(goal -> goal.probe().equals(probe.name()));
            if (hasGoal && probe instanceof Probe.Count count && !count.area().equals(pen.world())) {
                Rect bounds = count.area().bounds().intersection(pen.world());
                pen.fillShape(count.area(), Colors.faded(Colors.BOOKMARK, 0.12));
                pen.outline(bounds, Colors.BOOKMARK, 1.4);
                pen.tag(probe.name(), bounds, Double.MAX_VALUE);
            }
        }
    }

    private static Rect chunkOf(PaneCell cell, PaneFrame pane) {
        return pane.layout().bounds(cell.chunkIn(pane.layout()));
    }

    private static void answer(WorldPen pen, WhyAnswer answer, boolean withArrows) {
        pen.setStroke(pen.backdrop.trail, 2);
        if (answer.trail().size() > 1) {
            pen.path(answer.trail().stream()
                    .map(cell -> Vec.centreOf(cell.x(), cell.y()))
                    .toList());
        }
        pen.mark(answer.location().cell(), pen.backdrop.trail);
        if (withArrows && answer.explanation().isPresent()) {
            answer.explanation().get().arrows().forEach(arrow -> pen.arrow(arrow.from(), arrow.to(), arrow.made()));
        }
    }
}
