/** The values that describe bodies and particles, and the commands that a user gives them. */
@NullMarked
package sandlab.body.state;

import org.jspecify.annotations.NullMarked;
