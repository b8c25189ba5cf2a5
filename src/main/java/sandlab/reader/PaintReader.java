package sandlab.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.formula.Source;
import sandlab.grid.Blast;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.json.CellScope;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Sink;
import sandlab.text.NumberFormats;

/** Reads the parts of a scenario that add or remove grains: paint, events, emitters and sinks. */
final class PaintReader {
    private static final List<String> EVENT_KEYS =
            List.of("paint", "flood", "emitters", "sinks", "bodies", "hold", "release", "keys", "remove", "blast");

    private final Materials materials;
    private final List<CellValue> values;
    private final Rect world;
    private final Rect space;
    private final ImagePaintReader images;
    private final PatternPaintReader patterns;
    private final ArrayPaintReader arrays;

    PaintReader(Automaton automaton, Rect world, PaintSource source, List<String> writtenMaterials) {
        materials = automaton.materials();
        values = automaton.values();
        this.world = world;
        space = automaton.edges().spaceAround(world);
        var budget = new PictureBudget();
        var pictureMaterials = new PictureMaterials(materials, writtenMaterials);
        images = new ImagePaintReader(pictureMaterials, space, source, budget);
        patterns = new PatternPaintReader(automaton, world, source, budget);
        arrays = new ArrayPaintReader(pictureMaterials, space, source, budget);
    }

    Paint paint(Fields fields) {
        double fill = fields.optional("fill", Value::probability, 1.0);
        CellScope scope = CellScope.of(materials, values);
        if (fields.has("array") && setsNumbers(fields) && !fields.has("legend")) {
            Source.OfArray array = arrays.readNumbers(fields);
            List<Assignment> set = set(fields, scope.with("array", array));
            if (!fields.anyProblemSoFar()
                    && set.stream()
                            .flatMap(one -> one.formula().reads().stream())
                            .noneMatch(read -> read.source() instanceof Source.OfArray)) {
                fields.report(
                        fields.has("set") ? "set" : Heat.NAME,
                        "no formula uses the array; write its name as in {\"dye\": \"array\"}, or add a \"legend\" to paint materials from it");
            }
            return new Paint.Patch(materialIfAny(fields), array.area(), fill).withSet(set);
        }
        return materialsOf(fields, fill).withSet(set(fields, scope));
    }

    private List<Assignment> set(Fields fields, CellScope scope) {
        List<Assignment> own = fields.optional("set", value -> ValueReader.set(value, values, scope), List.of());
        return Stream.concat(
                        own.stream(), fields.optional(Heat.NAME, value -> temperature(value, scope, fields)).stream())
                .toList();
    }

    private static boolean setsNumbers(Fields paint) {
        return paint.has("set") || paint.has(Heat.NAME);
    }

    private Assignment temperature(Value written, CellScope scope, Fields paint) {
        CellValue value = values.stream()
                .filter(CellValue::isTemperature)
                .findFirst()
                .orElseThrow(() -> written.error(Heat.HOW_TO_ADD));
        CellFormula formula = written.cellFormula(scope, Heat.NAME);
        double constant = formula.term().evaluate(leaf -> Double.NaN, false);
        if (constant < Heat.COLDEST || constant > Heat.hottestFor(materials)) {
            throw written.error(HeatReader.tooHot(materials));
        }
        paint.optional("material", name -> materials.named(name.isObject() || name.isList() ? "" : name.asOverride()))
                .flatMap(material -> material)
                .filter(material -> material.thermal().thermostat())
                .ifPresent(material -> written.warn(
                        material.name() + " is a thermostat, so it goes back to its own temperature at once"));
        return new Assignment(value, formula);
    }

    private int materialIfAny(Fields fields) {
        return fields.has("material") ? material(fields) : Paint.NOTHING;
    }

    private Paint materialsOf(Fields fields, double fill) {
        if (fields.has("pattern")) {
            return patterns.read(fields, fill);
        }
        if (fields.has("array")) {
            return arrays.read(fields, fill);
        }
        if (fields.has("image")) {
            return images.read(fields, fill);
        }
        return fields.has("rows") ? picture(fields, fill) : patch(fields, fill);
    }

    private Paint patch(Fields fields, double fill) {
        int material = setsNumbers(fields) ? materialIfAny(fields) : material(fields);
        Shape shape =
                material == Paint.NOTHING ? ShapeReader.readIfAny(fields).orElse(world) : ShapeReader.read(fields);
        Optional<Paint.Exactly> exactly = fields.optional("exactly", value -> {
            if (fields.has("fill")) {
                throw value.error("\"exactly\" and \"fill\" both say how many cells to paint; remove one of them");
            }
            int wanted = value.integer(0, Integer.MAX_VALUE);
            long cells = new Region(shape, space).size();
            if (wanted > cells && !fields.anyProblemSoFar()) {
                throw value.error("the shape has only " + NumberFormats.count(cells) + " cells in the world, so "
                        + NumberFormats.count(wanted) + " of them cannot be painted");
            }
            return new Paint.Exactly(wanted, space);
        });
        return new Paint.Patch(material, shape, fill, exactly, List.of());
    }

    /** Reads an event, and returns its edits in the order in which they are applied. */
    List<Edit> event(Fields fields, BodyReader bodies) {
        int step = fields.required("step", "100", Value::step, 0);
        if (EVENT_KEYS.stream().noneMatch(fields::has)) {
            fields.required("paint", "[{\"material\": \"empty\", \"rect\": [0, 0, 8, 8]}]", value -> value);
        }
        List<EditAction> actions = new ArrayList<>();
        fields.optional("remove", ShapeReader::point).ifPresent(cell -> actions.add(new EditAction.Removal(cell)));
        actions.addAll(fields.objects("paint", this::paint));
        fields.object("flood", this::flood).ifPresent(actions::add);
        actions.addAll(fields.objects("emitters", this::emitter));
        actions.addAll(fields.objects("sinks", this::sink));
        bodies.commands(fields).forEach(command -> actions.add(new EditAction.OnBodies(command)));
        fields.object("blast", this::blast).ifPresent(actions::add);
        return actions.stream().map(action -> new Edit(step, action)).toList();
    }

    private EditAction blast(Fields fields) {
        Point at = fields.required(
                "at",
                "[60, 40]",
                value -> {
                    Point cell = ShapeReader.point(value);
                    if (!space.contains(cell)) {
                        throw value.error("this cell lies outside the world, which is " + world.width() + " by "
                                + world.height());
                    }
                    return cell;
                },
                new Point(0, 0));
        return new EditAction.Detonation(new Blast(
                at, fields.required("radius", "12", value -> value.integer(1, Blast.MAX_RADIUS), 1)));
    }

    private EditAction flood(Fields fields) {
        return new EditAction.Flood(
                material(fields), fields.required("at", "[8, 8]", ShapeReader::point, new Point(0, 0)));
    }

    Emitter emitter(Fields fields) {
        int from = fields.optional("from", Value::step, 0);
        return new Emitter(
                material(fields),
                ShapeReader.read(fields),
                fields.optional("chance", Value::probability, 1.0),
                from,
                fields.integer("until", from, Integer.MAX_VALUE, Emitter.FOREVER));
    }

    Sink sink(Fields fields) {
        return new Sink(
                fields.optional("name", Value::name, ""),
                ShapeReader.read(fields),
                fields.optional("chance", Value::probability, 1.0));
    }

    private int material(Fields fields) {
        return fields.required("material", "\"sand\"", value -> value.materialId(materials), Material.EMPTY);
    }

    private Paint picture(Fields fields, double fill) {
        Map<Character, Integer> legend = new TreeMap<>();
        materials.paintable().forEach(material -> legend.put(material.symbol(), material.id()));
        fields.object("legend", this::legend).ifPresent(legend::putAll);
        Point at = fields.optional("at", ShapeReader::point, new Point(0, 0));
        List<String> rows = fields.optional("rows", value -> value.list(row -> row(row, legend)), List.of());
        return new Paint.Picture(at, rows, Map.copyOf(legend), fill);
    }

    private Map<Character, Integer> legend(Fields fields) {
        Map<Character, Integer> legend = new HashMap<>();
        for (String symbol : fields.keys()) {
            Optional<Integer> id = fields.optional(symbol, value -> {
                if (symbol.length() != 1) {
                    throw value.error("a symbol must be one character; shorten " + Spelling.quote(symbol));
                }
                return value.materialId(materials);
            });
            if (symbol.length() == 1) {
                // Keep a symbol whose material is invalid, so that the rows that use it are not reported too.
                legend.put(symbol.charAt(0), id.orElse(Material.EMPTY));
            }
        }
        return legend;
    }

    private static String row(Value value, Map<Character, Integer> legend) {
        String row = value.text();
        for (int i = 0; i < row.length(); i++) {
            if (row.charAt(i) != ' ' && !legend.containsKey(row.charAt(i))) {
                String symbols = legend.keySet().stream().map(String::valueOf).collect(Collectors.joining(" "));
                throw value.error("character " + (i + 1) + ", " + Spelling.quote(Character.toString(row.codePointAt(i)))
                        + ", is not the symbol of a material; add it to \"legend\", or use one of " + symbols);
            }
        }
        return row;
    }
}
