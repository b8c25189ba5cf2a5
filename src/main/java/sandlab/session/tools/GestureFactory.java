package sandlab.session.tools;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.body.state.Polygons;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Blast;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.json.CellScope;
import sandlab.material.CellValue;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.scenario.Sink;
import sandlab.sim.EmittersAndSinks;
import sandlab.text.EnumNames;
import sandlab.workspace.PaneFrame;

/** Starts the {@link Gesture} of the selected tool, which turns a press and a drag into edit actions. */
public final class GestureFactory {
    private static final double EMITTER_CHANCE = 0.5;
    private static final List<Integer> BODY_COLORS =
            List.of(0xc4763b, 0x5f8fb4, 0x7fa35a, 0xb8524a, 0x8d7bd0, 0xd9b36a);

    private final ToolHost host;
    private int bodiesMade;

    public GestureFactory(ToolHost host) {
        this.host = host;
    }

    /** Starts a gesture at a position. Returns empty if the tool is the hand and there is no body there. */
    public Optional<Gesture> begin(Tool tool, PaneFrame pane, Vec position) {
        Point cell = position.cell();
        Scenario scenario = host.frame().setup().scenario();
        ToolSettings settings = host.settings();
        int material = settings.materialIn(scenario.materials()).id();
        int size = settings.size();
        Optional<String> refusal = tool.refusalIn(host.frame().setup());
        if (refusal.isPresent()) {
            host.tell(refusal.get());
            return Optional.of(new Gesture() {});
        }
        Function<Shape, EditAction> paint = shape -> settings.paintOn(shape, scenario, tool == Tool.ERASER);
        boolean pours = !settings.value().isEmpty()
                || scenario.materials()
                                .get(tool == Tool.ERASER ? Material.EMPTY : material)
                                .kind()
                        != Kind.SOLID;
        return switch (tool) {
            case HAND -> pane.offGrid().bodyAt(cell).map(body -> new BodyGrab(host, body, position));
            case BRUSH -> Optional.of(new BrushStroke(host, paint, pours, size, cell));
            case ERASER ->
                isRemovable(pane, cell)
                        ? editAtOnce(new EditAction.Removal(cell))
                        : Optional.of(new BrushStroke(host, paint, pours, size, cell));
            case FILL -> editAtOnce(new EditAction.Flood(material, cell));
            case LINE -> drag(position, (from, to) -> new Line(from, to, size), paint);
            case RECTANGLE -> drag(position, this::area, paint);
            case EMITTER ->
                drag(position, this::area, area -> new Emitter(material, area, EMITTER_CHANCE, 0, Emitter.FOREVER));
            case SINK -> drag(position, this::area, area -> new Sink("", area));
            case HEAT, COOL ->
                Optional.of(
                        new BrushStroke(host, shape -> warming(shape, scenario, tool == Tool.HEAT), true, size, cell));
            case BLAST ->
                pane.cells().space().contains(cell)
                        ? editAtOnce(new EditAction.Detonation(blastAt(cell)))
                        : Optional.of(new Gesture() {});
            case RULER ->
                Optional.of(new ShapeDrag(
                        position,
                        (from, to) -> new Line(from, to, 1),
                        (from, to) -> host.plotAlong(new Line(from, to, 1))));
            case BOX, BALL, CUP, PLAYER ->
                Optional.of(new ShapeDrag(
                        position,
                        (from, to) -> body(tool, "", from, to).silhouette(),
                        (from, to) -> drop(tool, from, to)));
        };
    }

    /** Returns the cells that a click with the selected tool would cover. */
    public Shape previewAt(Point cell) {
        Tool tool = host.settings().tool();
        return switch (tool) {
            case HAND, FILL, RULER -> new Rect(cell.x(), cell.y(), 1, 1);
            case BLAST -> blastAt(cell).area();
            case BRUSH, ERASER, LINE, HEAT, COOL ->
                new Line(cell, cell, host.settings().size());
            case RECTANGLE, EMITTER, SINK -> area(cell, cell);
            case BOX, BALL, CUP, PLAYER -> body(tool, "", cell, cell).silhouette();
        };
    }

    private Blast blastAt(Point cell) {
        return new Blast(cell, 3 * host.settings().size());
    }

    /** The tools stop at the two ends of a range in which all built-in changes of phase happen. */
    private static Paint warming(Shape shape, Scenario scenario, boolean heats) {
        String text = heats
                ? "max(temperature, min(temperature + 25, 1500))"
                : "min(temperature, max(temperature - 25, -150))";
        CellValue temperature = scenario.automaton().temperature().orElseThrow();
        CellFormula formula =
                CellScope.of(scenario.materials(), List.of(temperature)).parse(text);
        return new Paint.Patch(Paint.NOTHING, shape, 1).withSet(List.of(new Assignment(temperature, formula)));
    }

    private Optional<Gesture> editAtOnce(EditAction action) {
        host.begin(action);
        return Optional.of(new Gesture() {});
    }

    /** Starts a drag whose shape becomes one edit action when the button is released. */
    private Optional<Gesture> drag(Vec start, BiFunction<Point, Point, Shape> shape, Function<Shape, EditAction> edit) {
        return Optional.of(new ShapeDrag(start, shape, (from, to) -> host.begin(edit.apply(shape.apply(from, to)))));
    }

    private static boolean isRemovable(PaneFrame pane, Point cell) {
        EmittersAndSinks placed = pane.emittersAndSinks();
        return pane.offGrid().bodyAt(cell).isPresent()
                || placed.emitters().stream()
                        .anyMatch(emitter -> emitter.shape().contains(cell))
                || placed.sinks().stream().anyMatch(sink -> sink.shape().contains(cell));
    }

    /** Returns the rectangle between two corners. For a click, returns a square as wide as the brush. */
    private Rect area(Point from, Point to) {
        int size = host.settings().size();
        return from.equals(to)
                ? new Rect(from.x() - size / 2, from.y() - size / 2, size, size)
                : Rect.covering(
                        Math.min(from.x(), to.x()),
                        Math.min(from.y(), to.y()),
                        Math.max(from.x(), to.x()),
                        Math.max(from.y(), to.y()));
    }

    private void drop(Tool tool, Point from, Point to) {
        PaneFrame pane = host.frame().panes().get(0);
        BodyCommand.Drop body = body(tool, unusedName(tool, pane), from, to);
        Rect world = pane.layout().world();
        Materials materials = pane.scenario().materials();
        boolean blocked = body.silhouette()
                .cells()
                .first((x, y) -> world.contains(x, y)
                        ? materials.get(pane.cells().materialAt(x, y)).kind() == Kind.SOLID
                        : !pane.scenario().automaton().edges().isOpenAt(x, y, world))
                .isPresent();
        if (blocked) {
            host.tell("There is no room for that " + EnumNames.of(tool) + ": a solid is in the way");
        } else {
            host.begin(new EditAction.OnBodies(body));
        }
    }

    /** Returns a name such as "box 3". Numbers are never reused, because an undone body may be redone. */
    private String unusedName(Tool tool, PaneFrame pane) {
        Set<String> taken =
                pane.scenario().allBodies().map(BodyCommand.Drop::name).collect(Collectors.toSet());
        do {
            bodiesMade++;
        } while (taken.contains(EnumNames.of(tool) + " " + bodiesMade));
        return EnumNames.of(tool) + " " + bodiesMade;
    }

    private BodyCommand.Drop body(Tool tool, String name, Point from, Point to) {
        Rect drawn = from.equals(to) ? area(from, to).grown(host.settings().size() / 2 + 1) : area(from, to);
        int minSide = tool == Tool.CUP ? 6 : 2;
        double width = Math.max(minSide, Math.min(Outline.MAX_SIZE, drawn.width()));
        double height = Math.max(minSide, Math.min(Outline.MAX_SIZE, drawn.height()));
        Outline outline = switch (tool) {
            case BALL -> new Outline.Disc(Math.max(width, height) / 2);
            case CUP -> cup(width, height);
            case PLAYER -> new Outline.Box(6, 12);
            default -> new Outline.Box(width, height);
        };
        boolean player = tool == Tool.PLAYER;
        return new BodyCommand.Drop(
                name,
                outline,
                new Vec(drawn.x() + drawn.width() / 2.0, drawn.y() + drawn.height() / 2.0),
                0,
                Vec.ZERO,
                player ? BodyCommand.Drop.PLAYER_DENSITY : host.settings().density(),
                player ? BodyCommand.Drop.PLAYER_COLOR : BODY_COLORS.get(bodiesMade % BODY_COLORS.size()),
                player);
    }

    private static Outline cup(double width, double height) {
        return Polygons.toOutline(List.of(
                new Vec(0, 0),
                new Vec(2, 0),
                new Vec(2, height - 2),
                new Vec(width - 2, height - 2),
                new Vec(width - 2, 0),
                new Vec(width, 0),
                new Vec(width, height),
                new Vec(0, height)));
    }
}
