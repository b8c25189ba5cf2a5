package sandlab.ui;

import java.util.Optional;
import java.util.StringJoiner;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import sandlab.body.state.BodyState;
import sandlab.body.state.OffGrid;
import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.material.Material;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.FrameRateMeter;
import sandlab.ui.session.Session;

/** The status bar, with statistics of the run on the left and the cell under the mouse on the right. */
final class StatusLine extends StatusBar {
    private final Session session;
    private final Label pointedCell = Widgets.withId("pointed", Widgets.label("", "pointed"));
    private final Label message = Widgets.withId("message", Widgets.label("", "message"));
    private final PauseTransition messageTimer = new PauseTransition(Duration.seconds(8));

    StatusLine(Session session) {
        this.session = session;
        setId("status");
        getRightItems().addAll(message, pointedCell);
        message.textProperty().bind(session.notice());
        messageTimer.setOnFinished(event -> session.notice().set(""));
        session.notice().addListener((property, was, is) -> messageTimer.playFromStart());
        session.onRefresh(this::show);
        session.pointer().addListener((property, was, is) -> show(session.frame()));
    }

    private void show(Frame frame) {
        var parts = new StringJoiner("  ·  ");
        String step = "step " + NumberFormats.count(frame.step()) + (frame.atRest() ? ", at rest" : "");
        parts.add(frame.isRace() ? "race" : step);
        FrameRateMeter.Rates rates = session.meter().rates();
        if (frame.isSeeking()) {
            parts.add("going to step " + NumberFormats.count(frame.timeline().targetStep()));
        } else if (!session.playing().get()) {
            parts.add("paused");
        } else if (rates.framesPerSecond() > 0) {
            if (!frame.isRace()) {
                parts.add(NumberFormats.count(Math.round(rates.stepsPerSecond())) + " steps/s");
            }
            parts.add(Math.round(rates.framesPerSecond()) + " frames/s, each prepared in "
                    + NumberFormats.duration(rates.busyNanos()));
        }
        Optional<PaneCell> pointer = session.pointer().get();
        int index = pointer.map(PaneCell::pane).orElse(frame.panes().size() - 1);
        PaneFrame pane = frame.panes().get(index);
        parts.add(NumberFormats.count(pane.awakeChunks()) + " of "
                + NumberFormats.count(pane.layout().count()) + " chunks awake in "
                + frame.setup().label(index));

        OffGrid offGrid = pane.offGrid();
        if (!offGrid.bodies().isEmpty() || !offGrid.particles().isEmpty()) {
            parts.add("bodies: " + offGrid.bodies().size() + ", particles: "
                    + NumberFormats.count(offGrid.particles().size()));
        }
        setText(parts.toString());
        pointedCell.setText(pointer.map(paneCell -> describe(paneCell, pane)).orElse(""));
    }

    private static String describe(PaneCell paneCell, PaneFrame pane) {
        int cell = pane.cells().get(paneCell.cell().x(), paneCell.cell().y());
        Heading heading = Cell.heading(cell);
        Material material = pane.scenario().materials().get(Cell.material(cell));
        Optional<BodyState> body = pane.offGrid().bodyAt(paneCell.cell());
        return paneCell.cell() + " " + (body.isPresent() ? body.get().spec().name() : material.name())
                + (heading == Heading.NONE ? "" : ", heading " + EnumNames.of(heading))
                + (Cell.lifetime(cell) == 0 ? "" : ", " + Cell.lifetime(cell) + " steps left") + "  ·  chunk "
                + paneCell.chunkIn(pane.layout());
    }
}
