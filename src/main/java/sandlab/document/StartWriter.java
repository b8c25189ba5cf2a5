package sandlab.document;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Particle;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.ValueGrid;
import sandlab.grid.Vec;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.CellValue;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.reader.NpyArray;
import sandlab.reader.PaintSource;
import sandlab.scenario.Emitter;
import sandlab.scenario.Scenario;
import sandlab.scenario.WorldSize;
import sandlab.sim.EmittersAndSinks;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * Turns the world of one step into the start of its scenario. Paint holds only materials and values, so each cell starts with no heading and
 * with its full lifetime, and a body keeps its place and its velocity, but not its spin.
 *
 * @param placed the emitters and sinks that are in the world at that step
 */
public record StartWriter(Scenario scenario, int step, CellStore cells, OffGrid offGrid, EmittersAndSinks placed) {
    /** A world of up to this many cells is written as rows of symbols, which people can read. A larger one is compressed. */
    private static final int MAX_CELLS_AS_ROWS = 256 * 256;

    private static final int MAX_CELLS_IN_AN_ARRAY = 4096 * 4096;

    /** Returns the changed document. Its events up to this step are part of the world now. Later ones keep their distance from it. */
    public ScenarioDocument applyTo(ScenarioDocument document) {
        List<BodyCommand.Drop> bodies =
                offGrid.bodies().stream().map(this::dropOf).toList();
        Rect area = offGrid.particles().stream()
                .map(particle -> particle.at().cell())
                .map(at -> new Rect(at.x(), at.y(), 1, 1))
                .reduce(cells.extent(), Rect::union);
        ValueGrid values = cells.values().newBlank();
        values.copyFrom(cells.values(), cells.bounds());
        byte[][] materials = materialsAround(bodies, area, values);
        Map<String, Object> files = Json.members();
        document.member(PaintSource.FILES)
                .ifPresent(old -> old.keys()
                        .forEach(name -> files.put(name, old.member(name).orElseThrow())));
        List<Object> paint = new ArrayList<>(
                area.area() <= MAX_CELLS_AS_ROWS ? asRows(materials, area) : asArrays(materials, area, files));
        values.all().forEach(value -> paint.addAll(asArrays(value, values, materials, area, files)));

        ScenarioDocument start = document.withoutCheckpoint()
                .with(document.view().step().map(old -> View.removal("step")).stream()
                        .toList());
        start = withList(
                withList(start, "paint", paint),
                "bodies",
                bodies.stream().map(EditWriter::body).toList());
        start = withList(start, "events", laterEvents(document, bodies));
        // What has not changed stays as it is written, because it may use a slider.
        List<Emitter> emitters = placed.emitters().stream()
                .filter(emitter -> emitter.until() > step)
                .map(this::shifted)
                .toList();
        if (!Set.copyOf(emitters).equals(Set.copyOf(scenario.emitters()))) {
            start = withList(
                    start,
                    "emitters",
                    emitters.stream()
                            .map(new EditWriter(scenario.materials())::emitter)
                            .toList());
        }
        if (!placed.sinks().equals(scenario.sinks())) {
            start = withList(
                    start,
                    "sinks",
                    placed.sinks().stream().map(EditWriter::sink).toList());
        }
        return withoutStaleOverrides(document, files.isEmpty() ? start : start.withMember(PaintSource.FILES, files));
    }

    /** An override of the old paint, or of another list that has been written anew, would now change something else. */
    private static ScenarioDocument withoutStaleOverrides(ScenarioDocument old, ScenarioDocument start) {
        Set<String> rewritten = Stream.of("paint", "bodies", "events", "emitters", "sinks")
                .filter(key -> !old.member(key)
                        .map(Json::source)
                        .equals(start.member(key).map(Json::source)))
                .collect(Collectors.toSet());
        Predicate<String> isStale =
                path -> rewritten.contains(Setting.partsOf(path).get(0));
        for (SweepAxis axis : old.sweep().axes()) {
            if (isStale.test(axis.path())) {
                throw refusal("the sweep varies " + axis.path()
                        + ", which the new start replaces; remove it from \"sweep\" first");
            }
        }
        try {
            return PreparedPane.changeAll(
                    start,
                    pane -> new PreparedPane(
                            pane.caption(),
                            pane.settings().stream()
                                    .filter(setting -> !isStale.test(setting.path()))
                                    .toList()));
        } catch (InputException e) {
            throw refusal(
                    "the scenario still refers to something that is no longer in the world; change that first. Details: "
                            + e.problems().get(0).message());
        }
    }

    private static InputException refusal(String message) {
        return new InputException(Location.of("Make this the start"), message);
    }

    private static ScenarioDocument withList(ScenarioDocument document, String key, List<?> items) {
        return items.isEmpty() ? document.without(key) : document.withMember(key, items);
    }

    /** A body that has been pressed a little into a wall of the world is moved out of it, because a scenario cannot start so. */
    private BodyCommand.Drop dropOf(BodyState body) {
        BodyCommand.Drop spec = body.spec();
        Rect world = cells.bounds();
        Vec at = body.pose().at();
        Optional<Point> inWall = body.silhouette()
                .cells()
                .first((x, y) ->
                        !world.contains(x, y) && !scenario.automaton().edges().isOpenAt(x, y, world));
        if (inWall.isPresent()) {
            Rect bounds = body.silhouette().bounds();
            at = at.plus(new Vec(
                    Math.max(0, -bounds.x()) - Math.max(0, bounds.right() - world.right()),
                    Math.max(0, -bounds.y()) - Math.max(0, bounds.bottom() - world.bottom())));
        }
        return new BodyCommand.Drop(
                spec.name(),
                spec.outline(),
                at,
                body.pose().degrees(),
                body.velocity(),
                spec.density(),
                spec.color(),
                spec.player(),
                spec.material());
    }

    /** Returns the id of each cell's material, row by row. The cells under bodies are empty, and each particle has landed, with its values. Only a world with no bodies has an area that starts elsewhere than at (0, 0). */
    private byte[][] materialsAround(List<BodyCommand.Drop> bodies, Rect area, ValueGrid values) {
        Materials all = scenario.materials();
        byte body = (byte) all.bodyMaterial().id();
        byte[][] rows = new byte[area.height()][area.width()];
        area.forEachCell((x, y) -> rows[y - area.y()][x - area.x()] = (byte) cells.materialAt(x, y));
        bodies.forEach(drop -> drop.silhouette().cellsIn(cells.bounds()).forEach((x, y) -> {
            // A body pushes aside all else when the run starts.
            if (all.get(cells.materialAt(x, y)).kind() == Kind.SOLID) {
                rows[y][x] = body;
            }
        }));
        for (Particle particle : offGrid.particles()) {
            Optional<Point> free = nearestEmpty(rows, area, particle.at().cell());
            if (free.isEmpty()) {
                throw refusal("the world has no room for all its flying grains; erase some cells first");
            }
            rows[free.get().y() - area.y()][free.get().x() - area.x()] = (byte) Cell.material(particle.cell());
            values.all().stream()
                    .filter(CellValue::moves)
                    .forEach(value -> values.set(
                            value,
                            free.get().x(),
                            free.get().y(),
                            particle.grain().stored(value, values.all())));
        }
        area.shifted(-area.x(), -area.y())
                .forEachCell((x, y) -> rows[y][x] = rows[y][x] == body ? Material.EMPTY : rows[y][x]);
        return rows;
    }

    private Optional<Point> nearestEmpty(byte[][] rows, Rect area, Point place) {
        Optional<Point> found = Optional.empty();
        for (int distance = 0; found.isEmpty() && distance < 2 * WorldSize.MAX_SIDE; distance += 1 + distance / 4) {
            found = new Region(new Rect(place.x(), place.y(), 1, 1).grown(distance), area)
                    .first((x, y) -> rows[y - area.y()][x - area.x()] == Material.EMPTY);
        }
        return found;
    }

    private List<?> asRows(byte[][] materials, Rect area) {
        List<String> rows = Stream.of(materials)
                .map(row -> {
                    var symbols = new StringBuilder();
                    for (byte id : row) {
                        symbols.append(
                                scenario.materials().get(Byte.toUnsignedInt(id)).symbol());
                    }
                    return symbols.toString();
                })
                .toList();
        return List.of(
                area.x() == 0 && area.y() == 0
                        ? Json.members("rows", rows)
                        : Json.members("rows", rows, "at", List.of(area.x(), area.y())));
    }

    /** Writes bands of rows as NumPy arrays into {@code files}, and returns the paint that refers to them. */
    private List<?> asArrays(byte[][] materials, Rect area, Map<String, Object> files) {
        List<Object> paint = new ArrayList<>();
        int bandHeight = MAX_CELLS_IN_AN_ARRAY / area.width();
        for (int top = 0; top < area.height(); top += bandHeight) {
            List<byte[]> band = List.of(materials).subList(top, Math.min(area.height(), top + bandHeight));
            byte[] header = NpyArray.header("|u1", band.size(), area.width());
            var array = ByteBuffer.allocate(header.length + band.size() * area.width())
                    .put(header);
            var present = new BitSet();
            for (byte[] row : band) {
                array.put(row);
                for (byte id : row) {
                    present.set(Byte.toUnsignedInt(id));
                }
            }
            Map<String, Object> legend = Json.members();
            present.stream()
                    .forEach(id -> legend.put(
                            String.valueOf(id), scenario.materials().get(id).name()));
            paint.add(arrayPaint(array.array(), new Point(area.x(), area.y() + top), "legend", legend, files));
        }
        return paint;
    }

    /** Writes the bands of rows in which a value has another number than a new cell, and returns the paint that refers to them. */
    private static List<?> asArrays(
            CellValue value, ValueGrid values, byte[][] materials, Rect area, Map<String, Object> files) {
        List<Object> paint = new ArrayList<>();
        int bandHeight = MAX_CELLS_IN_AN_ARRAY / Float.BYTES / area.width();
        float[] row = new float[area.width()];
        for (int top = area.y(); top < area.bottom(); top += bandHeight) {
            Rect band = new Rect(area.x(), top, area.width(), bandHeight).intersection(area);
            byte[] header = NpyArray.header("<f4", band.height(), band.width());
            var array = ByteBuffer.allocate(header.length + Float.BYTES * (int) band.area())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(header);
            boolean differs = false;
            for (int y = top; y < band.bottom(); y++) {
                values.readRow(value, band.x(), y, row.length, row);
                for (int x = 0; x < row.length; x++) {
                    int material = Byte.toUnsignedInt(materials[y - area.y()][x]);
                    array.putFloat(value.reading(material, row[x]));
                    differs |= row[x] != value.freshIn(material);
                }
            }
            if (differs) {
                paint.add(arrayPaint(
                        array.array(),
                        new Point(band.x(), top),
                        value.isTemperature() ? value.name() : "set",
                        value.isTemperature() ? "array" : Map.of(value.name(), "array"),
                        files));
            }
        }
        return paint;
    }

    /** Adds an array to {@code files}, and returns a paint with that array and one more member. */
    private static Object arrayPaint(byte[] array, Point at, String key, Object member, Map<String, Object> files) {
        String name = PaintFiles.freeName("start.npy", files::containsKey);
        files.put(name, PaintFile.asCompressedUrl(array));
        return Json.members("array", PaintFile.STORED + name, "at", List.of(at.x(), at.y()), key, member);
    }

    private Emitter shifted(Emitter emitter) {
        return new Emitter(
                emitter.material(),
                emitter.shape(),
                emitter.chance(),
                Math.max(0, emitter.from() - step),
                emitter.until() == Emitter.FOREVER ? Emitter.FOREVER : emitter.until() - step);
    }

    /** A command for a body that is gone does nothing, and a file may not have it. So it is left out. */
    private List<Json> laterEvents(ScenarioDocument document, List<BodyCommand.Drop> bodies) {
        Set<String> gone = new HashSet<>();
        new Events(document).upTo(step).scenario().allBodies().forEach(body -> gone.add(body.name()));
        bodies.forEach(body -> gone.remove(body.name()));
        List<Integer> steps = new Events(document).steps();
        List<Json> later = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Json event = document.events()
                    .get(i)
                    .with("step", steps.get(i) - step)
                    .changing(
                            "emitters",
                            list -> list.changingItems(emitter -> shifted(shifted(emitter, "from"), "until")));
            event = event.at("hold", "body")
                            .filter(name -> gone.contains(name.text()))
                            .isPresent()
                    ? event.without("hold")
                    : event;
            event = event.member("release")
                            .filter(name -> gone.contains(name.text()))
                            .isPresent()
                    ? event.without("release")
                    : event;
            if (steps.get(i) > step && event.keys().size() > 1) {
                later.add(event);
            }
        }
        return later;
    }

    private Json shifted(Json emitter, String key) {
        return emitter.changing(
                key,
                old -> Json.of(
                        NumberUtils.isDigits(old.text())
                                ? Math.max(0, Integer.parseInt(old.text()) - step)
                                : "max(0, " + old.text() + " - " + step + ")"));
    }
}
