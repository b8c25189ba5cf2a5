package sandlab.reader.checkpoint;

import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.material.Materials;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.snapshot.Snapshot;

/** Reads and writes a file's {@code checkpoint}: a version, a step, and a {@link SnapshotCodec snapshot} in Base64. */
public final class CheckpointSection {
    public static final String KEY = "checkpoint";

    private static final int VERSION = 1;
    private static final int LINE_LENGTH = 100;

    private CheckpointSection() {}

    public static Map<String, Object> toJson(Timeline timeline) {
        Simulation run = timeline.run();
        Materials materials = run.scenario().materials();
        Optional<Snapshot> snapshot = timeline.latestSnapshot();
        Map<String, Object> section = Json.members("version", VERSION, "step", run.step());
        Base64.Encoder base64 = Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'});
        snapshot.map(state -> base64.encodeToString(SnapshotCodec.encode(state, materials)))
                .ifPresent(text -> section.put("state", text.lines().toList()));
        return section;
    }

    /** Reads the section. {@code scenario} is what the rest of the same file describes. */
    public static Checkpoint read(Fields fields, Scenario scenario) {
        int version = fields.version(VERSION, "checkpoints").orElse(0);
        int step = fields.required("step", "100", Value::step, 0);
        var withoutState = new Checkpoint(step, Optional.empty(), "");
        if (!fields.has("state") || version != VERSION || fields.anyProblemSoFar()) {
            return withoutState;
        }
        return fields.optional("state", value -> withState(value, step, scenario), withoutState);
    }

    private static Checkpoint withState(Value value, int step, Scenario scenario) {
        try {
            byte[] bytes = Base64.getDecoder().decode(String.join("", value.list(Value::text)));
            Snapshot snapshot = SnapshotCodec.decode(bytes, scenario);
            if (snapshot.step() > step) {
                throw value.error("the saved state is from step " + snapshot.step() + ", which comes after \"step\"");
            }
            return new Checkpoint(
                    step, Optional.of(snapshot), UUID.nameUUIDFromBytes(bytes).toString());
        } catch (SnapshotCodec.Mismatch e) {
            throw value.error(e.getMessage() + "; undo that change, or remove \"checkpoint\" to start from step 0");
        } catch (IOException | IllegalArgumentException e) {
            throw value.error(
                    "the saved state is damaged or cut short; remove \"state\" to replay the run from step 0 instead");
        }
    }
}
