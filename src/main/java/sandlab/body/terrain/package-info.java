/**
 * Traces the surface of solids and packed powder, so that bodies can collide with it. It works in <em>terrain
 * tiles</em> of 32 × 32 cells, which are not related to the tiles of the bitwise mode.
 */
@NullMarked
package sandlab.body.terrain;

import org.jspecify.annotations.NullMarked;
