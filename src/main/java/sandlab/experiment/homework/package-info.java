/** Marks the answers to a task. The window and the {@code check} command share this code. */
@NullMarked
package sandlab.experiment.homework;

import org.jspecify.annotations.NullMarked;
