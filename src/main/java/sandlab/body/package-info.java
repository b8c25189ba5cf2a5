/**
 * Rigid bodies, which dyn4j moves, and the particles that they throw up. Lengths are in cells and times in steps. Start
 * at {@link sandlab.body.Bodies}.
 */
@NullMarked
package sandlab.body;

import org.jspecify.annotations.NullMarked;
