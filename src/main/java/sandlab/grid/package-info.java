/** Cells, chunks, rectangles and shapes, and the hashes that stand in for randomness. x runs right, y down. */
@NullMarked
package sandlab.grid;

import org.jspecify.annotations.NullMarked;
