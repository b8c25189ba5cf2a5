/** One run of a scenario: the phases of a step, edits, probes and rewinding. It knows nothing of the window. */
@NullMarked
package sandlab.sim;

import org.jspecify.annotations.NullMarked;
