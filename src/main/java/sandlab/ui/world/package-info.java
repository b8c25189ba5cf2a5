/** The panes: a world's cells on a canvas, the overlays on top, and each pane's settings. */
@NullMarked
package sandlab.ui.world;

import org.jspecify.annotations.NullMarked;
