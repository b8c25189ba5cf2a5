/** Runs, edits and rewinds simulations on a thread of their own, for any user interface. It uses no JavaFX. */
@NullMarked
package sandlab.session;

import org.jspecify.annotations.NullMarked;
