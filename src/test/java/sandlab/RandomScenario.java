package sandlab;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.grid.Dice;

/** Writes a scenario that uses every feature, in amounts drawn from a seed. */
public final class RandomScenario {
    private static final int[] AWKWARD_SIDES = {1, 2, 13, 63, 64, 65, 129, 200};

    private final Random random;
    private final int width;
    private final int height;
    private final List<String> materials = new ArrayList<>(List.of("sand", "sand", "water", "water", "stone", "empty"));

    public RandomScenario(long seed) {
        random = new Random(Dice.mix(0, seed));
        width = side();
        height = Math.min(side(), 90);
    }

    public String members() {
        return "'seed': %d, 'world': {'width': %d, 'height': %d}, 'paint': [%s], 'emitters': [%s], 'sinks': [%s], 'events': [%s]"
                .formatted(
                        random.nextLong(),
                        width,
                        height,
                        several(2, 9, this::paint),
                        several(0, 3, this::emitter),
                        several(0, 2, () -> "{" + shape() + "}"),
                        several(0, 4, () -> "{'step': %d, 'paint': [%s]}".formatted(random.nextInt(100), paint())));
    }

    private int side() {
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
