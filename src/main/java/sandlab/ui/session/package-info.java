/**
 * The UI thread's side of a session: the state that the views observe and the commands that they send. Commands go to
 * the simulation thread and frames come back, so no view touches a simulation. These classes need no window.
 */
@NullMarked
package sandlab.ui.session;

import org.jspecify.annotations.NullMarked;
