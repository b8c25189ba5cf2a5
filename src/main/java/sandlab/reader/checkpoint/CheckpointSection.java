package sandlab.reader.checkpoint;

import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.MurmurHash3;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.snapshot.Snapshot;
import sandlab.text.NumberFormats;

/** Reads and writes a file's {@code checkpoint}: a version, a step, and a {@link SnapshotCodec snapshot} in Base64. */
public final class CheckpointSection {
    public static final String KEY = "checkpoint";

    private static final int VERSION = 1;
    private static final int LINE_LENGTH = 100;

    /** How many steps may be replayed to reach a step that lies beyond the scenario's last one. */
    private static final int MAX_REPLAY_BEYOND_THE_END = 1_000_000;

    private CheckpointSection() {}

    public static Map<String, Object> toJson(Timeline timeline) {
        Simulation run = timeline.run();
        Map<String, Object> section = Json.members("version", VERSION, "step", run.step());
        timeline.latestSnapshot().ifPresent(state -> {
            byte[] bytes = SnapshotCodec.encode(state, run.scenario().materials());
            String base64 =
                    Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).encodeToString(bytes);
            section.put("past", PastDigest.of(run.scenario(), run.edits(), state.step()));
            section.put("state", base64.lines().toList());
        });
        return section;
    }

    /** Reads the section. {@code scenario} is what the rest of the same file describes. */
    public static Checkpoint read(Fields fields, Scenario scenario) {
        int version = fields.version(VERSION, "checkpoints").orElse(0);
        int step = fields.required("step", "100", Value::step, 0);
        Map<String, String> past =
                fields.object("past", CheckpointSection::digests).orElse(Map.of());
        var checkpoint = new Checkpoint(step, Optional.empty(), "", Map.of());
        if (fields.has("state") && version == VERSION && !fields.anyProblemSoFar()) {
            checkpoint = fields.optional("state", value -> withState(value, step, past, scenario), checkpoint);
        }
        int replayed = step - checkpoint.snapshot().map(Snapshot::step).orElse(0);
        if (step > scenario.steps() && replayed > MAX_REPLAY_BEYOND_THE_END && !fields.anyProblemSoFar()) {
            fields.report(
                    "step",
                    "reaching this step would replay " + NumberFormats.count(replayed)
                            + " steps, although the scenario ends at step " + scenario.steps()
                            + "; correct this step, or raise \"steps\" if you really want that");
        }
        return checkpoint;
    }

    private static Map<String, String> digests(Fields past) {
        Map<String, String> digests = new LinkedHashMap<>();
        PastDigest.KEYS.forEach(key -> past.optional(key, Value::text).ifPresent(digest -> digests.put(key, digest)));
        return digests;
    }

    private static Checkpoint withState(Value value, int step, Map<String, String> past, Scenario scenario) {
        try {
            byte[] bytes = Base64.getDecoder().decode(String.join("", value.list(Value::text)));
            Snapshot snapshot = SnapshotCodec.decode(bytes, scenario);
            if (snapshot.step() > step) {
                throw value.error("the saved state is from step " + snapshot.step() + ", which comes after \"step\"");
            }
            return new Checkpoint(step, Optional.of(snapshot), Arrays.toString(MurmurHash3.hash128x64(bytes)), past);
        } catch (SnapshotCodec.Mismatch e) {
            throw value.error(e.getMessage() + "; undo that change, or remove \"checkpoint\" to start from step 0");
        } catch (IOException | IllegalArgumentException e) {
            throw value.error(
                    "the saved state is damaged or cut short; remove \"state\" to replay the run from step 0 instead");
        }
    }
}
