/** The kernel of the naive and dirty-rect modes. It keeps the cells in arrays and visits them one by one. */
@NullMarked
package sandlab.engine.array;

import org.jspecify.annotations.NullMarked;
