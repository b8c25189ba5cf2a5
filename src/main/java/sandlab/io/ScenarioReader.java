package sandlab.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.scenario.World;

/** Reads the top level of a scenario. Where a value is wrong, its default stands in until all problems are found. */
final class ScenarioReader {
    private static final int FORMAT_VERSION = 1;
    private static final int DEFAULT_STEPS = 1000;
    private static final long DEFAULT_SEED = 1;

    private ScenarioReader() {}

    static Scenario read(Fields fields, String defaultName) {
        fields.required("version", String.valueOf(FORMAT_VERSION), ScenarioReader::version);
        Materials materials = MaterialReader.builtIn();
        var paints = new PaintReader(materials);
        return new Scenario(
                fields.optional("name", Value::text).orElse(defaultName),
                fields.optional("description", Value::text).orElse(""),
                fields.optional("seed", value -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(DEFAULT_SEED),
                fields.optional("steps", PaintReader::step).orElse(DEFAULT_STEPS),
                fields.optional("stop", value -> value.choice(List.of("rest", "steps")))
                        .equals(Optional.of("rest")),
                fields.required(
                                "world",
                                "{\"width\": 256, \"height\": 256}",
                                value -> value.object(ScenarioReader::world))
                        .orElse(new World(1, 1)),
                materials,
                fields.object("engine", ScenarioReader::engine).orElse(EngineSettings.DEFAULT),
                fields.objects("paint", paints::paint),
                fields.objects("emitters", paints::emitter),
                fields.objects("sinks", paints::sink),
                fields.objects("events", paints::event));
    }

    private static int version(Value value) {
        int version = value.integer(1, Integer.MAX_VALUE);
        if (version > FORMAT_VERSION) {
            throw value.wrong(
                    "this sandlab reads version " + FORMAT_VERSION + ", not " + version + "; get a newer sandlab");
        }
        return version;
    }

    private static World world(Fields fields) {
        Function<Value, Integer> side = value -> value.integer(1, World.MAX_SIDE);
        return new World(
                fields.required("width", "256", side).orElse(1),
                fields.required("height", "256", side).orElse(1));
    }

    private static EngineSettings engine(Fields fields) {
        EngineSettings defaults = EngineSettings.DEFAULT;
        return new EngineSettings(
                fields.optional("mode", value -> value.choice(List.of(Mode.values())))
                        .orElse(defaults.mode()),
                fields.optional(
                                "chunkSize",
                                value -> value.integer(EngineSettings.MIN_CHUNK_SIZE, EngineSettings.MAX_CHUNK_SIZE))
                        .orElse(defaults.chunkSize()),
                fields.optional("threads", value -> value.integer(1, EngineSettings.MAX_THREADS))
                        .orElse(defaults.threads()),
                fields.optional("wakeNeighbours", Value::bool).orElse(defaults.wakeNeighbours()));
    }
}
