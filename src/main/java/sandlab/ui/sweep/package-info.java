/** The window in which a sweep is set up and watched. */
@NullMarked
package sandlab.ui.sweep;

import org.jspecify.annotations.NullMarked;
