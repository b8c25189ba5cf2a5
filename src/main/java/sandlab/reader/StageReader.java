package sandlab.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.Symmetry;
import sandlab.rule.stage.Variant;

/** Reads a scenario's {@code stages}, which hold the rules that the user has written. */
final class StageReader {
    private static final int MAX_STAGES = 32;
    private static final int MAX_RULES = 100;
    private static final int MAX_COUNTS = 16;

    private final Materials materials;
    private final Rect world;

    /** All places that can have cells, also beyond the endless edges of the world. */
    private final Topology topology;

    private StageReader(Materials materials, Topology described) {
        this.materials = materials;
        world = described.world();
        topology = new Topology(described.edges().spaceAround(world), described.edges());
    }

    static List<Stage> read(Fields scenario, Materials materials, Topology topology) {
        return scenario.objects("stages", MAX_STAGES, new StageReader(materials, topology)::stage);
    }

    private Stage stage(Fields fields) {
        String name = fields.optional("name", Value::name, "");
        Stage.Schedule schedule = fields.optional("schedule", this::schedule, Stage.Schedule.CELLS);
        Stage.When when = fields.optional("when", value -> value.choice(Stage.When.values()), Stage.When.ALWAYS);
        if (schedule == Stage.Schedule.BLOCKS && when == Stage.When.REST) {
            fields.report(
                    "when", "a stage that waits for rest picks one cell, so its \"schedule\" cannot be \"blocks\"");
        }
        // No cell can be picked at random from an endless world.
        Rect area = fields.optional("rect", this::area, when == Stage.When.REST ? world : topology.world());
        var pictures = new PictureReader(legend(fields), materials, schedule, topology);
        List<PictureRule> rules = new ArrayList<>();
        fields.required(
                "rules",
                "[{\"before\": [\"s\", \".\"], \"after\": [\".\", \"s\"]}]",
                list -> list.atMost(MAX_RULES, "rules").list(value -> {
                    value.object(own -> rule(own, pictures, schedule)).ifPresent(rule -> {
                        warnIfHidden(value, rule, rules);
                        warnIfCountsClash(value, rule);
                        rules.add(rule);
                    });
                    return value;
                }));
        var stage = new Stage(name, List.copyOf(rules), schedule, when, area);
        EndlessChecks.checkStage(fields, stage, materials, topology);
        return stage;
    }

    private Stage.Schedule schedule(Value value) {
        Stage.Schedule schedule = value.choice(Stage.Schedule.values());
        boolean oddSideWraps = (topology.edges().wrapsX() && world.width() % 2 == 1)
                || (topology.edges().wrapsY() && world.height() % 2 == 1);
        if (schedule == Stage.Schedule.BLOCKS && oddSideWraps) {
            value.report("blocks do not fit around a wrapped side of odd length; make the world one cell larger");
        }
        return schedule;
    }

    private Rect area(Value value) {
        Rect area = ShapeReader.rect(value).intersection(topology.world());
        if (area.isEmpty()) {
            throw value.error("this rectangle contains no cell of the world");
        }
        return area;
    }

    /** The materials for which each symbol stands. */
    private Map<Character, BitSet> legend(Fields stage) {
        Map<Character, BitSet> legend = new TreeMap<>();
        materials.paintable().forEach(material -> legend.put(material.symbol(), setOf(List.of(material.id()))));
        stage.object(
                "legend",
                own -> own.each((symbol, value) -> {
                    if (symbol.length() != 1 || symbol.equals("?") || symbol.equals(".")) {
                        throw value.error("a symbol must be one character, and neither ? nor a full stop; change "
                                + Spelling.quote(symbol));
                    }
                    // A symbol whose materials are invalid is kept, so that the pictures that use it are not reported
                    // too.
                    legend.put(symbol.charAt(0), value.attempt(this::materials).orElse(setOf(List.of(Material.EMPTY))));
                    return symbol;
                }));
        return legend;
    }

    private Optional<PictureRule> rule(Fields fields, PictureReader pictures, Stage.Schedule schedule) {
        String name = fields.optional("name", Value::name, "");
        Symmetry symmetry = fields.optional("symmetry", value -> value.choice(Symmetry.values()), Symmetry.NONE);
        Optional<List<Variant>> variants = pictures.read(fields, symmetry);
        List<PictureRule.Count> counts = fields.optional("count", value -> counts(value, schedule), List.of());
        double chance = fields.optional("chance", Value::probability, 1.0);
        boolean enabled = fields.optional("enabled", Value::bool, true);
        return variants.map(all -> new PictureRule(name, all, counts, chance, enabled));
    }

    private static void warnIfHidden(Value value, PictureRule rule, List<PictureRule> earlier) {
        IntStream.range(0, earlier.size())
                .filter(i -> rule.isActive() && earlier.get(i).hides(rule))
                .findFirst()
                .ifPresent(i -> value.warn(
                        "this rule never applies, because " + earlier.get(i).title(i)
                                + " comes first and matches wherever this one does; move this rule up, or remove it"));
    }

    private static void warnIfCountsClash(Value value, PictureRule rule) {
        if (rule.hasClashingCounts()) {
            value.warn("this rule never applies, because all its counts must pass, and two of them exclude each other;"
                    + " for \"2 or 3\", write one count with \"is\": [2, 3]");
        }
    }

    private List<PictureRule.Count> counts(Value value, Stage.Schedule schedule) {
        if (schedule == Stage.Schedule.BLOCKS) {
            throw value.error("a block has no anchor whose neighbours could be counted; remove \"count\"");
        }
        return oneOrList(value.isList() ? value.atMost(MAX_COUNTS, "counts") : value, item -> item.object(this::count));
    }

    private PictureRule.Count count(Fields fields) {
        int neighbours = fields.optional(
                "neighbours",
                value -> {
                    int number = value.integer(0, Integer.MAX_VALUE);
                    if (number != 4 && number != 8) {
                        throw value.expected("8, or 4 for only the neighbours that share a side");
                    }
                    return number;
                },
                8);
        return new PictureRule.Count(
                fields.required("of", "\"sand\"", this::materials, new BitSet()),
                fields.required(
                        "is",
                        "[2, 3]",
                        value -> setOf(oneOrList(value, item -> numberOfNeighbours(item, neighbours))),
                        new BitSet()),
                neighbours);
    }

    /** A range such as "4-8" is refused, because it would be read as a subtraction. */
    private static int numberOfNeighbours(Value value, int max) {
        if (value.asOverride().strip().matches("\\d(\\s*+(-|–|\\.\\.|,)\\s*+\\d){1,8}")) {
            throw value.expected("a list of all the numbers, as in [2, 3, 4]");
        }
        return value.integer(0, max);
    }

    private BitSet materials(Value value) {
        return setOf(oneOrList(value, this::materialId));
    }

    private int materialId(Value value) {
        String word = value.asOverride().strip();
        if (materials.named(word).isEmpty()) {
            if (word.equalsIgnoreCase("wall")) {
                throw value.error("a wall edge is not a material; paint a border of stone, and use \"stone\"");
            }
            for (Material material : materials.paintable()) {
                if (word.equals(String.valueOf(material.symbol()))) {
                    throw value.expected("the name of a material; this is the symbol of \"" + material.name() + "\"");
                }
            }
        }
        return value.materialId(materials);
    }

    private static <T> List<T> oneOrList(Value value, Function<Value, T> reader) {
        if (!value.isList()) {
            return List.of(reader.apply(value));
        }
        value.items("one value, or a list that is not empty", 1, Integer.MAX_VALUE);
        return value.list(reader);
    }

    private static BitSet setOf(List<Integer> numbers) {
        var set = new BitSet();
        numbers.forEach(set::set);
        return set;
    }
}
