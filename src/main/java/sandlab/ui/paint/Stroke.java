package sandlab.ui.paint;

import java.util.Optional;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.scenario.Paint;
import sandlab.ui.session.Editing;

/** Paints a line from each place to the next, so that however fast the hand is, there are no gaps. */
final class Stroke implements Gesture {
    private final Editing editing;
    private final int material;
    private final int size;
    private Point last;

    Stroke(Editing editing, int material, int size, Point start) {
        this.editing = editing;
        this.material = material;
        this.size = size;
        last = start;
        editing.begin(lineTo(start));
    }

    @Override
    public void dragTo(Vec place) {
        if (!place.cell().equals(last)) {
            editing.add(lineTo(place.cell()));
            last = place.cell();
        }
    }

    @Override
    public Optional<Shape> sketch() {
        return Optional.of(new Line(last, last, size));
    }

    private Paint lineTo(Point cell) {
        return new Paint.Patch(material, new Line(last, cell, size), 1);
    }
}
