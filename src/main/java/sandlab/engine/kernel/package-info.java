/** What every kernel is built on: chunks that sleep and wake, and the threads that work on them. */
@NullMarked
package sandlab.engine.kernel;

import org.jspecify.annotations.NullMarked;
