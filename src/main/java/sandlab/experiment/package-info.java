/** Experiments on simulations: comparing them cell by cell, and timing them. */
@NullMarked
package sandlab.experiment;

import org.jspecify.annotations.NullMarked;
