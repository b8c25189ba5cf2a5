/**
 * The simulation's own thread, and the model that the views watch. Commands go one way and frames the other, so no
 * view ever touches a simulation. All of it runs without a window.
 */
@NullMarked
package sandlab.ui.session;

import org.jspecify.annotations.NullMarked;
