package sandlab.drawing;

import java.util.Optional;
import sandlab.explain.StepProgress;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Line;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.scenario.PlotChoice;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.session.LessonPage;
import sandlab.session.Reply;
import sandlab.session.Session;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneCell;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.WhyAnswer;

/** Draws what the user has selected, pointed at or been asked about, and the progress within a step. */
final class Highlights {
    private static final double DIMMING = 0.55;

    private Highlights() {}

    static void draw(WorldPen pen, Session session, int index) {
        Frame frame = session.frame();
        Optional<Reply> reply = session.lesson().page().get().flatMap(LessonPage::reply);
        PaneFrame pane = frame.panes().get(index);
        frame.setup().document().task().ifPresent(task -> goalAreas(pen, task, pane.scenario()));
        if (frame.answer().isEmpty()) {
            session.why().cell().get().ifPresent(cell -> pen.outline(chunkOf(cell, pane), pen.backdrop.ink, 2));
        }
        frame.answer()
                .filter(answer -> answer.location().pane() == index)
                .ifPresent(answer -> answer(
                        pen,
                        answer,
                        pane.stepProgress().isEmpty() && !session.lesson().isQuestionOpen()));
        session.highlighting().chunk.get().ifPresent(cell -> {
            pen.fill(chunkOf(cell, pane), pen.backdrop.trail.faded(0.35));
            pen.outline(chunkOf(cell, pane), pen.backdrop.trail, 2);
            pen.tag(String.valueOf(cell.chunkIn(pane.layout())), chunkOf(cell, pane), Double.MAX_VALUE);
        });
        if (session.view().plot().get() == PlotChoice.PROFILE
                && session.view().plotsShown().get()) {
            ruler(pen, session.view().line());
        }
        reply.flatMap(Reply::clickedCell).ifPresent(cell -> pen.mark(cell, Inks.FAULT));
        reply.flatMap(Reply::rightCell).ifPresent(cell -> {
            pen.fill(new Rect(cell.x(), cell.y(), 1, 1), Inks.RIGHT.faded(0.5));
            pen.mark(cell, Inks.RIGHT);
        });
    }

    /** Dims the chunks that are not in the current pass, and marks the cell that is being updated. */
    static void stepProgress(WorldPen pen, PaneFrame pane, StepProgress progress) {
        ChunkLayout layout = pane.layout();
        if (progress.pass() >= 0) {
            layout.forEachChunkIn(pen.view().visibleCells(), chunk -> {
                if (layout.pass(chunk) != progress.pass()) {
                    pen.fill(layout.bounds(chunk), Rgba.BLACK.faded(DIMMING));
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
                pen.fillShape(count.area(), Inks.BOOKMARK.faded(0.12));
                pen.outline(bounds, Inks.BOOKMARK, 1.4);
                pen.tag(probe.name(), bounds, Double.MAX_VALUE);
            }
        }
    }

    /** Draws the line along which the values are plotted. A ring marks its start. */
    private static void ruler(WorldPen pen, Line line) {
        Vec from = Vec.centreOf(line.from().x(), line.from().y());
        pen.setStroke(Rgba.BLACK.faded(0.35), 3);
        pen.line(from, Vec.centreOf(line.to().x(), line.to().y()));
        pen.setStroke(Rgba.WHITE.faded(0.8), 1);
        pen.line(from, Vec.centreOf(line.to().x(), line.to().y()));
        pen.ring(from.x(), from.y(), 4 / pen.zoom());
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
