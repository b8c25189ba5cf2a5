/** Arithmetic that gives the same bits on every platform. */
@NullMarked
package sandlab.math;

import org.jspecify.annotations.NullMarked;
