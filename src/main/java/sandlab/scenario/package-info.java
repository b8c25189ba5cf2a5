/** The values of a scenario, as immutable records. {@code sandlab.reader} creates and checks them. */
@NullMarked
package sandlab.scenario;

import org.jspecify.annotations.NullMarked;
