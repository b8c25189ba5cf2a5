/** One simulation: the order of a step, its edits and its books. It knows nothing of who is watching. */
@NullMarked
package sandlab.sim;

import org.jspecify.annotations.NullMarked;
