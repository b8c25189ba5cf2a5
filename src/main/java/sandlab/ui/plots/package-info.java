/** The live plots under the panes. All plots show the same range of recent steps. */
@NullMarked
package sandlab.ui.plots;

import org.jspecify.annotations.NullMarked;
