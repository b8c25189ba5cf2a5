/** Moves the bodies with dyn4j, under gravity, buoyancy, the weight of their cargo and the user's control. */
@NullMarked
package sandlab.body.physics;

import org.jspecify.annotations.NullMarked;
