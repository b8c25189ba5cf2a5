/** A scenario as immutable records, already checked. Reading one from a file is the job of {@code sandlab.io}. */
@NullMarked
package sandlab.scenario;

import org.jspecify.annotations.NullMarked;
