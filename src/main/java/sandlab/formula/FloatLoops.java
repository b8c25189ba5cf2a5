package sandlab.formula;

/**
 * Applies one {@link Operator} to the first {@code count} numbers of some arrays, and rounds each result to a float. The common
 * operators have a loop of their own, which Java's compiler turns into vector instructions. The result may overwrite an argument.
 */
final class FloatLoops {
    private FloatLoops() {}

    static void apply(Operator operator, float[] a, float[] b, float[] result, int count) {
        switch (operator) {
            case MULTIPLY -> multiply(a, b, result, count);
            case DIVIDE -> divide(a, b, result, count);
            case LESS -> less(a, b, result, count);
            case AT_MOST -> atMost(a, b, result, count);
            case EQUAL -> equal(a, b, result, count);
            case MIN -> min(a, b, result, count);
            case MAX -> max(a, b, result, count);

            case ABS -> abs(a, result, count);
            case FLOOR -> floor(a, result, count);
            case SQRT -> sqrt(a, result, count);
            default -> {
                for (int i = 0; i < count; i++) {
                    result[i] = (float) operator.apply(a[i], b[i]);
                }
            }
        }
    }

    /** Computes a {@link Term.Choice}. */
    static void choose(float[] tests, float[] then, float[] otherwise, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            float test = tests[i];
            float chosen = test == 0 ? otherwise[i] : then[i];
            result[i] = Float.isNaN(test) ? test : chosen;
        }
    }

    static void scale(float[] a, float factor, float offset, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] * factor + offset;
        }
    }

    static void addWeighted(float[] a, float ofA, float[] b, float ofB, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] * ofA + b[i] * ofB;
        }
    }

    static void addFour(float[] a, float[] b, float[] c, float[] d, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] + b[i] + (c[i] + d[i]);
        }
    }

    private static void multiply(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] * b[i];
        }
    }

    /** The second quotient is NaN if the divisor is 0, and otherwise adds nothing. */
    private static void divide(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] / b[i] + 0 / b[i];
        }
    }

    private static void less(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = isPositive(b[i] - a[i]);
        }
    }

    private static void atMost(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = 1 - isPositive(a[i] - b[i]);
        }
    }

    private static void equal(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = 1 - isPositive(Math.abs(a[i] - b[i]));
        }
    }

    /** Returns 1 or 0, or NaN for NaN. It has no branch, which would prevent vector instructions. The factors lift even the smallest float above 1. */
    private static float isPositive(float number) {
        return Math.max(0, Math.min(1, number * 0x1p100f * 0x1p100f));
    }

    private static void min(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = Math.min(a[i], b[i]);
        }
    }

    private static void max(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = Math.max(a[i], b[i]);
        }
    }

    private static void abs(float[] a, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = Math.abs(a[i]);
        }
    }

    private static void sqrt(float[] a, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = (float) Math.sqrt(a[i]);
        }
    }

    private static void floor(float[] a, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = (float) Math.floor(a[i]);
        }
    }
}
