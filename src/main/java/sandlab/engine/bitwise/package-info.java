/**
 * The double-buffered scheme, 64 cells at a time. {@link sandlab.engine.bitwise.BitPlanes} draws the layout;
 * {@link sandlab.engine.bitwise.BitDecider} is the rule, clause by clause.
 */
@NullMarked
package sandlab.engine.bitwise;

import org.jspecify.annotations.NullMarked;
