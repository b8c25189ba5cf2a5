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
import sandlab.io.document.NoteReader;
import sandlab.io.document.ScenarioImages;
import sandlab.io.document.SweepSpec;
import sandlab.io.document.View;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Kind;
import sandlab.material.Materials;
import sandlab.reader.checkpoint.CheckpointSection;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;
import sandlab.scenario.Edit;
import sandlab.scenario.Note;
import sandlab.scenario.Paint;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;
import sandlab.scenario.StopCondition;
import sandlab.scenario.WorldSize;
import sandlab.sim.Painter;
import sandlab.text.EnumNames;

/** Reads the top level of a scenario. Where a value is wrong, its default stands in until all problems are found. */
public final class ScenarioReader {
    private static final int FORMAT_VERSION = 1;
    private static final int DEFAULT_STEPS = 1000;
    private static final long DEFAULT_SEED = 1;

    /** For a side that is wrong. Everything fits in it, so one mistake does not bring others. */
    private static final int STAND_IN_SIDE = WorldSize.MAX_SIDE;

    private ScenarioReader() {}

    /** All that a file holds. */
    public record Contents(
            Scenario scenario,
            View view,
            List<Note> notes,
            List<Parameter> parameters,
            Map<String, Double> parameterValues,
            SweepSpec sweep) {}

    private record WorldSection(WorldSize world, Edges edges) {}

    /** {@code source} is the file's path, from which comes its default name. */
    public static Contents read(Fields fields, String source, ScenarioImages images) {
        fields.optional("$schema", Value::text);
        fields.required("version", String.valueOf(FORMAT_VERSION), ScenarioReader::version);
        List<Parameter> parameters = Parameter.readAll(fields);
        WorldSection stage = fields.required(
                        "world", "{\"width\": 256, \"height\": 256}", value -> value.object(ScenarioReader::world))
                .orElse(new WorldSection(new WorldSize(STAND_IN_SIDE, STAND_IN_SIDE), Edges.CLOSED));
        Automaton automaton = AutomatonReader.read(fields, stage.edges);
        var bodies = new BodyReader(stage.world, stage.edges);
        var probes = new ProbeReader(automaton.materials(), stage.world.bounds(), bodies);
        var paints = new PaintReader(automaton.materials(), images);
        Scenario scenario = scenario(fields, source, stage.world, automaton, paints, bodies, probes);
        var contents = new Contents(
                fields.object(
                                CheckpointSection.KEY,
                                section -> scenario.withCheckpoint(CheckpointSection.read(section, scenario)))
                        .orElse(scenario),
                fields.object("view", View::read).orElse(View.NONE),
                NoteReader.read(fields, stage.world.bounds()),
                parameters,
                fields.parameters(),
                fields.object("sweep", sweep -> SweepSpec.read(sweep, probes)).orElse(SweepSpec.NONE));
        Parameter.checkOverridesAreUsed(fields);
        return contents;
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
                        .orElse(EngineSettings.DEFAULT.withMode(fastest(scheme))),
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

    private static int version(Value value) {
        int version = value.integer(1, Integer.MAX_VALUE);
        if (version > FORMAT_VERSION) {
            throw value.wrong(
                    "this sandlab reads version " + FORMAT_VERSION + ", not " + version + "; get a newer sandlab");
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

    private static Mode fastest(Rules.Scheme scheme) {
        return Mode.BITWISE.serves(scheme) ? Mode.BITWISE : Mode.DIRTY_RECT;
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
                        .orElse(wakeNeighbours ? fastest(scheme) : Mode.DIRTY_RECT),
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
