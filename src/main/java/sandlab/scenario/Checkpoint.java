package sandlab.scenario;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sandlab.snapshot.Snapshot;

/**
 * Makes a run start at a later step than 0. The run replays up to that step from the snapshot, or from step 0 if there
 * is no snapshot.
 *
 * @param digest a hash of the snapshot, so that reading one file twice gives equal checkpoints
 * @param past hashes of the parts of the scenario that the snapshot was made from, by their key. It may be empty
 */
public record Checkpoint(int step, Optional<Snapshot> snapshot, String digest, Map<String, String> past) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Checkpoint that && step == that.step && digest.equals(that.digest);
    }

    @Override
    public int hashCode() {
        return Objects.hash(step, digest);
    }
}
