package sandlab;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Dice;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Adds values to a generated scenario: in its paint, in its rules, in stages of formulas and in a probe. */
public final class RandomValues {
    private static final JsonMapper JSON = new JsonMapper();

    private final Random random;
    private final RandomFormulas formulas;

    public RandomValues(long seed) {
        random = new Random(Dice.mix(9, seed));
        formulas = new RandomFormulas(random, List.of("sand", "water", "empty"));
    }

    /** Returns the members of one of the two kinds of generated scenario, with values. */
    public static String members(long seed) {
        return new RandomValues(seed)
                .addTo(seed % 3 == 0 ? new RandomScenario(seed).members() : new RandomStages(seed).members());
    }

    public String addTo(String members) {
        var root = (ObjectNode) JSON.readTree("{" + members.replace('\'', '"') + "}");
        RandomFormulas.VALUES.forEach(name -> root.withObjectProperty("values")
                .putObject(name)
                .put("initial", random.nextInt(3) * 0.5)
                .put("moves", random.nextBoolean()));
        root.findValues("paint")
                .forEach(layers -> layers.forEach(
                        layer -> ((ObjectNode) layer).putObject("set").put(name(), "3 * random()")));
        ArrayNode stages = root.withArrayProperty("stages");
        stages.forEach(stage -> stage.path("rules")
                .forEach(rule ->
                        addToRule((ObjectNode) rule, stage.path("schedule").asString())));
        for (int i = random.nextInt(3); i > 0; i--) {
            ObjectNode stage = stages.insertObject(random.nextInt(stages.size() + 1));
            stage.putObject("set")
                    .put(name(), formulas.bounded().text())
                    .put(
                            name(),
                            random.nextInt(6) == 0
                                    ? "random()"
                                    : formulas.bounded().text());
        }
        root.putArray("probes")
                .addObject()
                .put("name", "p")
                .put("measure", "value")
                .put("of", formulas.bounded().text());
        return StringUtils.substring(root.toString(), 1, -1).replace('"', '\'');
    }

    /** A rule on a checkerboard may read only itself and its four neighbours. */
    private void addToRule(ObjectNode rule, String schedule) {
        Supplier<String> formula = () -> schedule.equals("checkerboard")
                ? "min(9, 1 + sum4(" + name() + ") / 5 - " + name() + " / 9)"
                : formulas.bounded().text();
        if (!schedule.equals("blocks") && random.nextBoolean()) {
            rule.put("if", formula.get() + (random.nextInt(4) == 0 ? " > random()" : " > 0.7"));
        }
        if (!schedule.equals("blocks") && random.nextBoolean()) {
            rule.putObject("set").put(name(), formula.get());
        }
    }

    private String name() {
        return RandomFormulas.VALUES.get(random.nextInt(RandomFormulas.VALUES.size()));
    }
}
