package sandlab.drawing;

import java.util.HashSet;
import java.util.Set;
import sandlab.scenario.Overlay;
import sandlab.session.Session;
import sandlab.session.tools.Tool;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneCell;

/** Draws one pane of a session: its world, what the user has selected or pointed at, and the preview of the tool. */
public final class PanePainter {
    private final Session session;
    private final int index;
    private final WorldPainter world = new WorldPainter();
    private final RuleMatches matches = new RuleMatches();

    public PanePainter(Session session, int index) {
        this.session = session;
        this.index = index;
    }

    /** Whether the last picture moves by itself, so that it must be drawn again even while the run is paused. */
    public boolean isAnimated() {
        return world.isAnimated();
    }

    /** Draws everything but the background. {@link WorldStyle} explains the last three parameters. */
    public void paint(Surface surface, Backdrop backdrop, boolean colorBlindSafe, double lineScale) {
        Set<Overlay> overlays = new HashSet<>(session.view().overlays().get());
        if (session.toolbox().tool().get() != Tool.HAND) {
            overlays.add(Overlay.PLUMBING); // The eraser removes emitters and sinks, so they must be seen.
        }
        var style = new WorldStyle(
                backdrop, colorBlindSafe, overlays, session.view().show().get(), lineScale);
        Frame frame = session.frame();
        var pen = new WorldPen(
                surface,
                session.view().viewport(),
                frame.panes().get(index).cells().space(),
                style);
        world.paint(pen, frame, index, style);
        matches.draw(pen, frame.panes().get(index), session.highlighting().rule.get());
        Highlights.draw(pen, session, index);
        session.pointer().previewIn(index).ifPresent(pen::preview);
        world.paintLegend(
                pen, frame.panes().get(index), session.pointer().cell().get().map(PaneCell::cell));
    }
}
