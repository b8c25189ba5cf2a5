/** Marks the cells that bodies cover, and finds a new place for the cells that they push away. */
@NullMarked
package sandlab.body.displacement;

import org.jspecify.annotations.NullMarked;
