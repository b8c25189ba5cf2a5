package sandlab.reader.checkpoint;

import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.snapshot.Snapshot;

/** Reads and writes the keys that a checkpoint and a saved world share: {@code state}, and {@code replay} if that is needed. */
public final class StoredState {
    public static final String STATE = "state";
    public static final String REPLAY = "replay";

    private static final int LINE_LENGTH = 100;

    private StoredState() {}

    /** Returns the keys for the current step of a timeline. */
    public static Map<String, Object> toJson(Timeline timeline) {
        Simulation run = timeline.run();
        Scenario scenario = run.scenario();
        Map<String, Object> keys = Json.members(STATE, linesOf(run.state(), scenario));
        timeline.replay()
                .ifPresent(replay -> keys.put(
                        REPLAY,
                        replay.from()
                                .map(from -> Json.members(STATE, linesOf(from, scenario)))
                                .orElse(Map.of())));
        return keys;
    }

    private static List<String> linesOf(Snapshot snapshot, Scenario scenario) {
        String base64 = Base64.getEncoder().encodeToString(SnapshotCodec.encode(snapshot, scenario));
        return IntStream.range(0, (base64.length() + LINE_LENGTH - 1) / LINE_LENGTH)
                .mapToObj(line -> StringUtils.mid(base64, line * LINE_LENGTH, LINE_LENGTH))
                .toList();
    }

    /**
     * Reads the keys. If the file has had a problem, the scenario may hold placeholders, so no state is read.
     *
     * @param model the model that made the state. Another model's replay could not arrive at that state, so it is not tried
     * @param remedy what to tell the user if the state cannot be used
     */
    public static Checkpoint read(Fields fields, Scenario scenario, int step, int model, String remedy) {
        var bare = new Checkpoint(step, Optional.empty(), Optional.empty(), "");
        boolean hasReplay = fields.object(REPLAY, section -> section.has(STATE)).isPresent();
        if (!fields.has(STATE) || fields.anyProblemSoFar()) {
            return bare;
        }
        return fields.optional(
                STATE,
                value -> {
                    Snapshot state;
                    try {
                        state = decode(value, scenario, step, remedy);
                    } catch (SnapshotCodec.Mismatch e) {
                        throw value.error(e.getMessage() + remedy);
                    }
                    Optional<Checkpoint.Replay> replay = hasReplay && model == scenario.model()
                            ? fields.object(REPLAY, section -> replay(section, scenario, state.step(), remedy))
                                    .flatMap(read -> read)
                            : Optional.empty();
                    return new Checkpoint(
                            step,
                            Optional.of(model == scenario.model() ? state : state.notAtRest()),
                            replay,
                            Arrays.toString(MurmurHash3.hash128x64(bytesOf(value))) + replay.isPresent());
                },
                bare);
    }

    /** Returns empty if the earlier state no longer fits the scenario, for example because it holds a material that is gone. */
    private static Optional<Checkpoint.Replay> replay(Fields section, Scenario scenario, int step, String remedy) {
        Optional<Value> state = section.optional(STATE, value -> value);
        try {
            return Optional.of(new Checkpoint.Replay(
                    state.isEmpty() ? Optional.empty() : Optional.of(decode(state.get(), scenario, step, remedy))));
        } catch (SnapshotCodec.Mismatch changedSince) {
            return Optional.empty();
        }
    }

    private static Snapshot decode(Value value, Scenario scenario, int latestStep, String remedy)
            throws SnapshotCodec.Mismatch {
        try {
            Snapshot snapshot = SnapshotCodec.decode(bytesOf(value), scenario);
            if (snapshot.step() > latestStep) {
                throw value.error("the saved state is from step " + snapshot.step() + ", which comes after \"step\"");
            }
            return snapshot;
        } catch (IOException | IllegalArgumentException e) {
            throw value.error("the saved state is damaged or cut short" + remedy);
        }
    }

    private static byte[] bytesOf(Value lines) {
        return Base64.getDecoder().decode(String.join("", lines.list(Value::text)));
    }
}
