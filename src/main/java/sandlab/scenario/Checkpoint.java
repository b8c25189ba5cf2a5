package sandlab.scenario;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sandlab.snapshot.Snapshot;

/**
 * Says that a run starts at a later step than 0. It gets there by replaying from the moment, or with none from the
 * scenario's first paint.
 *
 * @param digest stands for the moment, so that two readings of one file are equal
 */
public record Checkpoint(int step, Optional<Snapshot> snapshot, String digest) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Checkpoint that && step == that.step && digest.equals(that.digest);
    }

    @Override
    public int hashCode() {
        return Objects.hash(step, digest);
    }
}
