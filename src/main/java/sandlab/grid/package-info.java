/** Cells, chunks, shapes, random coins and the ledger. x grows to the right, and y grows downwards. */
@NullMarked
package sandlab.grid;

import org.jspecify.annotations.NullMarked;
