package sandlab.reader;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.formula.CellFormula;
import sandlab.formula.Source;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Topology;
import sandlab.json.CellScope;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.stage.Symmetry;
import sandlab.rule.stage.Variant;
import sandlab.scenario.Probe;
import sandlab.scenario.Sink;
import sandlab.scenario.StopCondition;
import sandlab.scenario.WorldSize;
import sandlab.text.NumberFormats;

/** Reads a scenario's probes, and the conditions that stop a run. */
final class ProbeReader {
    static final int MAX_COUNT = 1000;

    /** The most heights that all probes may measure together. Each height is a column of the output tables. */
    private static final int MAX_HEIGHTS = 1_000_000;

    private enum Measure {
        COUNT,
        CENTRE,
        SPREAD,
        HEIGHTS,
        ROUGHNESS,
        FLUX,
        RATE,
        CROSSINGS,
        CHANGED,
        CLUSTERS,
        MATCHES,
        VALUE,
        BODY,
        FORMULA,
        MEAN
    }

    /** The output tables already have columns with these names, so a probe must not use them. */
    private static final Set<String> RESERVED_COLUMNS = Set.of(
            "step",
            "seed",
            "hash",
            "endedBy",
            "error",
            "nanoseconds",
            "cellsVisited",
            "awakeChunks",
            "meanStepMillis",
            "p99StepMillis",
            "visitedShare",
            "i");

    private final Automaton automaton;
    private final Materials materials;
    private final Rect world;

    /** The world, and what lies beyond its endless edges. */
    private final Rect space;

    private final Set<String> sinks = new LinkedHashSet<>();
    private final BodyReader bodies;
    private final Set<String> names = new LinkedHashSet<>();

    private final Set<String> columns = new LinkedHashSet<>();

    private final FormulaProbes formulas = new FormulaProbes();
    private int heightsSoFar;

    ProbeReader(Automaton automaton, Rect world, BodyReader bodies) {
        this.automaton = automaton;
        materials = automaton.materials();
        this.world = world;
        space = automaton.edges().spaceAround(world);

        this.bodies = bodies;
    }

    /** Lets probes refer to a sink, if the sink has a name. */
    void registerSink(Sink sink) {
        if (!sink.name().isEmpty()) {
            sinks.add(sink.name());
        }
    }

    Probe probe(Fields fields) {
        Set<String> parameters = fields.parameters().keySet();
        String name = fields.required("name", "\"left\"", value -> newName(value, parameters), "");
        Optional<Measure> measure = fields.required("measure", "\"count\"", ProbeReader::measure);
        if (measure.isEmpty()) {
            // The valid keys depend on the measure. Without a measure, report no key as unknown.
            fields.keys().forEach(fields::has);
        }
        Probe probe = switch (measure.orElse(Measure.COUNT)) {
            case COUNT -> new Probe.Count(name, materials(fields), area(fields));
            case CENTRE, SPREAD ->
                new Probe.Mass(name, materials(fields), area(fields), measure.equals(Optional.of(Measure.SPREAD)));
            case HEIGHTS -> heights(name, fields);
            case FLUX, RATE -> flux(name, fields, measure.equals(Optional.of(Measure.RATE)));
            case CROSSINGS -> crossings(name, fields);
            case CHANGED -> new Probe.Changed(name, materials(fields, material -> true), area(fields));
            case CLUSTERS ->
                new Probe.Clusters(
                        name, materials(fields, material -> !material.equals(materials.bodyMaterial())), area(fields));
            case BODY -> new Probe.OfBody(name, fields.required("body", "\"crate\"", bodies::knownName, ""));
            case ROUGHNESS -> new Probe.Roughness(name, heights(name, fields));
            case MATCHES -> matches(name, fields);
            case VALUE -> values(name, fields);
            case FORMULA -> formulas.formula(name, fields);
            case MEAN -> formulas.mean(name, fields);
        };
        if (automaton.edges().anyEndless() && measuresAllEmptyCells(probe)) {
            fields.report(
                    "material",
                    "an endless world has infinitely many empty cells; give the probe a shape, such as a \"rect\"");
        }
        if (probe instanceof Probe.Heights heights && !hasRoomFor(heights.count(), fields)) {
            return probe;
        }
        if (!name.isEmpty()) {
            List<String> own = probe.columns();
            if (own.stream().anyMatch(columns::contains)) {
                fields.report("another probe already has a column with this name; rename one of the probes");
            }
            columns.addAll(own);
            formulas.add(probe, fields);
        }
        return probe;
    }

    private boolean measuresAllEmptyCells(Probe probe) {
        return probe instanceof Probe.OfCells cells
                && cells.materials().contains(Material.EMPTY)
                && cells.area().equals(space);
    }

    /** Counts the heights of a probe, and reports the first probe that goes over the limit. */
    private boolean hasRoomFor(int heights, Fields probe) {
        if (heightsSoFar <= MAX_HEIGHTS && heightsSoFar + heights > MAX_HEIGHTS) {
            probe.report("the probes measure more than " + NumberFormats.count(MAX_HEIGHTS)
                    + " heights in total; make \"every\" larger, or \"rect\" narrower");
        }
        heightsSoFar += heights;
        return heightsSoFar <= MAX_HEIGHTS;
    }

    StopCondition stop(Value value) {
        List<StopCondition> each = value.isList() ? value.list(this::oneStop) : List.of(oneStop(value));
        return new StopCondition(
                each.stream().anyMatch(StopCondition::atRest),
                each.stream().flatMap(stop -> stop.limits().stream()).toList());
    }

    private StopCondition oneStop(Value value) {
        if (!value.isObject()) {
            return new StopCondition(value.choice(List.of("rest", "steps")).equals("rest"), List.of());
        }
        return value.object(fields -> {
            String column = fields.required("probe", "\"left\"", name -> name.reference(columns, "probe"), "");
            List<StopCondition.Limit> limits = new ArrayList<>();
            for (String key : List.of("atLeast", "atMost")) {
                fields.optional(key, limit -> limit.number(Long.MIN_VALUE, Long.MAX_VALUE))
                        .ifPresent(limit -> limits.add(new StopCondition.Limit(column, key.equals("atLeast"), limit)));
            }
            if (!fields.has("atLeast") && !fields.has("atMost")) {
                fields.required("atLeast", "500", limit -> limit);
            }
            return new StopCondition(false, limits);
        });
    }

    private static Measure measure(Value value) {
        return value.text().matches("(?i)cent(re|er)(.?of.?mass)?") ? Measure.CENTRE : value.choice(Measure.values());
    }

    private Probe matches(String name, Fields fields) {
        var legend = new Legend(fields, materials);
        Symmetry symmetry = fields.optional("symmetry", value -> value.choice(Symmetry.values()), Symmetry.NONE);
        Shape area = area(fields);
        List<Variant.Test> tests = fields.required(
                "picture",
                "[\"ss\"]",
                value -> {
                    SymbolPicture picture = legend.picture(value);
                    picture.checkFits(new Topology(space, automaton.edges()), symmetry, value);
                    List<Variant.Test> all = picture.places().stream()
                            .filter(place -> picture.at(place) != Legend.ANYTHING)
                            .map(place -> new Variant.Test(place.x(), place.y(), legend.materialsOf(picture.at(place))))
                            .toList();
                    if (all.isEmpty()) {
                        throw value.error("this picture tests no cell; replace a ? with the symbol of a material");
                    } else if (automaton.edges().anyEndless()
                            && area.equals(space)
                            && all.stream().allMatch(test -> test.materials().get(Material.EMPTY))) {
                        throw value.error(
                                "this picture matches at infinitely many places of an endless world; give the probe a shape, such as a \"rect\"");
                    }
                    return all;
                },
                List.of());
        return new Probe.Matches(name, tests.isEmpty() ? List.of() : symmetry.picturesOf(tests), area);
    }

    /** A value that moves belongs to the grains. So a formula that reads one is measured on them, and on the particles. */
    private Probe values(String name, Fields fields) {
        CellFormula formula = fields.required(
                "of",
                "\"dye\"",
                value -> value.cellFormula(CellScope.of(materials, automaton.values()), name),
                CellFormula.of(0));
        boolean followsGrains = formula.reads().stream()
                .anyMatch(read -> read.source() instanceof Source.OfValue source
                        && source.value().moves());
        Set<Integer> wanted = fields.has("material") || followsGrains
                ? materials(fields, material -> !material.equals(materials.bodyMaterial()))
                : materials.all().stream().map(Material::id).collect(Collectors.toSet());
        return new Probe.OfValues(name, formula, wanted, area(fields), followsGrains || fields.has("material"));
    }

    private Probe.Heights heights(String name, Fields fields) {
        Rect area = fields.optional("rect", ShapeReader::rect, world).intersection(space);
        if (area.isEmpty()) {
            fields.report("the probe's \"rect\" contains no cell of the world");
        }

        return new Probe.Heights(name, materials(fields), area, fields.integer("every", 1, WorldSize.MAX_SIDE, 1));
    }

    private Probe flux(String name, Fields fields, boolean perStep) {
        int from = fields.optional("from", Value::step, 0);
        return new Probe.Flux(
                name,
                materials(fields, Material::canMove),
                fields.required("sink", "\"drain\"", value -> value.reference(sinks, "sink"), ""),
                from,
                fields.integer("until", from, Integer.MAX_VALUE, Integer.MAX_VALUE),
                perStep);
    }

    private Probe crossings(String name, Fields fields) {
        boolean isRow = !fields.has("column");
        if (fields.has("row") == fields.has("column")) {
            fields.report("give either a \"row\", as in \"row\": " + world.height() / 2 + ", or a \"column\"");
        }
        int from = fields.optional("from", Value::step, 0);
        return new Probe.Crossings(
                name,
                materials(fields),
                isRow,
                isRow
                        ? fields.integer("row", space.y(), space.bottom(), 0)
                        : fields.integer("column", space.x(), space.right(), 0),
                fields.optional("rect", ShapeReader::rect, space),
                from,
                fields.integer("until", from, Integer.MAX_VALUE, Integer.MAX_VALUE));
    }

    private Set<Integer> materials(Fields fields) {
        return materials(fields, automaton::isActive);
    }

    /** Reads one material or a list of materials, and returns the ids. The default never includes empty. */
    private Set<Integer> materials(Fields fields, Predicate<Material> isDefault) {
        Function<Value, Integer> one = value -> value.materialId(materials);
        Function<Value, List<Integer>> oneOrList =
                value -> value.isList() ? value.list(one) : List.of(one.apply(value));
        Stream<Material> usual =
                materials.all().stream().filter(material -> !material.isEmpty()).filter(isDefault);
        return Set.copyOf(
                fields.optional("material", oneOrList, usual.map(Material::id).toList()));
    }

    private Shape area(Fields fields) {
        return ShapeReader.readIfAny(fields).orElse(space);
    }

    private String newName(Value value, Set<String> parameters) {
        String name = value.name();
        if (parameters.contains(name)) {
            throw value.error("a parameter has this name too, so formulas would be ambiguous; rename one of them");
        }
        if (name.isEmpty() || RESERVED_COLUMNS.contains(name) || !names.add(name)) {
            throw value.expected("a name that no other probe has, and not a reserved name such as step, seed or hash");
        }
        return name;
    }
}
