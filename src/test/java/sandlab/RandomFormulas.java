package sandlab;

import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.apache.commons.math3.util.FastMath;

/** Writes formulas about a cell. With each comes a plain function that computes it, which shares no code with the engine. */
public final class RandomFormulas {
    /** What a formula can read, at any place. A place may lie beyond an edge. */
    public interface World {
        float value(String name, int x, int y);

        boolean is(String material, int x, int y);

        int step();
    }

    public interface Plain {
        float at(World world, int x, int y);
    }

    public record Written(String text, Plain plain) {}

    public static final List<String> VALUES = List.of("u", "v", "w");

    private final Random random;
    private final List<String> materials;

    public RandomFormulas(Random random, List<String> materials) {
        this.random = random;
        this.materials = materials;
    }

    /** Returns a formula whose results lie between -9 and 9. Most soon settle, so that cells fall asleep. */
    public Written bounded() {
        Written inner = any(random.nextInt(4));
        Written settled = random.nextBoolean()
                ? inner
                : new Written("floor(" + inner.text + ")", (w, x, y) -> (float) Math.floor(inner.plain.at(w, x, y)));
        return new Written(
                "max(-9, min(9, " + settled.text + "))",
                (w, x, y) -> Math.max(-9, Math.min(9, settled.plain.at(w, x, y))));
    }

    public Written any(int depth) {
        if (depth == 0) {
            return leaf();
        }
        Written a = any(depth - 1);
        Written b = any(random.nextInt(depth));
        return switch (random.nextInt(18)) {
            case 0, 1 -> of("(A + B)", a, b, (p, q) -> p + q);
            case 2 -> of("(A - B)", a, b, (p, q) -> p - q);
            case 3 -> of("(A * B)", a, b, (p, q) -> p * q);
            case 4 -> of("(A / (1 + abs(B)))", a, b, (p, q) -> p / (1 + Math.abs(q)));
            case 5 -> of("(A < B)", a, b, (p, q) -> p < q ? 1f : 0f);
            case 6 -> of("(A >= B)", a, b, (p, q) -> p >= q ? 1f : 0f);
            case 7 -> of("(A == B or not A > 0.5)", a, b, (p, q) -> (float) p == q || p <= 0.5f ? 1f : 0f);
            case 8 -> of("(A != 0 and B <= 1)", a, b, (p, q) -> p != 0 && q <= 1 ? 1f : 0f);
            case 9 -> of("if(A > 0, sqrt(A), -B)", a, b, (p, q) -> p > 0 ? (float) Math.sqrt(p) : -q);
            case 10 -> of("(0.3 * A + B)", a, b, (p, q) -> 0.3f * p + q);
            case 11 -> of("(A - B * 0.25)", a, b, (p, q) -> p - q * 0.25f);
            case 12 -> of("min(A^2, B)", a, b, (p, q) -> Math.min(p * p, q));
            case 13 -> of("max(A, 2 - B)", a, b, (p, q) -> Math.max(p, 2 - q));
            case 14 -> of("(sin(A) * round(B))", a, b, (p, q) -> (float) FastMath.sin(p) * (float) Math.floor(q + 0.5));
            case 15 -> of("(A * B - A * 1e-37)", a, b, (p, q) -> p * q - p * 1e-37f);
            case 16 -> of("(A + B + A + 1)", a, b, (p, q) -> p + q + p + 1);
            default ->
                random.nextInt(3) > 0
                        ? a
                        : new Written("(" + a.text + " + step % 3)", (w, x, y) -> a.plain.at(w, x, y) + w.step() % 3);
        };
    }

    private static Written of(String pattern, Written a, Written b, BinaryOperator<Float> operator) {
        return new Written(
                pattern.replace("A", a.text).replace("B", b.text),
                (w, x, y) -> operator.apply(a.plain.at(w, x, y), b.plain.at(w, x, y)));
    }

    private Written leaf() {
        String name = VALUES.get(random.nextInt(VALUES.size()));
        String material = materials.get(random.nextInt(materials.size()));
        Plain value = (w, x, y) -> w.value(name, x, y);
        Plain is = (w, x, y) -> w.is(material, x, y) ? 1 : 0;
        int reach = random.nextInt(5) == 0 ? 8 : 1;
        int dx = random.nextInt(-reach, reach + 1);
        int dy = random.nextInt(-reach, reach + 1);
        return switch (random.nextInt(12)) {
            case 0, 1 -> new Written(name + "(" + dx + ", " + dy + ")", (w, x, y) -> w.value(name, x + dx, y + dy));
            case 2 -> new Written("laplace(" + name + ")", (w, x, y) -> sum4(value, w, x, y) - 4 * value.at(w, x, y));
            case 3 -> new Written("sum4(" + name + ")", (w, x, y) -> sum4(value, w, x, y));
            case 4 -> new Written("sum8(" + name + ")", (w, x, y) -> sum8(value, w, x, y));
            case 5 -> new Written("is(" + material + ")", is);
            case 6 -> new Written("count4(" + material + ")", (w, x, y) -> sum4(is, w, x, y));
            case 7 -> new Written("count8(" + material + ")", (w, x, y) -> sum8(is, w, x, y));
            case 8 -> new Written("(x - y)", (w, x, y) -> x - y);
            default -> new Written(name, value);
        };
    }

    private static float sum4(Plain of, World w, int x, int y) {
        return of.at(w, x + 1, y) + of.at(w, x - 1, y) + (of.at(w, x, y + 1) + of.at(w, x, y - 1));
    }

    private static float sum8(Plain of, World w, int x, int y) {
        return sum4(of, w, x, y)
                + (of.at(w, x + 1, y + 1) + of.at(w, x - 1, y - 1) + (of.at(w, x + 1, y - 1) + of.at(w, x - 1, y + 1)));
    }
}
