package sandlab.ui.time;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.scenario.Bookmark;
import sandlab.session.Frame;
import sandlab.session.TimelineStatus;
import sandlab.text.NumberFormats;
import sandlab.ui.look.CanvasView;
import sandlab.ui.look.Colors;
import sandlab.ui.session.Session;

/** The timeline: a bar that marks bookmarks, notes and edits, and that the user drags along to seek. */
public final class TimelineBar extends CanvasView {
    private static final double MARGIN = 12;
    private static final double SNAP_PIXELS = 5;
    private static final double LABEL_GAP = 4;

    /** The name of a bookmark, shortened to fit. {@code left} is the x coordinate of the bookmark itself. */
    private record BookmarkLabel(int step, String text, double left, double right) {}

    private final Session session;
    private final Label fontSource = new Label();

    public TimelineBar(Session session) {
        super(session.meter());
        this.session = session;
        setId("timeline");
        getStyleClass().add("timeline");
        setAccessibleText("Timeline");
        setCursor(Cursor.HAND);
        // A canvas cannot take a font from the style sheet, so this empty label supplies the font.
        fontSource.getStyleClass().add("note");
        fontSource.setManaged(false);
        getChildren().add(fontSource);
        setOnMousePressed(event -> session.playback().scrubTo(stepNear(event.getX(), event.getY())));
        setOnMouseDragged(event -> session.playback().scrubTo(stepAt(event.getX())));
        session.onRefresh(frame -> {
            setDisable(frame.isRace());
            requestRedraw();
        });
    }

    /** Returns the x coordinate of a step on this bar. */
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
        for (BookmarkLabel label : labels()) {
            graphics.fillRect(label.left() - 1, 2, 2, y);
            graphics.fillText(label.text(), label.left() + LABEL_GAP, y - 7);
        }
        graphics.setFill(Colors.ACCENT);
        graphics.fillOval(x(status.targetStep()) - 6, y - 6, 12, 12);
    }

    private void bar(GraphicsContext graphics, int until, double y, Color color) {
        graphics.setFill(color);
        graphics.fillRoundRect(MARGIN, y - 2, x(until) - MARGIN, 4, 4, 4);
    }

    private String endLabel() {
        return "step " + NumberFormats.count(lastStep());
    }

    /** Lays out the names of the bookmarks. Each name is cut short where the next bookmark begins. */
    private List<BookmarkLabel> labels() {
        List<Bookmark> marks = session.bookmarks().stream()
                .sorted(Comparator.comparingInt(Bookmark::step))
                .toList();
        double end = getWidth() - MARGIN - widthOf(endLabel());
        List<BookmarkLabel> labels = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            double left = x(marks.get(i).step());
            double limit = i + 1 < marks.size() ? x(marks.get(i + 1).step()) : end;
            String text = shortened(marks.get(i).name(), limit - left - 2 * LABEL_GAP);
            labels.add(new BookmarkLabel(marks.get(i).step(), text, left, left + LABEL_GAP + widthOf(text)));
        }
        return labels;
    }

    private double widthOf(String text) {
        var measured = new Text(text);
        measured.setFont(fontSource.getFont());
        return measured.getLayoutBounds().getWidth();
    }

    private String shortened(String name, double room) {
        double needed = widthOf(name);
        int letters = (int) (name.length() * room / Math.max(1, needed)) - 2;
        return needed <= room ? name : letters < 1 ? "" : name.substring(0, letters) + "…";
    }

    private int lastStep() {
        TimelineStatus status = session.frame().timeline();
        NavigableSet<Integer> stops = StopNavigator.stepsOf(session);
        int lastStop = stops.isEmpty() ? 0 : stops.last();
        return NumberUtils.max(
                session.frame().setup().scenario().steps(), status.furthest(), status.first() + 1, lastStop);
    }

    /** Returns the step for a click. A click near a bookmark or a note, or on a bookmark's name, snaps to its step. */
    private int stepNear(double x, double y) {
        return StopNavigator.stepsOf(session).stream()
                .filter(stop -> Math.abs(x(stop) - x) <= SNAP_PIXELS)
                .min(Comparator.comparingDouble(stop -> Math.abs(x(stop) - x)))
                .or(() -> labels().stream()
                        .filter(label -> y < getHeight() / 2 && x >= label.left() && x <= label.right())
                        .map(BookmarkLabel::step)
                        .findFirst())
                .orElse(stepAt(x));
    }

    private int stepAt(double x) {
        int first = session.frame().timeline().first();
        double fraction = Math.max(0, Math.min(1, (x - MARGIN) / (getWidth() - 2 * MARGIN)));
        return first + (int) Math.round(fraction * (lastStep() - first));
    }
}
