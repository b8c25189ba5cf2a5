package sandlab.scenario;

import java.util.Optional;
import java.util.Set;
import sandlab.grid.Point;
import sandlab.grid.Rect;

/**
 * A page of a lesson. The window pauses at its step and shows it.
 *
 * @param focus the cells to zoom in on
 * @param explain the cell to ask why
 * @param phase how far into the step to stop
 * @param overlays those to show, in place of the ones before
 */
public record Note(
        int step,
        String text,
        Optional<Rect> focus,
        Optional<Point> explain,
        Optional<String> phase,
        Optional<Set<Overlay>> overlays) {}
