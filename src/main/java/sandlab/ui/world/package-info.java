/** The panes: a picture of each world, the pointer on it, and each pane's settings. */
@NullMarked
package sandlab.ui.world;

import org.jspecify.annotations.NullMarked;
