package sandlab.ui.time;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import sandlab.session.Frame;
import sandlab.session.TimelineStatus;
import sandlab.text.NumberFormats;
import sandlab.ui.look.CanvasView;
import sandlab.ui.look.Colors;
import sandlab.ui.session.Session;

/** The run's steps as a bar to scrub along, with its bookmarks, notes and edits. */
public final class TimelineBar extends CanvasView {
    private static final double MARGIN = 12;
    private static final double SNAP_PIXELS = 5;

    private final Session session;
    private final Label fontSource = new Label();

    public TimelineBar(Session session) {
        super(session.meter());
        this.session = session;
        setId("timeline");
        getStyleClass().add("timeline");
        setAccessibleText("Timeline");
        setCursor(Cursor.HAND);
        // It draws nothing, but takes its font from the style sheet, which a canvas cannot.
        fontSource.getStyleClass().add("note");
        fontSource.setManaged(false);
        getChildren().add(fontSource);
        setOnMousePressed(event -> session.playback().scrubTo(stepNear(event.getX(), event.getY())));
        setOnMouseDragged(event -> session.playback().scrubTo(stepAt(event.getX())));
        session.onRefresh(frame -> {
            setDisable(frame.isRace());
            requestRedraw();
        });
        session.bookmarks().subscribe(this::requestRedraw);
    }

    /** Where a step lies on this bar. */
    public double x(int step) {
        int first = session.frame().timeline().first();
        return MARGIN + (getWidth() - 2 * MARGIN) * (step - first) / (lastStep() - first);
    }

    @Override
    protected void draw(GraphicsContext graphics) {
        Frame frame = session.frame();
        TimelineStatus status = frame.timeline();
        double y = getHeight() - 9;
        bar(graphics, lastStep(), y, Colors.CHUNK_BORDER);
        bar(graphics, status.furthest(), y, Colors.TEXT);
        bar(graphics, frame.step(), y, Colors.ACCENT);
        graphics.setFill(Colors.EDIT);
        status.editedSteps().stream()
                .map(step -> Math.floor(x(step)))
                .distinct()
                .forEach(x -> graphics.fillRect(x, y + 3, 1.5, 4));
        graphics.setFont(fontSource.getFont());
        graphics.setFill(Colors.TEXT);
        graphics.setTextAlign(TextAlignment.RIGHT);
        graphics.fillText(endLabel(), getWidth() - MARGIN, y - 7);
        frame.setup().document().notes().forEach(note -> graphics.fillOval(x(note.step()) - 4, y - 4, 8, 8));
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.setFill(Colors.BOOKMARK);
        for (BookmarkLabels.Placed label : labels()) {
            graphics.fillRect(label.left() - 1, 2, 2, y);
            graphics.fillText(label.text(), label.textStart(), y - 7);
        }
        graphics.setFill(Colors.ACCENT);
        graphics.fillOval(x(status.goal()) - 6, y - 6, 12, 12);
    }

    private void bar(GraphicsContext graphics, int until, double y, Color color) {
        graphics.setFill(color);
        graphics.fillRoundRect(MARGIN, y - 2, x(until) - MARGIN, 4, 4, 4);
    }

    private String endLabel() {
        return "step " + NumberFormats.count(lastStep());
    }

    private List<BookmarkLabels.Placed> labels() {
        double end = getWidth() - MARGIN - BookmarkLabels.width(endLabel(), fontSource.getFont());
        return BookmarkLabels.place(session.bookmarks(), this::x, end, fontSource.getFont());
    }

    private int lastStep() {
        Frame frame = session.frame();
        int known = Math.max(
                frame.setup().scenario().steps(),
                Math.max(frame.timeline().furthest(), frame.timeline().first() + 1));
        return Math.max(
                known,
                StopNavigator.stepsOf(session).stream()
                        .max(Comparator.naturalOrder())
                        .orElse(0));
    }

    /** A click beside a bookmark or a note, or on a bookmark's name, means that one. */
    private int stepNear(double x, double y) {
        return StopNavigator.stepsOf(session).stream()
                .filter(stop -> Math.abs(x(stop) - x) <= SNAP_PIXELS)
                .min(Comparator.comparingDouble(stop -> Math.abs(x(stop) - x)))
                .or(() -> labels().stream()
                        .filter(label -> y < getHeight() / 2 && x >= label.left() && x <= label.right())
                        .map(label -> label.mark().step())
                        .findFirst())
                .orElse(stepAt(x));
    }

    private int stepAt(double x) {
        int first = session.frame().timeline().first();
        return first
                + (int) Math.round(Math.max(0, Math.min(1, (x - MARGIN) / (getWidth() - 2 * MARGIN)))
                        * (lastStep() - first));
    }
}
