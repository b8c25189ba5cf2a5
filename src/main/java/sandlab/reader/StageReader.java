package sandlab.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sandlab.formula.Assignment;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.CellValue;
import sandlab.material.Materials;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.RuleChance;
import sandlab.rule.stage.Stage;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/** Reads a scenario's {@code stages}, which hold the rules that the user has written. */
final class StageReader {
    private static final int MAX_STAGES = 32;
    private static final int MAX_RULES = 100;

    /** At how many of a scenario's steps the chances are checked ahead. The run checks each step when it gets there. */
    private static final int STEPS_TO_CHECK = 50;

    private final Materials materials;
    private final List<CellValue> values;
    private final Rect world;

    /** All places that can have cells, also beyond the endless edges of the world. */
    private final Topology topology;

    private StageReader(Materials materials, List<CellValue> values, Topology described) {
        this.values = values;
        this.materials = materials;
        world = described.world();
        topology = new Topology(described.edges().spaceAround(world), described.edges());
    }

    static List<Stage> read(Fields scenario, Materials materials, List<CellValue> values, Topology topology) {
        return scenario.objects("stages", MAX_STAGES, new StageReader(materials, values, topology)::stage);
    }

    /** Reports a chance that leaves the range from 0 to 1 before the scenario ends, so that a long run does not fail halfway. */
    static void checkChances(Fields file, Scenario scenario) {
        if (!file.anyProblemSoFar()) {
            file.optional("stages", stages -> {
                for (long i = 1; i <= STEPS_TO_CHECK; i++) {
                    scenario.automaton().checkChances((int) (Math.max(0, scenario.steps() - 1) * i / STEPS_TO_CHECK));
                }
                return stages;
            });
        }
    }

    private Stage stage(Fields fields) {
        String name = fields.optional("name", Value::name, "");
        Stage.Schedule schedule = fields.optional("schedule", this::schedule, Stage.Schedule.CELLS);
        Stage.When when = fields.optional("when", value -> value.choice(Stage.When.values()), Stage.When.ALWAYS);
        if (schedule != Stage.Schedule.CELLS && when == Stage.When.REST) {
            fields.report(
                    "when",
                    "a stage that waits for rest picks one cell, so its \"schedule\" cannot be \""
                            + EnumNames.of(schedule) + "\"");
        }
        // No cell can be picked at random from an endless world.
        Rect area = fields.optional("rect", this::area, when == Stage.When.REST ? world : topology.world());
        var blank = new Stage(name, List.of(), List.of(), schedule, when, area);
        var reader = new RuleReader(fields, materials, values, schedule, topology);
        Stage stage = fields.has("set")
                ? withFormulas(blank, fields, reader)
                : blank.withRules(rules(fields, reader, schedule));
        EndlessChecks.checkStage(fields, stage, materials, topology);
        return stage;
    }

    /** If its cells do not all act together, a stage of formulas is the same as one rule that matches everywhere. */
    private Stage withFormulas(Stage blank, Fields fields, RuleReader reader) {
        if (fields.has("rules")) {
            fields.report("rules", "a stage has either \"rules\" or \"set\"; put each into a stage of its own");
        }
        List<Assignment> set = fields.optional("set", reader::set, List.of());
        if (set.isEmpty() || (blank.schedule() == Stage.Schedule.CELLS && blank.when() == Stage.When.ALWAYS)) {
            return new Stage(blank.name(), List.of(), set, blank.schedule(), blank.when(), blank.area());
        }
        return blank.withRules(List.of(reader.settingEverywhere(set, fields)));
    }

    private static List<PictureRule> rules(Fields fields, RuleReader reader, Stage.Schedule schedule) {
        List<PictureRule> rules = new ArrayList<>();
        fields.required(
                "rules",
                "[{\"before\": [\"s\", \".\"], \"after\": [\".\", \"s\"]}]",
                list -> list.atMost(MAX_RULES, "rules").list(value -> {
                    value.object(reader::read).ifPresent(rule -> {
                        warnIfHidden(value, rule, rules, schedule);
                        warnIfCountsClash(value, rule);
                        warnIfChancesOverflow(value, rule, rules, schedule);
                        rules.add(rule);
                    });
                    return value;
                }));
        return List.copyOf(rules);
    }

    private Stage.Schedule schedule(Value value) {
        Stage.Schedule schedule = value.choice(Stage.Schedule.values());
        boolean oddSideWraps = (topology.edges().wrapsX() && world.width() % 2 == 1)
                || (topology.edges().wrapsY() && world.height() % 2 == 1);
        if (schedule == Stage.Schedule.BLOCKS && oddSideWraps) {
            value.report("blocks do not fit around a wrapped side of odd length; make the world one cell larger");
        } else if (schedule == Stage.Schedule.CHECKERBOARD && oddSideWraps) {
            value.report(
                    "a checkerboard does not fit around a wrapped side of odd length; make the world one cell larger");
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

    private static void warnIfHidden(
            Value value, PictureRule rule, List<PictureRule> earlier, Stage.Schedule schedule) {
        IntStream.range(0, earlier.size())
                .filter(i -> rule.isActive() && earlier.get(i).hides(rule, schedule))
                .findFirst()
                .ifPresent(i -> value.warn(
                        "this rule never applies, because " + earlier.get(i).title(i)
                                + " comes first and matches wherever this one does; move this rule up, or remove it"));
    }

    /** A rule whose chance is 1 may be meant to take all that the earlier rules leave. */
    private static void warnIfChancesOverflow(
            Value value, PictureRule rule, List<PictureRule> earlier, Stage.Schedule schedule) {
        if (!schedule.makesAttempts()
                || !rule.isActive()
                || earlier.stream().anyMatch(other -> other.hides(rule, schedule))) {
            return;
        }
        double taken = earlier.stream()
                .filter(other -> other.matchesWherever(rule, schedule))
                .mapToDouble(other -> other.chance().plain())
                .filter(Double::isFinite)
                .sum();
        if (rule.chance().isCertain()
                ? taken > 1 - RuleChance.ROUNDING
                : taken + rule.chance().plain() > 1 + RuleChance.ROUNDING) {
            value.warn("the chances of the rules that match here add up to more than 1, so this rule gets at most "
                    + NumberFormats.rounded(Math.max(0, 1 - taken))
                    + "; divide all chances of the stage by the same number");
        }
    }

    private static void warnIfCountsClash(Value value, PictureRule rule) {
        if (rule.hasClashingCounts()) {
            value.warn("this rule never applies, because all its counts must pass, and two of them exclude each other;"
                    + " for \"2 or 3\", write one count with \"is\": [2, 3]");
        }
    }
}
