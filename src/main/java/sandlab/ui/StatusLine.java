package sandlab.ui;

import java.util.StringJoiner;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import sandlab.body.state.OffGrid;
import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.FrameRateMeter;
import sandlab.ui.session.Session;

/** The bottom line: the run's figures on the left, and the cell under the mouse on the right. */
final class StatusLine extends StatusBar {
    private final Session session;
    private final Label pointedCell = Widgets.label("", "pointed");
    private final Label message = Widgets.label("", "message");
    private final PauseTransition messageTimer = new PauseTransition(Duration.seconds(8));

    StatusLine(Session session) {
        this.session = session;
        setId("status");
        pointedCell.setId("pointed");
        message.setId("message");
        getRightItems().addAll(message, pointedCell);
        message.textProperty().bind(session.notice());
        messageTimer.setOnFinished(event -> session.notice().set(""));
        session.notice().addListener((property, was, is) -> messageTimer.playFromStart());
        session.onRefresh(this::show);
        session.pointer().addListener((property, was, is) -> show(session.frame()));
    }

    private void show(Frame frame) {
        var parts = new StringJoiner("  ·  ");
        parts.add(
                frame.isRace()
                        ? "race"
                        : "step " + NumberFormats.count(frame.step()) + (frame.atRest() ? ", at rest" : ""));
        FrameRateMeter.Rates rates = session.meter().rates();
        if (frame.isSeeking()) {
            parts.add(
                    "on the way to step " + NumberFormats.count(frame.timeline().goal()));
        } else if (!session.playing().get()) {
            parts.add("paused");
        } else if (rates.framesPerSecond() > 0) {
            if (!frame.isRace()) {
                parts.add(NumberFormats.count(Math.round(rates.stepsPerSecond())) + " steps/s");
            }
            parts.add(Math.round(rates.framesPerSecond()) + " frames/s, each prepared in "
                    + NumberFormats.duration(rates.busyNanos()));
        }
        int index =
                session.pointer().get().map(PaneCell::pane).orElse(frame.panes().size() - 1);
        PaneFrame pane = frame.panes().get(index);
        parts.add(NumberFormats.count(pane.awakeChunks()) + " of "
                + NumberFormats.count(pane.layout().count()) + " chunks awake in "
                + frame.setup().label(index));
        setText(parts.toString());
        OffGrid offGrid = pane.offGrid();
        if (!offGrid.bodies().isEmpty() || !offGrid.particles().isEmpty()) {
            setText(getText() + "  ·  bodies: " + offGrid.bodies().size() + ", particles: "
                    + NumberFormats.count(offGrid.particles().size()));
        }
        pointedCell.setText(session.pointer()
                .get()
                .map(paneCell -> describe(paneCell, pane))
                .orElse(""));
    }

    private static String describe(PaneCell paneCell, PaneFrame pane) {
        int cell = pane.cells().get(paneCell.cell().x(), paneCell.cell().y());
        Heading heading = Cell.heading(cell);
        return paneCell.cell() + " "
                + pane.offGrid()
                        .bodyAt(paneCell.cell())
                        .map(body -> body.plan().name())
                        .orElse(pane.scenario()
                                .materials()
                                .get(Cell.material(cell))
                                .name())
                + (heading == Heading.NONE ? "" : ", heading " + EnumNames.of(heading))
                + (Cell.lifetime(cell) == 0 ? "" : ", " + Cell.lifetime(cell) + " steps left") + "  ·  chunk "
                + paneCell.chunkIn(pane.layout());
    }
}
