package sandlab.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sandlab.body.state.BodyCommand;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.grid.Dice;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Heat;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.migration.Migrations;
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
 * Reads a scenario from JSON. An invalid value is replaced by a default, so that one pass finds all the problems.
 *
 * @param catalogue the model, with its built-in materials and reactions
 */
public record ScenarioReader(PaintSource paintSource, Catalogue catalogue) {
    private static final int DEFAULT_STEPS = 1000;
    private static final long DEFAULT_SEED = 1;

    /** Replaces an invalid width or height. Everything fits in it, so the mistake causes no further problems. */
    private static final int PLACEHOLDER_SIDE = WorldSize.MAX_SIDE;

    /** A scenario, and those of its parameters that get a slider in the window. */
    public record Result(Scenario scenario, List<Parameter> parameters) {}

    private record WorldSection(WorldSize size, Edges edges, Optional<Heat.Air> air) {}

    /** Reads the keys that affect a run. {@code source} is the file's path, which gives the default name. */
    public Result read(Fields fields, String source) {
        fields.optional("$schema", Value::text);
        Migrations.checkIsCurrent(fields);
        List<Parameter> parameters = Parameter.readAll(fields);
        WorldSection world = fields.required(
                        "world", "{\"width\": 256, \"height\": 256}", value -> value.object(ScenarioReader::world))
                .orElse(new WorldSection(
                        new WorldSize(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE), Edges.CLOSED, Optional.empty()));
        Automaton automaton =
                AutomatonReader.read(fields, catalogue, new Topology(world.size.bounds(), world.edges), world.air);
        Scenario scenario = scenario(fields, source, world.size, automaton);
        EndlessChecks.check(fields, scenario);
        StageReader.checkChances(fields, scenario);
        Optional<Checkpoint> checkpoint = CheckpointSection.read(fields, scenario);
        return new Result(checkpoint.map(scenario::withCheckpoint).orElse(scenario), parameters);
    }

    private Scenario scenario(Fields fields, String source, WorldSize world, Automaton automaton) {
        var bodies = new BodyReader(world, automaton);
        var probes = new ProbeReader(automaton, world.bounds(), bodies);
        Map<String, String> files = new HashMap<>();
        fields.object(
                PaintSource.FILES,
                stored -> stored.each((name, value) -> {
                    files.put(name, value.text());
                    return name;
                }));
        var paints = new PaintReader(
                automaton, world.bounds(), paintSource.withStored(files), MaterialReader.writtenNames(fields));
        Rules.Scheme scheme = automaton.rules().scheme();

        long seed = fields.optional("seed", value -> value.longInteger(Long.MIN_VALUE, Long.MAX_VALUE), DEFAULT_SEED);
        List<Paint> paint = fields.objects("paint", paints::paint);
        List<Sink> sinks = fields.objects("sinks", paints::sink);
        Function<Rect, Map<Point, String>> solids =
                area -> solidsIn(area, paint, new Dice(seed, 0), automaton.materials());
        List<BodyCommand.Drop> initialBodies = bodies.bodies(fields, solids);
        List<Edit> events = fields.objects("events", event -> paints.event(event, bodies)).stream()
                .flatMap(List::stream)
                .toList();
        Stream.concat(sinks.stream(), events.stream().map(Edit::action))
                .filter(Sink.class::isInstance)
                .map(Sink.class::cast)
                .forEach(probes::registerSink);
        List<Probe> measured = fields.objects("probes", ProbeReader.MAX_COUNT, probes::probe);
        String name = fields.optional("name", Value::line, "");
        var scenario = new Scenario(
                catalogue.model(),
                name.isEmpty() ? FilenameUtils.getBaseName(source) : name,
                fields.optional("description", Value::line, ""),
                seed,
                fields.optional("steps", Value::step, DEFAULT_STEPS),
                fields.optional("stop", probes::stop, StopCondition.NEVER),
                world,
                automaton,
                fields.object("engine", engine -> engine(engine, scheme))
                        .orElse(EngineSettings.DEFAULT.withMode(Mode.fastestFor(scheme))),
                paint,
                fields.objects("emitters", paints::emitter),
                sinks,
                initialBodies,
                events,
                measured,
                Optional.empty());
        bodies.checkEvents(fields, scenario, solids);
        return scenario;
    }

    private static Map<Point, String> solidsIn(Rect area, List<Paint> paint, Dice dice, Materials materials) {
        Map<Point, String> solids = new HashMap<>();
        Painter.applyInitialPaint(paint, area, dice, (x, y, id) -> {
            Material material = materials.get(id);
            solids.compute(new Point(x, y), (cell, under) -> material.kind() == Kind.SOLID ? material.name() : null);
        });
        return solids;
    }

    private static WorldSection world(Fields fields) {
        Function<Value, Integer> side = value -> value.integer(1, WorldSize.MAX_SIDE);
        int width = fields.required("width", "256", side, PLACEHOLDER_SIDE);
        int height = fields.required("height", "256", side, PLACEHOLDER_SIDE);
        Edges edges = fields.object("edges", ScenarioReader::edges).orElse(Edges.CLOSED);
        return new WorldSection(new WorldSize(width, height), edges, HeatReader.air(fields));
    }

    private static Edges edges(Fields fields) {
        List<Edge> kinds = Edges.NAMES.stream()
                .map(name -> fields.optional(name, value -> value.choice(Edge.values()), Edge.WALL))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < kinds.size(); i++) {
            int opposite = i ^ 1;
            if (kinds.get(i) == Edge.WRAP && kinds.set(opposite, Edge.WRAP) != Edge.WRAP) {
                fields.report(
                        Edges.NAMES.get(i),
                        "an edge wraps to the opposite one, so \"" + Edges.NAMES.get(opposite)
                                + "\" must be \"wrap\" too");
            }
        }
        return new Edges(kinds.get(0), kinds.get(1), kinds.get(2), kinds.get(3));
    }

    private static Mode mode(Value value, Rules.Scheme scheme) {
        Mode mode = value.choice(Mode.values());
        if (!mode.serves(scheme)) {
            throw value.error(
                    EnumNames.of(mode) + " mode updates many cells at once, which the in-place scheme forbids;"
                            + " use the mode dirty-rect, or the scheme double-buffered");
        }
        return mode;
    }

    private static EngineSettings engine(Fields fields, Rules.Scheme scheme) {
        EngineSettings defaults = EngineSettings.DEFAULT;
        boolean wakeNeighbours = fields.optional("wakeNeighbours", Value::bool, defaults.wakeNeighbours());
        // Turning wakeNeighbours off is a lesson about chunks, and the dirty-rect mode shows that lesson best.
        Mode defaultMode = wakeNeighbours ? Mode.fastestFor(scheme) : Mode.DIRTY_RECT;
        Mode mode = fields.optional("mode", value -> mode(value, scheme), defaultMode);
        int chunkSize = fields.integer(
                "chunkSize", EngineSettings.MIN_CHUNK_SIZE, EngineSettings.MAX_CHUNK_SIZE, defaults.chunkSize());
        int threads = fields.integer("threads", 1, EngineSettings.MAX_THREADS, defaults.threads());
        return new EngineSettings(mode, chunkSize, threads, wakeNeighbours, defaults.forceThreads());
    }
}
