package sandlab;

import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Dice;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Adds heat and blasts to a generated scenario: in its air, its materials, its paint, its reactions and its events. */
public final class RandomHeat {
    private static final JsonMapper JSON = new JsonMapper();

    private final Random random;

    public RandomHeat(long seed) {
        random = new Random(Dice.mix(11, seed));
    }

    /** Returns the members of one of the kinds of generated scenario, with heat. */
    public static String members(long seed) {
        return new RandomHeat(seed)
                .addTo(seed % 5 == 0 ? RandomValues.members(seed) : new RandomScenario(seed).members());
    }

    public String addTo(String members) {
        var root = (ObjectNode) JSON.readTree("{" + members.replace('\'', '"') + "}");
        ObjectNode world = root.withObjectProperty("world")
                .put("temperature", pick(-40, 0, 20, 20, 300))
                .put("cooling", pick(0, 0.004, 0.25));
        root.path("materials").forEach(material -> addToMaterial((ObjectNode) material));
        root.findValues("paint")
                .forEach(layers -> layers.forEach(layer -> {
                    if (random.nextBoolean()) {
                        ((ObjectNode) layer).put("temperature", pick(-100, 0, 99, 260, 1300));
                    }
                }));
        root.path("reactions")
                .forEach(reaction -> ((ObjectNode) reaction)
                        .put("heat", pick(0, -50, 400))
                        .put("blast", (int) pick(0, 0, 0, 0, 0, 2)));
        for (int i = random.nextInt(4); i > 0; i--) {
            root.withArrayProperty("events")
                    .addObject()
                    .put("step", random.nextInt(40))
                    .putObject("blast")
                    .put("radius", random.nextInt(1, 20))
                    .putArray("at")
                    .add(random.nextInt(world.get("width").asInt()))
                    .add(random.nextInt(world.get("height").asInt()));
        }
        return StringUtils.substring(root.toString(), 1, -1).replace('"', '\'');
    }

    /** Changes lead only to built-in materials, so they form no loop. */
    private void addToMaterial(ObjectNode material) {
        double capacity = pick(0.01, 0.3, 1, 4);
        material.put("heatCapacity", capacity)
                .put("conductivity", capacity * pick(0, 0.03, 0.25))
                .put("thermostat", random.nextInt(6) == 0);
        if (random.nextBoolean()) {
            material.put("temperature", pick(-30, 50, 900));
        }
        for (String side : List.of("above", "below")) {
            if (random.nextBoolean()) {
                material.putObject(side)
                        .put("temperature", side.equals("above") ? pick(10, 200) : pick(-10, 10))
                        .put("latent", pick(0, 5, 300))
                        .put(
                                "becomes",
                                List.of("empty", "water", "sand", "molten-metal", "glass")
                                        .get(random.nextInt(5)))
                        .put("blast", (int) pick(0, 0, 0, 3));
            }
        }
    }

    private double pick(double... options) {
        return options[random.nextInt(options.length)];
    }
}
