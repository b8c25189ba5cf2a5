/** Runs the stages that use formulas. All modes share this code, and differ only in the cells that they skip. */
@NullMarked
package sandlab.engine.values;

import org.jspecify.annotations.NullMarked;
