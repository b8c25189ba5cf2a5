/**
 * Rigid bodies, which the dyn4j physics library moves, and the particles that they throw up. Lengths are in cells,
 * times in steps, and speeds in cells per step. Start reading at {@link sandlab.body.Bodies}.
 */
@NullMarked
package sandlab.body;

import org.jspecify.annotations.NullMarked;
