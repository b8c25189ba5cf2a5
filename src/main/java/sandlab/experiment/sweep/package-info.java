/** Sweeps, which run every combination of some values with several seeds and write tables and a report. */
@NullMarked
package sandlab.experiment.sweep;

import org.jspecify.annotations.NullMarked;
