/** Saved states of a run, which rewinding and checkpoints continue from. */
@NullMarked
package sandlab.snapshot;

import org.jspecify.annotations.NullMarked;
