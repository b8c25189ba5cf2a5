package sandlab.math;

/** Small tools for the functions of this package. They rely on how a {@code double} is stored. */
final class Bits {
    /** ln 2 is the sum of these two. The first has so few bits that its product with an exponent is exact. */
    static final double LN_2_HEAD = 0.6931471803691238;

    static final double LN_2_TAIL = 1.9082149292705877e-10;

    private static final int BIAS = 1023;

    private Bits() {}

    /** Returns the upper 32 bits of the number without its sign. A larger number never has a smaller result. */
    static int upper(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 32) & Integer.MAX_VALUE;
    }

    /** Returns the number whose upper 32 bits are given, and whose other bits are 0. */
    static double fromUpper(int upper) {
        return Double.longBitsToDouble((long) upper << 32);
    }

    /** Keeps only the first 21 bits of a number. The product of two such numbers is exact. */
    static double head(double value) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(value) & -1L << 32);
    }

    /** Returns the whole part of the base-2 logarithm of a positive number. */
    static int exponent(double value) {
        return value < Double.MIN_NORMAL ? exponent(value * 0x1p54) - 54 : (upper(value) >> 20) - BIAS;
    }

    /** Returns {@code value} × 2<sup>{@code power}</sup>. Only the second product can be rounded. */
    static double scaled(double value, int power) {
        return value * fromUpper((power / 2 + BIAS) << 20) * fromUpper((power - power / 2 + BIAS) << 20);
    }

    /** Returns c[0] + x (c[1] + x (c[2] + …)). */
    static double polynomial(double x, double[] c) {
        double sum = c[c.length - 1];
        for (int i = c.length - 2; i >= 0; i--) {
            sum = c[i] + x * sum;
        }
        return sum;
    }
}
