/**
 * The kernel of the bitwise mode, which computes 64 cells at a time. Read these classes in this order:
 *
 * <ol>
 *   <li>{@link sandlab.engine.bitwise.BitPlanes} stores the cells, and {@link sandlab.engine.bitwise.Span} has the
 *       basic operations on masks.
 *   <li>{@link sandlab.engine.bitwise.BitNeighbourhood} answers the questions of the movement rule, and
 *       {@link sandlab.engine.bitwise.BitDecider} is the rule itself.
 *   <li>{@link sandlab.engine.bitwise.BitResolver} picks the winners, and
 *       {@link sandlab.engine.bitwise.BitCommitter} swaps them.
 * </ol>
 */
@NullMarked
package sandlab.engine.bitwise;

import org.jspecify.annotations.NullMarked;
