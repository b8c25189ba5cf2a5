package sandlab.workspace;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sandlab.document.ScenarioDocument;
import sandlab.document.Viewpoint;
import sandlab.grid.Shape;
import sandlab.palette.Symbols;
import sandlab.scenario.EditAction;
import sandlab.scenario.Paint;

/** Does to a workspace what a user does, without a window and without a second thread. */
public record Work(Workspace workspace) {
    public static Work open(ScenarioDocument document) {
        return new Work(new Workspace(Setup.of(document, false)));
    }

    public Work goTo(int step) {
        workspace.playhead().seek(step);
        return this;
    }

    public Work edit(int step, EditAction action) {
        goTo(step).frame();
        workspace.edit(action, true);
        return this;
    }

    public Work paint(int step, String material, Shape shape) {
        return edit(
                step,
                new Paint.Patch(
                        workspace
                                .setup()
                                .scenario()
                                .materials()
                                .named(material)
                                .orElseThrow()
                                .id(),
                        shape,
                        1));
    }

    /** Returns the frame that is on screen once any seek has ended. */
    public Frame frame() {
        while (workspace.playhead().isSeeking()) {
            workspace.playhead().advance();
        }
        return workspace.frame(Optional.empty(), true);
    }

    /** Returns all that the panes show: the step, the cells, the bodies, the particles and the number of sinks. */
    public List<Object> screen() {
        return frame().panes().stream()
                .<Object>map(pane -> List.of(
                        pane.step(),
                        picture(pane),
                        pane.offGrid().hash(0, pane.scenario().materials()),
                        pane.emittersAndSinks().sinks().size()))
                .toList();
    }

    public static String picture(PaneFrame pane) {
        return Symbols.rows(pane.cells(), pane.scenario().materials()).collect(Collectors.joining("\n"));
    }

    /** Returns the document that reading the saved file gives. */
    public ScenarioDocument saved() {
        frame();
        return StoredWork.withWorld(workspace, Viewpoint.of(workspace.setup().document()))
                .reparsed();
    }
}
