package sandlab.drawing;

import java.util.Set;
import sandlab.scenario.Overlay;

/**
 * How a world is drawn.
 *
 * @param shown the name of the value that colours the cells, or {@link CellValue#NOT_SHOWN}
 * @param lineScale the factor by which lines are wider than usual. A projector needs wider lines than a desk does
 */
public record WorldStyle(
        Backdrop backdrop, boolean colorBlindSafe, Set<Overlay> overlays, String shown, double lineScale) {}
