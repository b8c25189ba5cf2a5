/** Blasts: what they reach, and what they do there. Start at {@link Blasts}. */
@NullMarked
package sandlab.body.blast;

import org.jspecify.annotations.NullMarked;
