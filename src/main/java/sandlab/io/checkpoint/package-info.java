/** The state that a checkpoint adds to a scenario, as bytes. Start at {@link sandlab.io.checkpoint.SnapshotCodec}. */
@NullMarked
package sandlab.io.checkpoint;

import org.jspecify.annotations.NullMarked;
