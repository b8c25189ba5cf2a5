package sandlab.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import sandlab.body.Bodies;
import sandlab.body.state.BodyCommand;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.json.Fields;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.text.NumberFormats;

/**
 * Reports the bodies of events that can never be added. It reports only what is certain, whatever happens in the run.
 * For any other body that finds no room, the run gives a warning.
 */
final class LateBodies {
    /** A body that the user has dropped with a tool is saved with all these keys. People do not write them all. */
    private static final List<String> KEYS_OF_A_TOOL =
            List.of("name", "at", "angle", "velocity", "density", "color", "player");

    private record Late(BodyCommand.Drop body, int step, Fields fields) {}

    private final List<Late> bodies = new ArrayList<>();

    /** Notes a body, unless a tool has dropped it. The user's saved work must open, whatever became of that body. */
    void add(BodyCommand.Drop body, int step, Fields fields) {
        if (!KEYS_OF_A_TOOL.stream().allMatch(fields::has)) {
            bodies.add(new Late(body, step, fields));
        }
    }

    /** {@code solidsIn} returns the material name of each solid cell that is painted in an area at the start. */
    void check(Scenario scenario, Function<Rect, Map<Point, String>> solidsIn) {
        if (bodies.isEmpty()) {
            return;
        }
        BitSet changing = materialsThatMayChange(scenario);
        List<Edit> paints = scenario.events().stream()
                .filter(edit -> edit.action() instanceof Paint || edit.action() instanceof EditAction.Flood)
                .toList();
        Rect world = scenario.world().bounds();
        for (Late late : bodies) {
            Region cells = late.body.silhouette().cells();
            BodyReader.checkEdges(cells, world, scenario.automaton().edges(), late.fields);
            Map<Point, String> solids = solidsIn.apply(cells.bounds().intersection(world));
            solids.entrySet()
                    .removeIf(solid -> changing.get(scenario.materials()
                                    .named(solid.getValue())
                                    .orElseThrow()
                                    .id())
                            || paints.stream().anyMatch(edit -> mayPaint(edit, late.step, solid.getKey())));
            BodyReader.checkSolids(cells, solids, late.fields);
        }
        checkCount(scenario);
    }

    private static boolean mayPaint(Edit edit, int upToStep, Point cell) {
        return edit.step() <= upToStep
                && (!(edit.action() instanceof Paint paint) || paint.bounds().contains(cell));
    }

    /** Reports the first body that is one too many, unless an earlier one may have gone by then. */
    private void checkCount(Scenario scenario) {
        Edges edges = scenario.automaton().edges();
        bodies.stream()
                .sorted(Comparator.comparingInt(Late::step))
                .skip(Bodies.MAX_COUNT - scenario.bodies().size())
                .findFirst()
                .filter(late ->
                        Stream.of(edges.left(), edges.right(), edges.bottom()).noneMatch(Edge.OPEN::equals))
                .filter(late -> scenario.events().stream()
                        .noneMatch(edit -> edit.step() <= late.step && edit.action() instanceof EditAction.Removal))
                .ifPresent(late -> late.fields.report("a world can hold at most "
                        + NumberFormats.count(Bodies.MAX_COUNT)
                        + " bodies, and this is one more; add fewer, or \"remove\" some first"));
    }

    /** Returns the ids of the materials that a stage, a lifetime or a reaction may turn into something else. */
    private static BitSet materialsThatMayChange(Scenario scenario) {
        var changing = new BitSet();
        if (!scenario.automaton().stages().isEmpty()) {
            changing.set(0, Material.WALL);
            return changing;
        }
        BitSet present = materialsAdded(scenario);
        for (int known = 0; known < present.cardinality(); ) {
            known = present.cardinality();
            for (Material material : scenario.materials().all()) {
                if (material.decays() && present.get(material.id())) {
                    changing.set(material.id());
                    present.set(material.decaysTo());
                }
            }
            for (Reaction reaction : scenario.automaton().reactions()) {
                if (reaction.hasEffect() && present.get(reaction.cell()) && present.get(reaction.meets())) {
                    noteChange(reaction.cell(), reaction.becomes(), present, changing);
                    noteChange(reaction.meets(), reaction.otherBecomes().orElse(reaction.meets()), present, changing);
                }
            }
        }
        return changing;
    }

    private static void noteChange(int from, int to, BitSet present, BitSet changing) {
        if (from != to) {
            changing.set(from);
            present.set(to);
        }
    }

    /** Returns the ids of the materials that paint, emitters and events may put in the world. */
    private static BitSet materialsAdded(Scenario scenario) {
        var ids = new BitSet();
        ids.set(Material.EMPTY);
        ids.set(Material.WALL);
        Stream<EditAction> atStart = Stream.concat(scenario.paint().stream(), scenario.emitters().stream());
        Stream.concat(atStart, scenario.events().stream().map(Edit::action)).forEach(action -> {
            if (action instanceof Paint.Patch patch && patch.material() != Paint.NOTHING) {
                ids.set(patch.material());
            } else if (action instanceof Paint.Picture picture) {
                picture.legend().values().stream()
                        .filter(id -> id != Paint.NOTHING)
                        .forEach(ids::set);
            } else if (action instanceof Emitter emitter) {
                ids.set(emitter.material());
            } else if (action instanceof EditAction.Flood flood) {
                ids.set(flood.material());
            }
        });
        return ids;
    }
}
