package sandlab.reader;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sandlab.formula.Assignment;
import sandlab.formula.Term;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.CellScope;
import sandlab.json.Fields;
import sandlab.json.Formula;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.stage.Count;
import sandlab.rule.stage.Neighbours;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.PossibleCounts;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.RuleFormulas;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.Symmetry;
import sandlab.rule.stage.Variant;

/** Reads the rules of one stage. */
final class RuleReader {
    private static final int MAX_COUNTS = 16;

    private final Materials materials;
    private final List<CellValue> values;
    private final CellScope scope;
    private final Stage.Schedule schedule;
    private final Topology topology;
    private final PictureReader pictures;

    RuleReader(Fields stage, Materials materials, List<CellValue> values, Stage.Schedule schedule, Topology topology) {
        this.values = values;
        scope = CellScope.of(materials, values);
        this.materials = materials;
        this.schedule = schedule;
        this.topology = topology;
        pictures = new PictureReader(new Legend(stage, materials), materials, schedule, topology);
    }

    /** Returns empty if the rule's pictures have a problem. */
    Optional<PictureRule> read(Fields fields) {
        String name = fields.optional("name", Value::name, "");
        Symmetry symmetry = fields.optional("symmetry", value -> value.choice(Symmetry.values()), Symmetry.NONE);
        Optional<Variant> drawn = pictures.read(fields, symmetry);
        List<Count> all = fields.optional("count", this::counts, List.of());
        List<Count> counts = all.stream().filter(count -> !count.of().isDrawn()).toList();
        List<Count> turning = all.stream().filter(count -> count.of().isDrawn()).toList();
        var formulas = new RuleFormulas(
                fields.optional("if", value -> withAnchor(value).cellFormula(scope, "if")),
                fields.optional("set", this::set, List.of()));
        List<Variant> variants = drawn.map(
                        one -> symmetry.variantsOf(new Variant(one.tests(), turning, one.writes(), formulas), schedule))
                .orElse(List.of());
        RuleChance chance = fields.optional("chance", value -> chance(value, variants, counts), RuleChance.CERTAIN);
        boolean enabled = fields.optional("enabled", Value::bool, true);
        Optional<PictureRule> rule = drawn.map(any -> new PictureRule(name, variants, counts, chance, enabled));
        rule.filter(any -> schedule == Stage.Schedule.CHECKERBOARD).ifPresent(valid -> checkColours(valid, fields));
        return rule;
    }

    List<Assignment> set(Value value) {
        return ValueReader.set(withAnchor(value), values, scope);
    }

    /** Returns a rule that matches every cell, and only sets values. */
    PictureRule settingEverywhere(List<Assignment> set, Fields stage) {
        BitSet anything =
                Legend.setOf(materials.paintable().stream().map(Material::id).toList());
        var variant = new Variant(
                List.of(new Variant.Test(0, 0, anything)),
                List.of(),
                List.of(new Variant.Write(0, 0, 0, Material.EMPTY)),
                new RuleFormulas(Optional.empty(), set));
        var rule = new PictureRule("its formulas", List.of(variant), List.of(), RuleChance.CERTAIN, true);
        if (schedule == Stage.Schedule.CHECKERBOARD) {
            checkColours(rule, stage);
        }
        return rule;
    }

    private Value withAnchor(Value formula) {
        if (schedule == Stage.Schedule.BLOCKS) {
            throw formula.error("a block has no anchor at which a formula could be computed; use another schedule");
        }
        return formula;
    }

    /** The cells of one colour act together, so none of them may write another cell, or read another of its own colour. */
    private static void checkColours(PictureRule rule, Fields fields) {
        if (rule.variants().get(0).writes().size() > 1) {
            fields.report(
                    "after",
                    "on a checkerboard, a rule may change only one cell; to move or swap cells, use the schedule \"random\"");
        } else if (rule.placesRead()
                .anyMatch(place -> (place.x() + place.y()) % 2 == 0 && !place.equals(new Point(0, 0)))) {
            fields.report("on a checkerboard, a rule may read only cells of the other colour, and so no corners;"
                    + " count 4 neighbours and not 8, or use the schedule \"random\"");
        }
    }

    private RuleChance chance(Value value, List<Variant> variants, List<Count> counts) {
        if (!value.isArithmetic()) {
            return RuleChance.of(value.probability());
        }
        Set<String> names = new HashSet<>(scope.sources().keySet());
        names.add(Term.STEP);
        Formula formula = value.formulaAboutCell(names, materials, "a number from 0 to 1");
        if (formula.names().stream().anyMatch(scope.sources()::containsKey)) {
            throw value.error("a chance cannot use a value; write \"if\": " + Spelling.quote("random() < " + formula)
                    + " in its place");
        }
        boolean usesStep = formula.names().contains(Term.STEP);
        if (formula.counts().isEmpty() && !usesStep) {
            return RuleChance.of(value.probability());
        } else if (formula.counts().size() > RuleChance.MAX_INPUTS) {
            throw value.error("this chance has " + formula.counts().size() + " different counts, but at most "
                    + RuleChance.MAX_INPUTS + " are allowed; split the rule into several");
        } else if (schedule == Stage.Schedule.BLOCKS && !formula.counts().isEmpty()) {
            throw value.error("a block has no anchor whose neighbours could be counted; remove "
                    + formula.counts().get(0));
        }
        List<RuleChance.Input> inputs =
                formula.counts().stream().map(this::input).toList();
        var possible = new PossibleCounts(
                inputs.stream().map(RuleChance.Input::neighbours).toList(), topology);
        return RuleChance.of(
                formula,
                usesStep ? Optional.of(formula::withUnknowns) : Optional.empty(),
                inputs,
                possible.where(variants, counts),
                value::error);
    }

    private RuleChance.Input input(Formula.Count count) {
        BitSet material = Legend.setOf(
                List.of(materials.named(count.material()).orElseThrow().id()));
        return new RuleChance.Input(
                count.toString(),
                new Neighbours(material, count.neighbours() == 4 ? Neighbours.FOUR : Neighbours.EIGHT));
    }

    private List<Count> counts(Value value) {
        if (schedule == Stage.Schedule.BLOCKS) {
            throw value.error("a block has no anchor whose neighbours could be counted; remove \"count\"");
        }
        return Legend.oneOrList(
                value.isList() ? value.atMost(MAX_COUNTS, "counts") : value, item -> item.object(this::count));
    }

    private Count count(Fields fields) {
        Optional<List<Point>> offsets = fields.has("neighbours")
                ? fields.optional("neighbours", RuleReader::neighbours)
                : Optional.of(Neighbours.EIGHT);
        int most = offsets.map(List::size).orElse(PictureRule.MAX_SIDE * PictureRule.MAX_SIDE);
        return new Count(
                new Neighbours(
                        fields.required("of", "\"sand\"", value -> Legend.idsOf(value, materials), new BitSet()),
                        offsets.orElse(Neighbours.FOUR)),
                fields.required(
                        "is",
                        "[2, 3]",
                        value -> Legend.setOf(Legend.oneOrList(value, item -> numberOfNeighbours(item, most))),
                        new BitSet()));
    }

    private static List<Point> neighbours(Value value) {
        if (value.isList()) {
            return drawnNeighbours(value);
        }
        int number = value.integer(0, Integer.MAX_VALUE);
        if (number != 4 && number != 8) {
            throw value.expected(
                    "8, or 4 for only the neighbours that share a side, or a picture such as [\"xx.\", \"x.x\", \".xx\"]");
        }
        return number == 4 ? Neighbours.FOUR : Neighbours.EIGHT;
    }

    private static List<Point> drawnNeighbours(Value value) {
        SymbolPicture picture = SymbolPicture.read(value, "[\"xx.\", \"x.x\", \".xx\"]", '.', (row, symbol) -> {
            if ("xX.".indexOf(symbol) < 0) {
                throw row.expected("an x for each neighbour, and a full stop for each other cell");
            }
        });
        Rect size = picture.bounds();
        if (size.width() % 2 == 0 || size.height() % 2 == 0) {
            throw value.error("this picture is " + picture.size()
                    + ", so it has no middle cell for the anchor; make its width and its height odd");
        }
        List<Point> offsets = picture.places().stream()
                .filter(place -> picture.at(place) != '.')
                .map(place -> new Point(place.x() - size.width() / 2, place.y() - size.height() / 2))
                .toList();
        if (offsets.isEmpty()) {
            throw value.error("this picture has no neighbour; mark at least one cell with an x");
        }
        return offsets;
    }

    /** A range such as "4-8" is refused, because it would be read as a subtraction. */
    private static int numberOfNeighbours(Value value, int max) {
        if (value.asOverride().strip().matches("\\d{1,2}(\\s*+(-|–|\\.\\.|,)\\s*+\\d{1,2}){1,8}")) {
            throw value.expected("a list of all the numbers, as in [2, 3, 4]");
        }
        return value.integer(0, max);
    }
}
