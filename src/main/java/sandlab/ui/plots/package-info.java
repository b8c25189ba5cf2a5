/** The live plots under the panes. All show the same span of recent steps. */
@NullMarked
package sandlab.ui.plots;

import org.jspecify.annotations.NullMarked;
