package sandlab.math;

import java.math.BigInteger;

/**
 * Reduces angles of over a million radians, by the method of Payne and Hanek. It multiplies the angle by only those digits
 * of 2/π that decide the fraction of the product. A digit has 24 bits, so that the product of two is an exact {@code double}.
 */
final class HugeAngles {
    private static final int DIGIT = 24;
    private static final int MIN_DIGITS = 4;

    /** The binary places of the constants. They are enough for the largest {@code double}. */
    private static final int PLACES = 60 * DIGIT;

    /** By Machin's formula, π/4 = 4 atan(1/5) − atan(1/239). */
    private static final BigInteger HALF_PI =
            atanOfInverse(5).shiftLeft(3).subtract(atanOfInverse(239).shiftLeft(1));

    private static final BigInteger TWO_OVER_PI =
            BigInteger.ONE.shiftLeft(2 * PLACES).divide(HALF_PI);

    private HugeAngles() {}

    static ReducedAngle reduce(double angle) {
        int scale = Bits.exponent(angle) - (DIGIT - 1);
        BigInteger digits =
                BigInteger.valueOf((long) Bits.scaled(angle, 29 - scale)).shiftLeft(2 * DIGIT - 29);
        int first = Math.max(0, (scale - 3) / DIGIT);
        for (int last = first + MIN_DIGITS; ; ) {
            BigInteger product = BigInteger.ZERO;
            for (int column = first; column <= last; column++) {
                product = product.shiftLeft(DIGIT);
                for (int i = 0; i < 3; i++) {
                    long term =
                            digitOf(digits, (2 - i) * DIGIT) * digitOf(TWO_OVER_PI, PLACES - (column - i + 1) * DIGIT);
                    product = product.add(BigInteger.valueOf(term));
                }
            }
            int places = (last + 1) * DIGIT - scale;
            BigInteger quarters =
                    product.add(BigInteger.ONE.shiftLeft(places - 1)).shiftRight(places);
            BigInteger fraction = product.subtract(quarters.shiftLeft(places));
            int length = (fraction.abs().bitLength() + DIGIT - 1) / DIGIT;
            if (length > MIN_DIGITS) {
                return inRadians(quarters.intValue(), fraction, length, places);
            }
            last += MIN_DIGITS + 1 - length; // The angle is close to a quarter turn, so many digits have cancelled.
        }
    }

    /** Multiplies a fraction of a quarter turn, which has {@code length} digits, by π/2. */
    private static ReducedAngle inRadians(int quarters, BigInteger fraction, int length, int places) {
        double[] columns = new double[length];
        for (int column = 0; column < length; column++) {
            for (int i = 0; i <= Math.min(column, MIN_DIGITS); i++) {
                columns[column] += (double) (digitOf(HALF_PI, PLACES + 1 - (i + 1) * DIGIT)
                        * digitOf(fraction.abs(), (length - 1 - column + i) * DIGIT));
            }
            columns[column] = Bits.scaled(columns[column], (length - 2 - column) * DIGIT + 1 - places);
        }
        double head = 0;
        for (int column = length - 1; column >= 0; column--) {
            head += columns[column];
        }
        double tail = -head;
        for (double column : columns) {
            tail += column;
        }
        return new ReducedAngle(quarters, fraction.signum() * head, fraction.signum() * tail);
    }

    private static long digitOf(BigInteger number, int lowestBit) {
        return number.shiftRight(lowestBit).intValue() & ((1 << DIGIT) - 1);
    }

    /** Returns atan(1/n), by its Taylor series. */
    private static BigInteger atanOfInverse(int n) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = BigInteger.ONE.shiftLeft(PLACES).divide(BigInteger.valueOf(n));
        for (int odd = 1; power.signum() != 0; odd += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(odd)));
            power = power.divide(BigInteger.valueOf((long) -n * n));
        }
        return sum;
    }
}
