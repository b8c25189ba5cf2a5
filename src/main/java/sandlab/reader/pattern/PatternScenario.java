package sandlab.reader.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.json.Json;
import sandlab.migration.Migrations;
import sandlab.text.EnumNames;
import sandlab.text.InputException;

/** Writes the scenario that runs a pattern file under its own rule, as a user would write it. */
public final class PatternScenario {
    private static final int MAX_NAME_LENGTH = 100;
    private static final String EMPTY = ".";

    /** The symbols of the states from 1 on: x, the digits, and then letters that no built-in material has. */
    private static final List<String> SYMBOLS = IntStream.concat(
                    IntStream.of('x'),
                    IntStream.iterate('1', code -> code + 1)
                            .filter(Character::isLetterOrDigit)
                            .filter(code -> "xswmdoWfFLIASPB".indexOf(code) < 0))
            .limit(LifeRule.MAX_STATES - 1)
            .mapToObj(Character::toString)
            .toList();

    private PatternScenario() {}

    /**
     * Returns the scenario. Throws if sandlab cannot run the pattern's rule.
     *
     * @param cells what the scenario paints: the name of the pattern's file, or a list of its lines
     */
    public static Json of(CellPattern pattern, Object cells) {
        LifeRule rule = ruleOf(pattern);
        PatternWorld world = PatternWorld.of(pattern);
        pattern.firstCells().forEach((state, location) -> {
            if (state >= rule.states()) {
                throw new InputException(
                        location,
                        "this cell has state " + state + ", but the rule " + rule.notation()
                                + " has only the states 0 to " + (rule.states() - 1));
            }
        });
        Object at = world.corner()
                .<Object>map(corner -> List.of(corner.x(), corner.y()))
                .orElse("centre");
        String live = CellPattern.materialOf(1);

        Map<String, Object> scenario = Migrations.newFile();
        if (!pattern.name().isEmpty()) {
            scenario.put("name", StringUtils.abbreviate(pattern.name(), MAX_NAME_LENGTH));
        }
        scenario.put("description", "A pattern under the rule " + rule.notation() + ".");
        scenario.put("world", world(world));
        scenario.put("materials", materials(rule));
        scenario.put("stages", List.of(Json.members("name", stageName(rule), "rules", rules(rule))));
        scenario.put("paint", List.of(Json.members("pattern", cells, "at", at)));
        scenario.put("probes", List.of(Json.members("name", "population", "measure", "count", "material", live)));
        if (world.edges().anyEndless()) {
            scenario.put("view", Json.members("camera", "paint"));
        }
        return Json.of(scenario);
    }

    static LifeRule ruleOf(CellPattern pattern) {
        return pattern.rules().toRun().map(LifeRule::parse).orElse(LifeRule.LIFE);
    }

    private static String stageName(LifeRule rule) {
        return rule.equals(LifeRule.LIFE) ? "Life" : rule.notation();
    }

    private static Map<String, Object> world(PatternWorld world) {
        Map<String, Object> edges = Json.members();
        for (int i = 0; i < Edges.NAMES.size(); i++) {
            if (world.edges().all().get(i) != Edge.WALL) {
                edges.put(Edges.NAMES.get(i), EnumNames.of(world.edges().all().get(i)));
            }
        }
        Map<String, Object> members = Json.members("width", world.width(), "height", world.height());
        if (!edges.isEmpty()) {
            members.put("edges", edges);
        }
        return members;
    }

    private static Map<String, Object> materials(LifeRule rule) {
        Map<String, Object> materials = Json.members();
        for (int state = 1; state < rule.states(); state++) {
            materials.put(
                    CellPattern.materialOf(state),
                    Json.members("kind", "solid", "symbol", symbol(state, rule), "color", color(state, rule)));
        }
        return materials;
    }

    /** Live cells are nearly white. Dying cells fade from a bright blue to a dark one. */
    private static String color(int state, LifeRule rule) {
        int faded = 100 * (state - 2) / Math.max(1, rule.states() - 2);
        return state == 1 ? "#f2efe4" : "#%02x%02x%02x".formatted(80 - faded / 3, 160 - faded, 240 - faded * 4 / 3);
    }

    private static List<Object> rules(LifeRule rule) {
        List<Integer> deadly = IntStream.rangeClosed(0, rule.neighbours())
                .filter(count -> !rule.survival().contains(count))
                .boxed()
                .toList();
        List<Object> rules = new ArrayList<>();
        if (!rule.birth().isEmpty()) {
            rules.add(withCount(nextState("birth", 0, rule), rule.birth(), rule));
        }
        if (!deadly.isEmpty()) {
            Map<String, Object> death = nextState("death", 1, rule);
            rules.add(rule.survival().isEmpty() ? death : withCount(death, deadly, rule));
        }
        for (int state = 2; state < rule.states(); state++) {
            rules.add(nextState(CellPattern.materialOf(state) + " fades", state, rule));
        }
        return rules;
    }

    /** Returns a rule that takes a cell from a state to the next one. */
    private static Map<String, Object> nextState(String name, int state, LifeRule rule) {
        return Json.members(
                "name", name, "before", List.of(symbol(state, rule)), "after", List.of(symbol(state + 1, rule)));
    }

    private static Map<String, Object> withCount(Map<String, Object> members, List<Integer> allowed, LifeRule rule) {
        Map<String, Object> count = Json.members("of", CellPattern.materialOf(1), "is", allowed);
        if (rule.neighbours() == 4) {
            count.put("neighbours", 4);
        }
        members.put("count", count);
        return members;
    }

    /** After the last state comes state 0 again. */
    private static String symbol(int state, LifeRule rule) {
        return state % rule.states() == 0 ? EMPTY : SYMBOLS.get(state - 1);
    }
}
