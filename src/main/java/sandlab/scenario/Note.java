package sandlab.scenario;

import java.util.Optional;
import java.util.Set;
import sandlab.grid.Point;
import sandlab.grid.Rect;

/**
 * A page of a lesson. The window pauses at the note's step and shows its text.
 *
 * @param focus the cells to zoom in on
 * @param explain the cell to explain
 * @param phase the name of the phase after which to stop, inside the step
 * @param overlays the overlays to show, in place of the current ones
 */
public record Note(
        int step,
        String text,
        Optional<Rect> focus,
        Optional<Point> explain,
        Optional<String> phase,
        Optional<Set<Overlay>> overlays,
        Optional<Question> question) {}
