package sandlab.session.tools;

import java.util.Optional;
import java.util.function.Function;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.scenario.EditAction;

/** Paints a line from each mouse position to the next, so that even a fast stroke has no gaps. */
final class BrushStroke implements Gesture {
    private final ToolHost host;
    private final Function<Shape, EditAction> paint;
    private final boolean pours;
    private final int size;
    private Point last;

    BrushStroke(ToolHost host, Function<Shape, EditAction> paint, boolean pours, int size, Point start) {
        this.host = host;
        this.paint = paint;
        this.pours = pours;
        this.size = size;
        last = start;
        host.begin(lineTo(start));
    }

    @Override
    public void dragTo(Vec position) {
        if (!position.cell().equals(last)) {
            host.add(lineTo(position.cell()));
            last = position.cell();
        }
    }

    /** A brush that is held still pours a stream. A solid stays where it was painted, so it needs no more. */
    @Override
    public void worldStepped() {
        if (pours) {
            host.add(lineTo(last));
        }
    }

    @Override
    public Optional<Shape> preview() {
        return Optional.of(new Line(last, last, size));
    }

    private EditAction lineTo(Point cell) {
        return paint.apply(new Line(last, cell, size));
    }
}
