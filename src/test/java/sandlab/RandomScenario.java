package sandlab;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.grid.Dice;
import sandlab.material.Material;
import sandlab.material.Repose;
import sandlab.scenario.Scenario;

/** Writes a scenario that uses every feature, in amounts drawn from a seed. */
public final class RandomScenario {
    private static final int[] AWKWARD_SIDES = {1, 2, 13, 63, 64, 65, 129, 200};

    private final Random random;

    /** A second stream of choices. Drawing from it leaves the shapes and the materials of each seed as they are. */
    private final Random extras;

    private final int width;
    private final int height;
    private final int ownCount;
    private final List<String> materials = new ArrayList<>(List.of("sand", "water", "water", "stone", "empty"));

    public RandomScenario(long seed) {
        this(seed, side(Dice.mix(1, seed)), Math.min(side(Dice.mix(2, seed)), 90));
    }

    public RandomScenario(long seed, int width, int height) {

        this.width = width;
        this.height = height;
        random = new Random(Dice.mix(0, seed));
        extras = new Random(Dice.mix(4, seed));
        List<Material> builtIn =
                Worlds.of(".").scenario().materials().nonEmpty().subList(0, 17);
        random.ints(random.nextInt(4), 0, builtIn.size())
                .forEach(id -> materials.add(builtIn.get(id).name()));
        // Now and then there are dozens, so that ids need many bits.
        ownCount = random.nextInt(8) == 0 ? 70 : random.nextInt(5);
        IntStream.range(0, ownCount).forEach(own -> materials.add("own" + own));
        materials.add(List.of("gravel", "snow", "sawdust", "ash", "gunpowder").get(extras.nextInt(5)));
    }

    /** A world under the physical preset, with no reactions, lifetimes or wrapped edges. Nothing in it can move for ever. */
    public Scenario inert() {
        return inert(members -> members);
    }

    /** Returns a world in which nothing can move for ever, after a change to its members. */
    public Scenario inert(UnaryOperator<String> change) {
        String members = change.apply(members())
                .replaceAll("'lifetime': \\d+", "'lifetime': 0")
                .replace("'wrap'", "'wall'")
                .replace("0.004", "0.1");
        List<String> settings = new ArrayList<>(List.of(
                "rules.preset=physical",
                "rules.memory=true",
                "rules.levelling=true",
                "rules.builtInReactions=false",
                "reactions=[]"));
        Stream.of("mud", "smoke", "fire", "flame", "steam")
                .forEach(name -> settings.add("materials." + name + ".lifetime=0"));
        return Worlds.scenario(members, settings.toArray(String[]::new));
    }

    /** A world in which most cells move. */
    public String crowded(int side, int depth) {
        Supplier<String> coat =
                () -> "{'material': '%s', 'fill': 0.2, 'rect': [0, 0, %d, %d]}".formatted(material(), side, depth);
        return "%s, 'world': {'width': %d, 'height': %d}, 'paint': [{'material': 'sand', 'fill': 0.4, 'rect': [0, 0, %d, %d]}, %s]"
                .formatted(laws(), side, depth, side, depth, several(3, 5, coat));
    }

    private String laws() {
        String own = IntStream.range(0, ownCount)
                .mapToObj(i -> "'own%d': %s".formatted(i, withAngle(definition())))
                .collect(Collectors.joining(", "));
        return " 'seed': %d, 'materials': {%s}, 'reactions': [%s], 'rules': {'preset': '%s', 'slide': '%s', 'memory': %b, 'levelling': %b}"
                .formatted(
                        random.nextLong(),
                        own,
                        several(0, 6, () -> withoutNeighbourSometimes(reaction())),
                        orPhysical(pick("natural", "natural", "sandfall")),
                        pick("random", "random", "left-first"),
                        random.nextInt(4) > 0,
                        random.nextInt(4) > 0);
    }

    private String orPhysical(String preset) {
        return extras.nextInt(5) < 2 ? "physical" : preset;
    }

    private String withAngle(String definition) {
        boolean hasAngle = definition.contains("'powder'") && extras.nextInt(4) > 0;
        return hasAngle
                ? definition.replace(
                        "{", "{'angle': " + extras.nextInt(Repose.MIN_DEGREES, Repose.MAX_DEGREES + 1) + ", ")
                : definition;
    }

    private String definition() {
        return "{'kind': '%s', 'density': %s, 'fall': %s, 'slide': %s, 'flow': %s, 'lifetime': %s, 'decaysTo': '%s'}"
                .formatted(
                        pick("solid", "powder", "liquid", "liquid", "gas"),
                        pick("1", "850", "1000", "1000", "1600", "3000"),
                        chance(),
                        chance(),
                        chance(),
                        pick("0", "0", "0", "1", "7", "90", "40000"),
                        material());
    }

    private String reaction() {
        return "{'cell': '%s', 'meets': '%s', 'where': '%s', 'chance': %s, 'becomes': '%s'%s}"
                .formatted(
                        material(),
                        material(),
                        pick("below", "touching"),
                        pick("0", "0.001", "0.03", "0.5", "1"),
                        material(),
                        random.nextBoolean() ? "" : ", 'otherBecomes': '" + material() + "'");
    }

    private String withoutNeighbourSometimes(String reaction) {
        return extras.nextInt(6) > 0 ? reaction : reaction.replaceAll(", '(meets|where|otherBecomes)': '\\w+'", "");
    }

    private String chance() {
        return pick("0", "0.004", "0.3", "0.5", "0.875", "1", "1");
    }

    private String edges() {
        return pairOfEdges("left", "right") + ", " + pairOfEdges("top", "bottom");
    }

    private String pairOfEdges(String one, String other) {
        boolean wraps = extras.nextInt(4) == 0;
        return Stream.of(one, other)
                .map(edge -> Map.entry(edge, pick("wall", "wall", "wall", "open")))
                .map(edge -> "'%s': '%s'".formatted(edge.getKey(), wraps ? "wrap" : edge.getValue()))
                .collect(Collectors.joining(", "));
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }

    public String members() {
        return "%s, 'world': {'width': %d, 'height': %d, 'edges': {%s}}, 'paint': [%s], 'emitters': [%s], 'sinks': [%s], 'events': [%s]"
                .formatted(
                        laws(),
                        width,
                        height,
                        edges(),
                        several(2, 9, this::paint),
                        several(0, 3, this::emitter),
                        several(0, 2, () -> "{" + shape() + (extras.nextBoolean() ? "}" : ", 'chance': 0.3}")),
                        several(0, 4, () -> "{'step': %d, 'paint': [%s]}".formatted(random.nextInt(100), paint())));
    }

    private static int side(long seed) {
        var random = new Random(seed);
        return random.nextBoolean() ? AWKWARD_SIDES[random.nextInt(AWKWARD_SIDES.length)] : random.nextInt(8, 100);
    }

    private String paint() {
        return "{'material': '%s', 'fill': %s, %s}"
                .formatted(material(), random.nextBoolean() ? 1 : random.nextDouble(), shape());
    }

    private String emitter() {
        int from = random.nextInt(40);
        return "{'material': '%s', 'chance': %s, 'from': %d, 'until': %d, 'rect': [%s, 3, 2]}"
                .formatted(material(), random.nextDouble(), from, from + random.nextInt(40), point());
    }

    private String shape() {
        return switch (random.nextInt(4)) {
            case 0 -> "'rect': [%s, %d, %d]".formatted(point(), random.nextInt(width + 4), random.nextInt(height + 4));
            case 1 -> "'circle': [%s, %d]".formatted(point(), random.nextInt(16));
            case 2 -> "'line': [%s, %s], 'thickness': %d".formatted(point(), point(), random.nextInt(1, 4));
            default -> "'polygon': [%s]".formatted(several(3, 6, () -> "[" + point() + "]"));
        };
    }

    private String point() {
        return random.nextInt(-3, width + 1) + ", " + random.nextInt(-3, height + 1);
    }

    private String material() {
        return materials.get(random.nextInt(materials.size()));
    }

    private String several(int least, int bound, Supplier<String> item) {
        return Stream.generate(item).limit(random.nextInt(least, bound)).collect(Collectors.joining(", "));
    }
}
