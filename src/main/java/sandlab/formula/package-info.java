/** Formulas, and how they are computed for the cells of a world. Start at {@link Term}. */
@NullMarked
package sandlab.formula;

import org.jspecify.annotations.NullMarked;
