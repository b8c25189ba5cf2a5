/** Encodes and decodes the saved state that a checkpoint adds to a scenario. */
@NullMarked
package sandlab.reader.checkpoint;

import org.jspecify.annotations.NullMarked;
