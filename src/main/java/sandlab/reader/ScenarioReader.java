package sandlab.reader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sandlab.body.state.BodyCommand;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Kind;
import sandlab.material.Materials;
import sandlab.reader.checkpoint.CheckpointSection;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Edit;
import sandlab.scenario.Paint;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;
import sandlab.scenario.StopCondition;
import sandlab.scenario.WorldSize;
import sandlab.sim.Painter;
import sandlab.text.EnumNames;

/**
 * Reads a scenario from JSON. Where a value is wrong, a default takes its place, so that one reading finds all mistakes.
 *
 * @param catalogues the built-in materials and reactions of scenario version 1, 2 and so on. Later versions are refused
 */
public record ScenarioReader(ImageSource images, List<Catalogue> catalogues) {
    private static final int DEFAULT_STEPS = 1000;
    private static final long DEFAULT_SEED = 1;

    /** For a side that is wrong. Everything fits in it, so one mistake does not bring others. */
    private static final int STAND_IN_SIDE = WorldSize.MAX_SIDE;

    /** A scenario, and those of its parameters that get a slider in the window. */
    public record Result(Scenario scenario, List<Parameter> parameters) {}

    private record WorldSection(WorldSize world, Edges edges) {}

    /** Reads the keys that decide a run. {@code source} is the file's path, which gives the scenario its default name. */
    public Result read(Fields fields, String source) {
        fields.optional("$schema", Value::text);
        int latest = catalogues.size();
        int version = fields.required("version", String.valueOf(latest), this::version)
                .orElse(latest);
        List<Parameter> parameters = Parameter.readAll(fields);
        WorldSection stage = fields.required(
                        "world", "{\"width\": 256, \"height\": 256}", value -> value.object(ScenarioReader::world))
                .orElse(new WorldSection(new WorldSize(STAND_IN_SIDE, STAND_IN_SIDE), Edges.CLOSED));
        Automaton automaton = AutomatonReader.read(fields, catalogues.get(version - 1), stage.edges);
        var bodies = new BodyReader(stage.world, stage.edges);
        var probes = new ProbeReader(automaton.materials(), stage.world.bounds(), bodies);
        var paints = new PaintReader(automaton.materials(), images);
        Scenario scenario = scenario(fields, source, stage.world, automaton, paints, bodies, probes);
        Optional<Checkpoint> checkpoint =
                fields.object(CheckpointSection.KEY, section -> CheckpointSection.read(section, scenario));
        return new Result(checkpoint.map(scenario::withCheckpoint).orElse(scenario), parameters);
    }

    private static Scenario scenario(
            Fields fields,
            String source,
            WorldSize world,
            Automaton automaton,
            PaintReader paints,
            BodyReader bodies,
            ProbeReader probes) {
        Rules.Scheme scheme = automaton.rules().scheme();

        long seed = fields.optional("seed", value -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(DEFAULT_SEED);
        List<Paint> paint = fields.objects("paint", paints::paint);
        List<Sink> sinks = fields.objects("sinks", paints::sink);
        List<BodyCommand.Drop> firstBodies =
                bodies.bodies(fields, area -> solidsIn(area, paint, seed, automaton.materials()));
        List<Edit> events = fields.objects("events", event -> paints.event(event, bodies)).stream()
                .flatMap(List::stream)
                .toList();
        Stream.concat(sinks.stream(), events.stream().map(Edit::action))
                .filter(Sink.class::isInstance)
                .map(Sink.class::cast)
                .forEach(probes::offer);
        List<Probe> measured = fields.objects("probes", ProbeReader.MAX_COUNT, probes::probe);
        return new Scenario(
                fields.optional("name", Value::line)
                        .filter(name -> !name.isEmpty())
                        .orElse(FilenameUtils.getBaseName(source)),
                fields.optional("description", Value::line).orElse(""),
                seed,
                fields.optional("steps", Value::step).orElse(DEFAULT_STEPS),
                fields.optional("stop", probes::stop).orElse(StopCondition.NEVER),
                world,
                automaton,
                fields.object("engine", engine -> engine(engine, scheme))
                        .orElse(EngineSettings.DEFAULT.withMode(Mode.fastestFor(scheme))),
                paint,
                fields.objects("emitters", paints::emitter),
                sinks,
                firstBodies,
                events,
                measured,
                Optional.empty());
    }

    private static Map<Point, String> solidsIn(Rect area, List<Paint> paint, long seed, Materials materials) {
        Map<Point, String> solids = new HashMap<>();
        Painter.applyInitialPaint(
                paint,
                area,
                seed,
                (x, y, id) -> solids.compute(
                        new Point(x, y),
                        (cell, under) -> materials.get(id).kind() == Kind.SOLID
                                ? materials.get(id).name()
                                : null));
        return solids;
    }

    private int version(Value value) {
        int version = value.integer(1, Integer.MAX_VALUE);
        if (version > catalogues.size()) {
            throw value.wrong(
                    "this sandlab reads version " + catalogues.size() + ", not " + version + "; get a newer sandlab");
        }
        return version;
    }

    private static WorldSection world(Fields fields) {
        Function<Value, Integer> side = value -> value.integer(1, WorldSize.MAX_SIDE);
        return new WorldSection(
                new WorldSize(
                        fields.required("width", "256", side).orElse(STAND_IN_SIDE),
                        fields.required("height", "256", side).orElse(STAND_IN_SIDE)),
                fields.object("edges", ScenarioReader::edges).orElse(Edges.CLOSED));
    }

    private static Edges edges(Fields fields) {
        Predicate<String> isOpen = edge -> fields.optional(edge, value -> value.choice(List.of("wall", "open")))
                .equals(Optional.of("open"));
        return new Edges(isOpen.test("left"), isOpen.test("right"), isOpen.test("top"), isOpen.test("bottom"));
    }

    private static Mode mode(Value value, Rules.Scheme scheme) {
        Mode mode = value.choice(Mode.values());
        if (!mode.serves(scheme)) {
            throw value.wrong(EnumNames.of(mode) + " decides many cells at once, which the in-place scheme forbids;"
                    + " use the mode dirty-rect, or the scheme double-buffered");
        }
        return mode;
    }

    private static EngineSettings engine(Fields fields, Rules.Scheme scheme) {
        EngineSettings defaults = EngineSettings.DEFAULT;
        boolean wakeNeighbours = fields.optional("wakeNeighbours", Value::bool).orElse(defaults.wakeNeighbours());
        // Not waking neighbours is a lesson about chunks, which dirty-rect is the mode to show.
        return new EngineSettings(
                fields.optional("mode", value -> mode(value, scheme))
                        .orElse(wakeNeighbours ? Mode.fastestFor(scheme) : Mode.DIRTY_RECT),
                fields.optional(
                                "chunkSize",
                                value -> value.integer(EngineSettings.MIN_CHUNK_SIZE, EngineSettings.MAX_CHUNK_SIZE))
                        .orElse(defaults.chunkSize()),
                fields.optional("threads", value -> value.integer(1, EngineSettings.MAX_THREADS))
                        .orElse(defaults.threads()),
                wakeNeighbours,
                defaults.forceThreads());
    }
}
