package sandlab.ui.world;

import java.util.Set;
import sandlab.scenario.Overlay;
import sandlab.ui.look.Backdrop;

/**
 * How a world is drawn.
 *
 * @param lineScale the factor by which lines are wider than usual. A projector needs wider lines than a desk does
 */
public record WorldStyle(Backdrop backdrop, boolean colorBlindSafe, Set<Overlay> overlays, double lineScale) {}
