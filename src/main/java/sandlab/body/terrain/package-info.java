/** Traces the surface of solids and packed powder, so that bodies can collide with it. */
@NullMarked
package sandlab.body.terrain;

import org.jspecify.annotations.NullMarked;
