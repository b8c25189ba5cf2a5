/**
 * The kernel of the bitwise mode, which computes 64 cells at a time. {@link sandlab.engine.bitwise.BitPlanes} shows how
 * the cells are stored, and {@link sandlab.engine.bitwise.BitDecider} is the movement rule.
 */
@NullMarked
package sandlab.engine.bitwise;

import org.jspecify.annotations.NullMarked;
