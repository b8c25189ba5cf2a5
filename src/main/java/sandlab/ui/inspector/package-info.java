/** The tabs on the right of the window: why a cell moves, the rules and materials, and the scenario's text. */
@NullMarked
package sandlab.ui.inspector;

import org.jspecify.annotations.NullMarked;
