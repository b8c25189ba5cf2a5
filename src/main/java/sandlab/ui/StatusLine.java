package sandlab.ui;

import java.util.Optional;
import java.util.StringJoiner;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import sandlab.body.state.BodyState;
import sandlab.body.state.OffGrid;
import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.material.Material;
import sandlab.session.FrameRateMeter;
import sandlab.session.Session;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneCell;
import sandlab.workspace.PaneFrame;

/** The status bar, with statistics of the run on the left and the cell under the mouse on the right. */
final class StatusLine extends StackPane {
    private static final double MIN_TEXT_EMS = 12;

    private final Session session;
    private final Label pointedCell = Widgets.withId("pointed", Widgets.label("", "pointed"));
    private final Label state = Widgets.withId("status", Widgets.label(""));
    private final Label frames = Widgets.withId("frame-rate", Widgets.label(""));
    private final Label chunks = Widgets.withId("awake", Widgets.label(""));
    private final Label message = Widgets.withId("message", Widgets.wrappingLabel("", "message"));
    private final FittingRow row = new FittingRow(
                    "status-bar", message, MIN_TEXT_EMS, state, frames, chunks, message, pointedCell)
            .dropping(frames, chunks, pointedCell);
    private final PauseTransition messageTimer = new PauseTransition(Duration.seconds(8));

    StatusLine(Session session) {
        this.session = session;
        getChildren().add(row);
        session.playback().playing().onChange(() -> row.reset());
        session.setup().onChange(() -> row.reset());
        session.notice().subscribe(message::setText);
        messageTimer.setOnFinished(event -> session.notice().set(""));
        session.notice().onChange(() -> {
            row.reset();
            messageTimer.playFromStart();
        });
        session.onRefresh(this::show);
        session.pointer().cell().onChange(() -> show(session.frame()));
    }

    private void show(Frame frame) {
        var parts = new StringJoiner("  ·  ");
        String step = "step " + NumberFormats.count(frame.step()) + (frame.atRest() ? ", at rest" : "");
        parts.add(frame.isRace() ? "race" : step);
        FrameRateMeter.Rates rates = session.meter().rates();
        if (frame.isSeeking()) {
            parts.add("going to step " + NumberFormats.count(frame.timeline().targetStep()));
        } else if (!session.playback().playing().get()) {
            parts.add("paused");
        } else if (rates.framesPerSecond() > 0 && !frame.isRace()) {
            parts.add(NumberFormats.count(Math.round(rates.stepsPerSecond())) + " steps/s");
        }
        state.setText(parts.toString());
        boolean timings = session.view().timings().get();
        boolean drawing =
                timings && session.playback().playing().get() && !frame.isSeeking() && rates.framesPerSecond() > 0;
        frames.setText(
                drawing
                        ? "·  " + Math.round(rates.framesPerSecond()) + " frames/s, each prepared in "
                                + NumberFormats.duration(rates.busyNanos())
                        : "");
        parts = new StringJoiner("  ·  ", "·  ", "");
        Optional<PaneCell> pointer = session.pointer().cell().get();
        int index = pointer.map(PaneCell::pane).orElse(frame.panes().size() - 1);
        PaneFrame pane = frame.panes().get(index);
        parts.add(NumberFormats.count(pane.awakeChunks()) + " of "
                + NumberFormats.count(pane.layout().count()) + " chunks awake in "
                + frame.names().get(index));

        OffGrid offGrid = pane.offGrid();
        if (!offGrid.bodies().isEmpty() || !offGrid.particles().isEmpty()) {
            parts.add("bodies: " + offGrid.bodies().size() + ", particles: "
                    + NumberFormats.count(offGrid.particles().size()));
        }
        chunks.setText(timings ? parts.toString() : "");
        pointedCell.setText(
                pointer.map(paneCell -> describe(paneCell, pane, session.view().showsEngine()))
                        .orElse(""));
    }

    private static String describe(PaneCell paneCell, PaneFrame pane, boolean withChunk) {
        int cell = pane.cells().get(paneCell.cell().x(), paneCell.cell().y());
        Heading heading = Cell.heading(cell);
        Material material = pane.scenario().materials().get(Cell.material(cell));
        Optional<BodyState> body = pane.offGrid().bodyAt(paneCell.cell());
        return paneCell.cell() + " " + (body.isPresent() ? body.get().spec().name() : material.name())
                + (heading == Heading.NONE ? "" : ", heading " + EnumNames.of(heading))
                + (Cell.lifetime(cell) == 0 ? "" : ", " + Cell.lifetime(cell) + " steps left")
                + (withChunk && pane.layout().world().contains(paneCell.cell())
                        ? "  ·  chunk " + paneCell.chunkIn(pane.layout())
                        : "");
    }
}
