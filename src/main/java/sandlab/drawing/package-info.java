/** Draws a world with its overlays on a {@link Surface}. The window, the exports and the web player all use this code. */
@NullMarked
package sandlab.drawing;

import org.jspecify.annotations.NullMarked;
