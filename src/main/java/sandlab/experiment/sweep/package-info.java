/** Sweeps: every combination of some values, with several seeds, into a folder of tables and a report. */
@NullMarked
package sandlab.experiment.sweep;

import org.jspecify.annotations.NullMarked;
