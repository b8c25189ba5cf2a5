package sandlab.formula;

/**
 * Applies one {@link Operator} to the first {@code count} numbers of some arrays, and rounds each result to a float. The common
 * operators have a loop of their own, which Java's compiler turns into vector instructions. The result may overwrite an argument.
 */
final class FloatLoops {
    private FloatLoops() {}

    static void apply(Operator operator, float[] a, float[] b, float[] result, int count) {
        switch (operator) {
            case ADD -> add(a, b, result, count);
            case SUBTRACT -> subtract(a, b, result, count);
            case MULTIPLY -> multiply(a, b, result, count);
            case DIVIDE -> divide(a, b, result, count);
            case LESS -> less(a, b, result, count);
            case AT_MOST -> atMost(a, b, result, count);
            case EQUAL -> equal(a, b, result, count);
            case MIN -> min(a, b, result, count);
            case MAX -> max(a, b, result, count);
            case NEGATE -> negate(a, result, count);
            case ABS -> abs(a, result, count);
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

    private static void add(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] + b[i];
        }
    }

    private static void subtract(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] - b[i];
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
            result[i] = a[i] < b[i] ? 1 : a[i] >= b[i] ? 0 : Float.NaN;
        }
    }

    private static void atMost(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] <= b[i] ? 1 : a[i] > b[i] ? 0 : Float.NaN;
        }
    }

    private static void equal(float[] a, float[] b, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = a[i] == b[i] ? 1 : a[i] < b[i] || a[i] > b[i] ? 0 : Float.NaN;
        }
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

    private static void negate(float[] a, float[] result, int count) {
        for (int i = 0; i < count; i++) {
            result[i] = -a[i];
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
}
