package sandlab.ui.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import sandlab.grid.Point;
import sandlab.session.rules.PictureCell;
import sandlab.ui.look.Colors;

/** A small grid of coloured cells, such as one picture of a rule. Pointing at a cell shows what it stands for. */
public final class PictureView extends Canvas {
    /** The side of a cell, in pixels, unless another is asked for. */
    public static final int USUAL_SIDE = 18;

    private static final int MAX_STRIPES = 4;
    private static final Color BORDER = Color.web("#8b949e", 0.7);

    private int side;
    private List<List<PictureCell>> rows = List.of();

    /** Shows rows of cells, from the top down. All rows have the same length. */
    public PictureView(List<List<PictureCell>> rows) {
        this(rows, USUAL_SIDE);
    }

    public PictureView(List<List<PictureCell>> rows, int side) {
        this.side = side;
        getStyleClass().add("picture");
        show(rows, Optional.empty());
        setOnMouseEntered(event -> addTooltip());
    }

    public List<List<PictureCell>> rows() {
        return rows;
    }

    /** Sets the side of a cell, in pixels, for the next call of {@link #show}. */
    void setSide(int pixels) {
        side = pixels;
    }

    /** Replaces the cells. The anchor, if there is one, gets a ring. */
    void show(List<List<PictureCell>> next, Optional<Point> anchor) {
        rows = next;
        setWidth(side * (rows.isEmpty() ? 0 : rows.get(0).size()));
        setHeight(side * rows.size());
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).size(); x++) {
                draw(graphics, rows.get(y).get(x), x * side, y * side);
            }
        }
        anchor.ifPresent(place -> {
            graphics.setStroke(inkFor(rows.get(place.y()).get(place.x())));
            graphics.setLineWidth(side / 14.0);
            graphics.strokeOval((place.x() + 0.17) * side, (place.y() + 0.17) * side, 0.66 * side, 0.66 * side);
        });
        setAccessibleText(rows.stream()
                .map(row -> row.stream().map(PictureCell::describe).collect(Collectors.joining(", ")))
                .collect(Collectors.joining("; below that: ")));
    }

    /** Returns the column and row at a pixel of this view, or empty if no cell is there. */
    Optional<Point> placeAt(double x, double y) {
        boolean inside = x >= 0 && y >= 0 && x < getWidth() && y < getHeight();
        return inside ? Optional.of(new Point((int) x / side, (int) y / side)) : Optional.empty();
    }

    private void addTooltip() {
        setOnMouseEntered(null);
        var tooltip = new Tooltip();
        Tooltip.install(this, tooltip);
        setOnMouseMoved(event -> placeAt(event.getX(), event.getY())
                .ifPresent(place ->
                        tooltip.setText(rows.get(place.y()).get(place.x()).describe())));
    }

    private void draw(GraphicsContext graphics, PictureCell cell, int left, int top) {
        int inner = side - 2;
        int stripes = Math.min(MAX_STRIPES, cell.materials().size());
        for (int i = 0; i < stripes; i++) {
            int start = inner * i / stripes;
            graphics.setFill(Colors.of(cell.materials().get(i)));
            graphics.fillRect(left + 1 + start, top + 1, inner - start, inner);
        }
        graphics.setStroke(BORDER);
        graphics.setLineWidth(1);
        graphics.setLineDashes(stripes == 0 ? 2 : 0);
        graphics.strokeRect(left + 1.5, top + 1.5, inner - 1, inner - 1);
        graphics.setLineDashes(0);
        graphics.setFill(inkFor(cell));
        graphics.setFont(Font.font(null, FontWeight.BOLD, 0.55 * side));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.fillText(cell.mark(), left + side / 2.0, top + side / 2.0);
    }

    /** A colour that can be seen on a cell. */
    private static Color inkFor(PictureCell cell) {
        if (cell.materials().isEmpty()) {
            return Colors.TEXT;
        }
        return Colors.of(cell.materials().get(0)).grayscale().getRed() > 0.55 ? Color.BLACK : Color.WHITE;
    }
}
