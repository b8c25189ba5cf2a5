/** Runs, edits and rewinds simulations on a separate thread, for any user interface. This package uses no JavaFX. */
@NullMarked
package sandlab.session;

import org.jspecify.annotations.NullMarked;
