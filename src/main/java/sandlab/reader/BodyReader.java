package sandlab.reader;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import sandlab.body.Bodies;
import sandlab.body.physics.Physics;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.body.state.Polygons;
import sandlab.body.state.Silhouette;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Vec;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.reader.checkpoint.CheckpointSection;
import sandlab.rule.Automaton;
import sandlab.scenario.Scenario;
import sandlab.scenario.WorldSize;

/** Reads a scenario's bodies, and the body commands in its events. */
final class BodyReader {
    private static final int MAX_DENSITY = 100_000;

    private final WorldSize world;
    private final Edges edges;
    private final Materials materials;
    private final Set<String> names = new LinkedHashSet<>();
    private final BodyCrowds crowds = new BodyCrowds();
    private final LateBodies lateBodies = new LateBodies();

    BodyReader(WorldSize world, Automaton automaton) {
        this.world = world;
        edges = automaton.edges();
        materials = automaton.materials();
    }

    /** Reads the initial bodies. {@code solidsIn} returns the material name of each solid cell painted in an area. */
    List<BodyCommand.Drop> bodies(Fields scenario, Function<Rect, Map<Point, String>> solidsIn) {
        List<Optional<BodyCommand.Drop>> bodies = scenario.objects("bodies", Bodies.MAX_COUNT, fields -> {
            Optional<BodyCommand.Drop> body = body(fields, Optional.of(0));
            body.ifPresent(drop -> checkPlacement(drop, fields, solidsIn));
            return body;
        });
        return bodies.stream().flatMap(Optional::stream).toList();
    }

    /** Reads the body commands of one event, in the order in which they are applied. */
    List<BodyCommand> commands(Fields event) {
        List<BodyCommand> commands = new ArrayList<>();
        // The caller has read the step too. If it is invalid, reading it again would report it twice.
        Optional<Integer> step = event.anyProblemSoFar() ? Optional.empty() : event.optional("step", Value::step);
        event.objects("bodies", Bodies.MAX_COUNT, fields -> {
                    Optional<BodyCommand.Drop> body = body(fields, step);
                    body.ifPresent(drop -> step.ifPresent(when -> lateBodies.add(drop, when, fields)));
                    return body;
                })
                .forEach(body -> body.ifPresent(commands::add));
        event.object("hold", this::hold).ifPresent(commands::add);
        event.optional("release", this::knownName).map(BodyCommand.Release::new).ifPresent(commands::add);
        event.optional("keys", BodyReader::keys).ifPresent(commands::add);
        return commands;
    }

    /**
     * Reports the bodies of events that can never be added. A file with a checkpoint is not checked,
     * because it holds a run that has already been made, and must still open.
     */
    void checkEvents(Fields file, Scenario scenario, Function<Rect, Map<Point, String>> solidsIn) {
        if (!file.anyProblemSoFar() && !file.keys().contains(CheckpointSection.KEY)) {
            lateBodies.check(scenario, solidsIn);
        }
    }

    private Optional<BodyCommand.Drop> body(Fields fields, Optional<Integer> step) {
        if (!edges.allowsBodies()) {
            fields.report(
                    "bodies cannot cross a wrapped edge, or an endless one; remove the body, or make the edges \"wall\" or \"open\"");
        }
        String name = fields.optional("name", this::newName).orElseGet(this::generateName);
        boolean player = fields.optional("player", Value::bool, false);
        Optional<Outline> outline = outline(fields);
        Optional<Vec> at = fields.has("polygon") && !fields.has("at")
                ? outline.flatMap(valid -> fields.optional("polygon", value -> Polygons.centre(corners(value))))
                : fields.required("at", "[60, 20]", ShapeReader::pair);
        double angle = fields.optional("angle", BodyReader::angle, 0.0);
        Vec velocity = fields.optional("velocity", ShapeReader::pair, Vec.ZERO);
        if (velocity.length() > Physics.MAX_SPEED) {
            fields.warn(
                    "velocity",
                    "no body moves faster than " + (int) Physics.MAX_SPEED
                            + " cells per step, so this one starts at that speed");
        }
        Optional<Material> material = fields.optional("material", this::material);
        double density = fields.optional("density", value -> value.number(1, MAX_DENSITY))
                .or(() -> material.map(own -> Math.max(1, Math.min(MAX_DENSITY, own.density()))))
                .orElse(player ? BodyCommand.Drop.PLAYER_DENSITY : BodyCommand.Drop.DEFAULT_DENSITY);
        int color = fields.optional("color", MaterialDefinition::color)
                .or(() -> material.map(Material::color))
                .orElse(player ? BodyCommand.Drop.PLAYER_COLOR : BodyCommand.Drop.DEFAULT_COLOR);
        Optional<BodyCommand.Drop> body = outline.flatMap(shape -> at.map(place -> new BodyCommand.Drop(
                name,
                shape,
                place,
                angle,
                velocity,
                density,
                color,
                player,
                material.map(Material::name).orElse(""))));
        body.ifPresent(drop -> step.ifPresent(when -> crowds.add(drop, when, fields)));
        return body;
    }

    private Material material(Value name) {
        Material material = materials.get(name.materialId(materials));
        if (material.kind() != Kind.SOLID) {
            throw name.expected("a solid, such as wood, ice or metal");
        }
        return material;
    }

    private static Optional<Outline> outline(Fields fields) {
        ShapeReader.checkOneOf(List.of("box", "circle", "polygon"), fields);
        return fields.<Outline>optional("box", BodyReader::box)
                .or(() -> fields.optional("circle", value -> new Outline.Disc(value.number(1, Outline.MAX_SIZE / 2))))
                .or(() -> fields.optional("polygon", BodyReader::polygon));
    }

    private static Outline box(Value value) {
        List<Value> sides = value.items("[width, height]", 2, 2);
        return new Outline.Box(
                sides.get(0).number(1, Outline.MAX_SIZE), sides.get(1).number(1, Outline.MAX_SIZE));
    }

    private static Outline polygon(Value value) {
        try {
            return Polygons.toOutline(corners(value));
        } catch (IllegalArgumentException e) {
            throw value.error(String.valueOf(e.getMessage()));
        }
    }

    private static List<Vec> corners(Value value) {
        String form = "3 to " + Polygons.MAX_CORNERS + " corners, as in [[0, 9], [5, 0], [9, 9]]";
        List<Value> corners = value.items(form, 3, Polygons.MAX_CORNERS);
        return corners.stream().map(ShapeReader::pair).toList();
    }

    private void checkPlacement(BodyCommand.Drop body, Fields fields, Function<Rect, Map<Point, String>> solidsIn) {
        Rect inside = world.bounds();
        Silhouette silhouette = body.silhouette();
        Rect bounds = silhouette.bounds();
        Region cells = silhouette.cells();
        Map<Point, String> solids = solidsIn.apply(bounds.intersection(inside));
        boolean skyAbove = edges.top() == Edge.OPEN
                && bounds.x() < inside.right()
                && bounds.right() > 0
                && bounds.y() < 0
                && bounds.y() > -WorldSize.MAX_SIDE;
        if (bounds.intersection(inside).isEmpty() && !skyAbove) {
            fields.report("the body lies outside the world, which is " + world.width() + " by " + world.height()
                    + "; change \"at\"");
            return;
        }
        checkEdges(cells, inside, edges, fields);
        checkSolids(cells, solids, fields);
    }

    static void checkEdges(Region cells, Rect inside, Edges edges, Fields fields) {
        cells.first((x, y) -> !inside.contains(x, y) && !edges.isOpenAt(x, y, inside))
                .ifPresent(cell -> fields.report(
                        "the body reaches into the world's wall at " + cell + "; move its centre (\"at\") further in"));
    }

    static void checkSolids(Region cells, Map<Point, String> solids, Fields fields) {
        cells.first((x, y) -> solids.containsKey(new Point(x, y)))
                .ifPresent(cell -> fields.report("the body lies inside " + solids.get(cell) + " at " + cell
                        + "; move its centre (\"at\"), or paint that place empty"));
    }

    private BodyCommand hold(Fields fields) {
        return new BodyCommand.Hold(
                fields.required("body", "\"crate\"", this::knownName, ""),
                fields.required("at", "[60, 20]", ShapeReader::pair, Vec.ZERO),
                fields.optional("angle", value -> OptionalDouble.of(angle(value)), OptionalDouble.empty()),
                fields.optional("speed", value -> value.number(0, (long) Physics.MAX_SPEED), Physics.MAX_SPEED));
    }

    private static BodyCommand keys(Value value) {
        List<String> pressed = value.list(key -> key.choice(List.of("left", "right", "jump")));
        return new BodyCommand.Keys(pressed.contains("left"), pressed.contains("right"), pressed.contains("jump"));
    }

    private String newName(Value value) {
        if (value.name().isEmpty() || !names.add(value.line())) {
            throw value.expected("a name that no other body has");
        }
        return value.line();
    }

    private String generateName() {
        int number = names.size() + 1;
        while (!names.add("body " + number)) {
            number++;
        }
        return "body " + number;
    }

    String knownName(Value value) {
        return value.reference(names, "body");
    }

    private static double angle(Value value) {
        return value.number(-ShapeReader.MAX_COORDINATE, ShapeReader.MAX_COORDINATE);
    }
}
